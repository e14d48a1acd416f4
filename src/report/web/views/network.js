import { estimate } from "../answer.js";
import { networkFigure } from "../charts/network.js";
import { about, source } from "../page/data.js";
import { h, later } from "../page/dom.js";
import { evidenceAction } from "../page/evidence.js";
import { figureElement } from "../page/figure.js";
import { numberOf } from "../page/highlights.js";
import { estimateText, whole } from "../wording.js";
import { personAction, workList } from "./scores.js";

function gapAction(edge, idOf) {
  const side = (one, other) => [edge[`${one}_name`], numberOf(idOf(edge[one]), "power", "beside", idOf(edge[other]))];
  const detail = `The gap in the texts that they share is ${estimateText(estimate(edge, "weight"))}.`;
  return evidenceAction(`${edge.source_name} and ${edge.target_name}: power`, detail, [
    side("source", "target"),
    side("target", "source"),
  ]);
}

const deedsAction = (edge, idOf) =>
  evidenceAction(`What ${edge.source_name} does to ${edge.target_name}`, edge.verbs, [
    ["", numberOf(idOf(edge.source), "events", "toward", idOf(edge.target))],
  ]);

const graph = (kind, edgeAction) =>
  later(Promise.all([source.table(`${kind}Nodes`), source.table(`${kind}Edges`)]), ([nodes, edges]) => {
    const idOf = (node) => nodes.rows[node].entity_id;
    const actionFor = ({ node, row }) => (row ? edgeAction(row, idOf) : personAction(idOf(node)));
    const none = h(
      "p.empty",
      kind === "action" ? "None of them acts on another." : "No two of them are scored in the same text.",
    );
    const cut =
      nodes.rows.length < about.people &&
      `Counts only links among the ${nodes.rows.length} most mentioned of ${whole(about.people)} people.`;
    return figureElement(networkFigure({ ...edges, cut }), { actionFor }) ?? none;
  });

export function networkView() {
  if (about.ownCasts && about.works > 1) return [h("h2", "Network"), workList()];
  return [
    h("h2", "Network"),
    h("p.lead", "Click a person for their page, or a link for its sentences."),
    graph("action", deedsAction),
    graph("power", gapAction),
  ];
}
