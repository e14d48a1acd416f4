// The report's page. Its source is its own file, which has a part for the whole and one for each work.
import { readAnswer, where } from "./answer.js";
import { filters } from "./page/address.js";
import { readJson } from "./page/dom.js";
import { start } from "./page/frame.js";
import { isCalled } from "./page/picker.js";
import { highlightsOf } from "./page/highlights.js";

const PAGE = 40;
const MOST_FOUND = 8;
const inText = (a, b) =>
  !a.date - !b.date ||
  a.date.localeCompare(b.date) ||
  a.id.localeCompare(b.id, "en", { numeric: true }) ||
  a.start - b.start;
const ORDERS = { text: inText, highest: (a, b) => b.score - a.score, lowest: (a, b) => a.score - b.score };

const parts = readJson("data");
const position = () =>
  Math.max(
    0,
    parts.findIndex(({ work }) => work === filters().work),
  );
const part = () => parts[position()];

// Most of the file, and so read only when it is first needed.
let store;
const loaded = new Promise((done) => addEventListener("DOMContentLoaded", done));

let everyone;
function find(text) {
  const rows = () => parts.flatMap(({ tables }) => readAnswer(tables.people).rows);
  const personOf = ({ entity_id: id, entity: name, work, mentions }) => [id, { id, name, work, mentions }];
  everyone ??= [...new Map(rows().map(personOf)).values()].sort((a, b) => b.mentions - a.mentions);
  const people = everyone.filter(({ name }) => isCalled(name, text));
  const isCut = everyone.length < parts[0].about.people;
  const hint = isCut
    ? "Nobody in this report, which has only the most mentioned. `connote explore` has everyone."
    : undefined;
  return { people: people.slice(0, MOST_FOUND), total: people.length, hint };
}

start({
  about: async () => ({ ...part().about, title: parts[0].about.title }),
  works: () => parts[0].about.titles.filter(({ work }) => parts.some((one) => one.work === work)),
  has: (...names) => names.some((name) => parts.some(({ tables }) => tables[name].rows.length > 0)),
  async table(name, { person } = {}) {
    const answer = readAnswer(part().tables[name]);
    if (person == null) return answer;
    return { ...where(answer, (row) => row.entity_id === person), subjects: [String(person)] };
  },
  findings: () => [Promise.resolve(part().findings)],
  find: async (text) => find(text),
  async sentences(number, order, from) {
    await loaded;
    store ??= readJson("sentences");
    const { total, highlights } = highlightsOf(store, number, position());
    return { total, held: highlights.length, highlights: highlights.sort(ORDERS[order]).slice(from, from + PAGE) };
  },
});
