import { estimate } from "../answer.js";
import { networkFigure } from "../charts/network.js";
import { tables } from "../page/data.js";
import { h } from "../page/dom.js";
import { evidenceAction, numberOf } from "../page/evidence.js";
import { figureElement } from "../page/figure.js";
import { estimateText } from "../wording.js";
import { personAction } from "./scores.js";

/** Both graphs number their nodes alike. */
const idOf = (node) => tables.powerNodes.rows[node].entity_id;

function gapAction(edge) {
  const side = (one, other) => [edge[`${one}_name`], numberOf(idOf(edge[one]), "power", "beside", idOf(edge[other]))];
  const detail = `The gap in the texts that they share is ${estimateText(estimate(edge, "weight"))}.`;
  return evidenceAction(`${edge.source_name} and ${edge.target_name}: power`, detail, [
    side("source", "target"),
    side("target", "source"),
  ]);
}

const deedsAction = (edge) =>
  evidenceAction(`What ${edge.source_name} does to ${edge.target_name}`, edge.verbs, [
    ["", numberOf(idOf(edge.source), "events", "toward", idOf(edge.target))],
  ]);

export function networkView() {
  const graph = (edges, edgeAction) =>
    figureElement(networkFigure(edges), {
      actionFor: ({ node, row }) => (row ? edgeAction(row) : personAction(idOf(node))),
    });
  return [
    h("h2", "Network"),
    h("p.lead", "Click a person for their page, or the middle of a link for its sentences."),
    graph(tables.actionEdges, deedsAction),
    graph(tables.powerEdges, gapAction),
  ];
}
