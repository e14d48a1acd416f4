// The cast and the arcs of a single script or novel.
import { where } from "../answer.js";
import { peopleFigure } from "../charts/people.js";
import { tables } from "../page/data.js";
import { chooser, h } from "../page/dom.js";
import { figureElement } from "../page/figure.js";
import { personAction, scoresElement } from "./scores.js";

const LEADS = 5;

function pairElement() {
  const cast = tables.people.rows;
  const chosen = cast.slice(0, 2).map((row) => String(row.entity_id));
  const holder = h("div");
  const refresh = () => {
    const rows = where(tables.periods, (row) => chosen.includes(String(row.entity_id)));
    holder.replaceChildren(h("div", scoresElement(rows, "Two arcs side by side", "period")));
  };
  const pick = (label, at) =>
    chooser(
      label,
      cast.map((row) => [String(row.entity_id), row.entity]),
      chosen[at],
      (id) => {
        chosen[at] = id;
        refresh();
      },
    );
  refresh();
  return [h("div.controls.above", pick("Compare", 0), pick("with", 1)), holder];
}

export function storyView() {
  const leads = tables.people.rows.slice(0, LEADS).map((row) => row.entity_id);
  return [
    h("h2", "Cast and arcs"),
    h(
      "p.lead",
      "Where each character appears, and how their scores move from the start to the end. Click a cell or a dot for its sentences.",
    ),
    figureElement(peopleFigure(tables.cast), {
      title: "The cast",
      actionFor: ({ row }) => personAction(row.entity_id),
    }),
    scoresElement(tables.sections, "Who appears where", "section"),
    scoresElement(
      where(tables.periods, (row) => leads.includes(row.entity_id)),
      "The arcs of the leading characters",
      "period",
    ),
    leads.length > 3 && pairElement(),
  ];
}
