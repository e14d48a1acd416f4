// The explorer's page: the report's views on the live study, and those that read, correct and code it.
import { readAnswer } from "./answer.js";
import { codeView } from "./explore/code.js";
import { documentsView } from "./explore/documents.js";
import { filterControls } from "./explore/filters.js";
import { personTools } from "./explore/person.js";
import { readLink, readView } from "./explore/read.js";
import { ask, askFiltered, study, updateStudy } from "./explore/requests.js";
import { reviewView } from "./explore/review.js";
import { start } from "./page/frame.js";
import { highlightsOf } from "./page/highlights.js";

// As report/finding.h has them.
const FINDERS = [0, 1, 2, 3];

/** One after another, as the last takes longest by far. Those of a view that has been left are not asked for. */
function findings() {
  const { hash } = location;
  let earlier = Promise.resolve();
  const next = (part) => (location.hash === hash ? askFiltered("findings", { part }) : []);
  return FINDERS.map((part) => (earlier = earlier.catch(() => {}).then(() => next(part))));
}

/** The commands refuse a person whom the filters leave no mention of. */
function withoutRows(error) {
  if (!/^Nobody .* (is called|has the id) /.test(error.message)) throw error;
  return { columns: [], rows: [], notes: [] };
}

const source = {
  live: true,
  // The choices come first, so that a filter that fails can be taken off.
  about: () => updateStudy().then(async () => ({ ...(await askFiltered("about")), title: study.title })),
  works: () => study.works,
  has: () => true,
  table: (name, whom) => askFiltered("table", { name, ...whom }).then(readAnswer, withoutRows),
  findings,
  find: (text) => ask("find", { text }),
  async sentences(number, order, from) {
    const page = highlightsOf(await askFiltered("sentences", { ...number, order, from }), number);
    return { ...page, held: page.total };
  },
  readLink,
  personTools,
  filterControls,
};

start(source, [
  { name: "documents", label: "Read", view: documentsView },
  { name: "read", under: "documents", view: readView, unfiltered: true },
  { name: "review", label: "Review", view: reviewView },
  { name: "code", label: "Code", view: codeView, unfiltered: true },
]);
