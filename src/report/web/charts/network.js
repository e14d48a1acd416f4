// The tables of `network`. The power graph is Figure 5 of Field et al.
import { estimate, groupBy, subjectReader, sum, topicOf, withRows } from "../answer.js";
import { forest } from "../forms/forest.js";
import { graph } from "../forms/graph.js";
import { COLOURS } from "../forms/theme.js";
import { counted, decimal, estimateText, oneLine, partNote, sentences, shortened, whole } from "../wording.js";
import { countPanel, intervalNote } from "./dimensions.js";

const MOST_NODES = 30;
const MOST_EDGES = 40;
const MOST_ROWS = 100;

/** The nodes that the edges name, the most mentioned first, each with the weights that leave and reach it. */
function nodesOf(edges) {
  const ends = edges.flatMap((edge) => [
    { id: edge.source, name: edge.source_name, out: edge.weight, into: 0 },
    { id: edge.target, name: edge.target_name, out: 0, into: edge.weight },
  ]);
  const node = ([id, own]) => ({
    id,
    label: own[0].name,
    out: sum(own.map((end) => end.out)),
    into: sum(own.map((end) => end.into)),
  });
  return [...groupBy(ends, (end) => end.id)].map(node).sort((a, b) => a.id - b.id);
}

const supportOf = (edge) => edge.weight_n ?? edge.weight;

/** The table has the best-supported edges first. A tie at the cut goes out whole, unless few would be left. */
function backbone(edges) {
  if (edges.length <= MOST_EDGES) return edges;
  const above = edges.filter((edge) => supportOf(edge) > supportOf(edges[MOST_EDGES]));
  return above.length >= MOST_EDGES / 3 ? above : edges.slice(0, MOST_EDGES);
}

const pairText = (edge, link) => `${shortened(edge.source_name, 60)} ${link} ${shortened(edge.target_name, 60)}`;

const POWER = {
  unit: ["text or passage in common", "texts or passages in common"],
  title: (name) => `Who has more ${name} than whom`,
  note: (name) =>
    `An arrow runs from the one with more ${name} in the texts that they share. It is dark where the gap's 95% ` +
    "interval leaves out zero, and else pale. Circles grow with the sum of their gaps: blue is ahead, and orange behind.",
  node: ({ label, out, into }) => ({
    size: out - into,
    colour: COLOURS[out >= into ? 0 : 1],
    tip: `${shortened(label, 120)}\nSum of gaps: ${decimal(out - into)}`,
  }),
  edge: (edge) => ({
    faint: !(edge.weight_low > 0),
    tip: `${pairText(edge, "−")}\nGap: ${estimateText(estimate(edge, "weight"))}`,
  }),
};

const ACTIONS = {
  unit: ["event"],
  title: () => "Who acts on whom",
  note: () =>
    "An arrow runs from the one who acts to the one acted on. Thicker arrows and larger circles stand for more events.",
  node: ({ label, out, into }) => ({
    size: out + into,
    colour: COLOURS[0],
    tip: `${shortened(label, 120)}\nActs on others in ${counted(out, "event")}, and is acted on in ${counted(into, "event")}`,
  }),
  edge: (edge) => ({
    tip: `${pairText(edge, "→")}\n${counted(edge.weight, "event")}: ${oneLine(edge.verbs)}${edge.reported > 0 ? `\n${edge.reported} on the word of someone who is quoted` : ""}`,
  }),
};

const SPEECH = {
  unit: ["quote"],
  title: () => "Who speaks to whom",
  note: () =>
    "An arrow runs from the speaker to the addressee. Thicker arrows and larger circles stand for more quotes.",
  node: ({ label, out, into }) => ({
    size: out + into,
    colour: COLOURS[0],
    tip: `${shortened(label, 120)}\nSpeaks to others in ${counted(out, "quote")}, and is spoken to in ${counted(into, "quote")}`,
  }),
  edge: (edge) => ({
    tip: `${pairText(edge, "→")}\n${counted(edge.weight, "quote")}, ${counted(edge.quoted_words, "quoted word")}`,
  }),
};

const dimensionOf = (answer) => topicOf(answer).replaceAll("_", " ");

function graphFigure(answer) {
  const kind = answer.columns.includes("verbs") ? ACTIONS : answer.columns.includes("quoted_words") ? SPEECH : POWER;
  const everyone = nodesOf(answer.rows);
  const ids = new Set(everyone.slice(0, MOST_NODES).map(({ id }) => id));
  const among = answer.rows.filter(({ source, target }) => source !== target && ids.has(source) && ids.has(target));
  const edges = backbone(among);
  const nodes = everyone.filter(({ id }) => edges.some(({ source, target }) => source === id || target === id));
  const drawnNodes = nodes.map((node) => ({
    id: node.id,
    label: node.label,
    ...kind.node(node),
    pick: { node: node.id },
  }));
  const drawnEdges = edges.map((row) => ({
    source: row.source,
    target: row.target,
    weight: row.weight,
    ...kind.edge(row),
    pick: { row },
  }));
  return {
    title: kind.title(dimensionOf(answer)),
    note: sentences(
      kind.note(dimensionOf(answer)),
      partNote(ids.size, everyone.length, "people", "most mentioned"),
      edges.length < among.length &&
        `Draws the ${edges.length} best-supported of ${whole(among.length)} links, each with at least ` +
          `${counted(supportOf(edges.at(-1)), ...kind.unit)}, and only the ${nodes.length} people whom they join.`,
    ),
    table: withRows(answer, edges),
    view: (width) => graph(drawnNodes, drawnEdges, width),
  };
}

function nodeFigure(answer) {
  const scored = answer.columns.includes("score");
  const rows = answer.rows.slice(0, MOST_ROWS);
  if (scored) rows.sort((a, b) => b.score - a.score);
  const subjectOf = subjectReader({ ...answer, columns: answer.columns.slice(1) });
  const points = (column) => rows.map((row) => ({ ...subjectOf(row), ...estimate(row, column) }));
  const counts = answer.columns.includes("as_speaker")
    ? "Who speaks, and who is spoken to"
    : "Who acts, and who is acted on";
  const panels = scored
    ? [{ title: `Sum of gaps in ${dimensionOf(answer)}`, reference: 0, points: points("score") }]
    : answer.columns.slice(-2).map((column) => ({ ...countPanel(column), points: points(column) }));
  return {
    title: scored ? `Who has more ${dimensionOf(answer)} than those beside them` : counts,
    note: sentences(
      scored && intervalNote(rows, ["score"]),
      partNote(rows.length, answer.rows.length, "people", "most mentioned"),
    ),
    table: withRows(answer, rows),
    view: (width) => forest(panels, width, { ownScales: scored }),
  };
}

export const networkFigure = (answer) =>
  answer.columns.includes("source_name") ? graphFigure(answer) : nodeFigure(answer);
