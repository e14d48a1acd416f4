// The cast and the arcs of a single script or novel.
import { distinct, where } from "../answer.js";
import { peopleFigure } from "../charts/people.js";
import { note, setting } from "../page/address.js";
import { about, source } from "../page/data.js";
import { chooser, h, later } from "../page/dom.js";
import { figureElement } from "../page/figure.js";
import { amongAll, mostMentioned, personAction, scoresElement, workList } from "./scores.js";

const LEADS = 5;
const MOST_IN_CAST = 30;

const idsIn = (answer) => distinct(answer.rows.map((row) => row.entity_id));
const only = (answer, ids) => ({
  ...where(answer, (row) => ids.includes(row.entity_id)),
  subjects: distinct(ids).map(String),
});

function pairElement(periods) {
  const cast = [...new Map(periods.rows.map((row) => [String(row.entity_id), row.entity]))];
  const chosen = (name, at) => (cast.some(([id]) => id === setting(name)) ? setting(name) : cast[at][0]);
  const holder = h("div");
  const refresh = () => {
    const rows = only(periods, [chosen("compare", 0), chosen("with", 1)].map(Number));
    holder.replaceChildren(h("div", scoresElement(rows, "Two arcs side by side", "period")));
  };
  const pick = (label, name, at) =>
    chooser(label, cast, chosen(name, at), (id) => {
      note({ [name]: id });
      refresh();
    });
  refresh();
  return [h("div.controls.above", pick("Compare", "compare", 0), pick("with", "with", 1)), holder];
}

function arcs(periods) {
  const leads = idsIn(periods).slice(0, LEADS);
  return [
    scoresElement(amongAll(only(periods, leads), leads.length), "The arcs of the leading characters", "period"),
    leads.length > 3 && pairElement(periods),
  ];
}

function presence(sections) {
  const counts = (column, other) => ({
    ...amongAll(
      where(sections, (row) => row[column] > 0),
      idsIn(sections).length,
    ),
    columns: sections.columns.filter((name) => name !== other),
  });
  return [
    scoresElement(counts("mentions", "quoted_words"), undefined, "section"),
    scoresElement(counts("quoted_words", "mentions"), undefined, "section"),
  ];
}

const castElement = (cast) =>
  cast.rows.length > 0 &&
  figureElement(peopleFigure(mostMentioned(cast, MOST_IN_CAST)), {
    title: "The cast",
    actionFor: ({ row }) => personAction(row.entity_id),
  });

export function storyView() {
  if (about.works > 1) return [h("h2", "Cast and arcs"), workList()];
  return [
    h("h2", "Cast and arcs"),
    h(
      "p.lead",
      "Where each character appears and speaks, and how their scores move from the start to the end. Click a cell or a dot for its sentences. People lists the rest of the cast.",
    ),
    later(source.table("cast"), castElement),
    later(source.table("sections"), presence),
    later(source.table("periods"), arcs),
  ];
}
