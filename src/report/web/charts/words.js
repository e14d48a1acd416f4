// The tables of `describe` and `evidence`.
import { distinct, estimate, extent, groupBy, subjectReader, sum, withRows } from "../answer.js";
import { forest } from "../forms/forest.js";
import { histograms } from "../forms/histogram.js";
import { columnTitle, counted, partNote, sentences } from "../wording.js";
import { INTERVAL_NOTE, countPanel } from "./dimensions.js";

const MOST_PANELS = 12;
const MOST_WORDS = 30;
const RELATIONS = new Map([
  ["possession", "has: "],
  ["predicate", "is: "],
]);

export function describeFigure(answer) {
  const subjectOf = subjectReader(answer);
  const everyone = [...groupBy(answer.rows, (row) => subjectOf(row).id).values()];
  const shown = everyone.slice(0, MOST_PANELS).map((rows) => rows.slice(0, MOST_WORDS));
  const point = (row) => ({
    id: `${row.word} ${row.relation}`,
    label: `${RELATIONS.get(row.relation) ?? ""}${row.word}`,
    ...estimate(row, "share"),
    detail: `${counted(row.count, "use")} as ${row.relation}`,
    pick: { row },
  });
  const panel = (rows) => ({
    title: everyone.length > 1 ? subjectOf(rows[0]).label : "",
    measure: "Share of their descriptors",
    unit: "percent",
    bars: true,
    limits: [0, 1],
    points: rows.map(point),
  });
  return {
    title: `The words that describe ${everyone.length === 1 ? subjectOf(everyone[0][0]).label : "them"}`,
    note: sentences(
      "Each word's share of all that describe them.",
      INTERVAL_NOTE,
      partNote(shown.flat().length, answer.rows.length, "rows"),
    ),
    table: withRows(answer, shown.flat()),
    view: (width) => forest(shown.map(panel), width, { ownRows: true }),
  };
}

/** Bars of the commonest words of each panel. The table has `panel`, `word` and `count`. */
export function wordCountFigure(title, table, note = "") {
  const panel = ([name, rows]) => ({
    ...countPanel("count"),
    title: name,
    points: rows.map((row) => ({
      label: row.reported > 0 ? `${row.word} (${row.reported} reported)` : row.word,
      value: row.count,
      pick: { row },
    })),
  });
  const panels = [...groupBy(table.rows, (row) => row.panel)].map(panel);
  return { title, note, table, view: (width) => forest(panels, width, { ownRows: true, ownScales: true }) };
}

/** Rows for wordCountFigure: the `most` commonest words of the items, each of which counts as `countOf` says. */
export function commonest(panel, items, wordOf, most, countOf = () => 1) {
  const rows = [...groupBy(items, wordOf)].map(([word, uses]) => ({ panel, word, count: sum(uses.map(countOf)) }));
  return rows.sort((a, b) => b.count - a.count).slice(0, most);
}

/** How the scores behind each number are spread or, for a count, its commonest words. */
export function evidenceFigure(answer) {
  const subjectOf = subjectReader({
    ...answer,
    columns: answer.columns[0] === "entity_id" ? answer.columns : [answer.columns[0]],
  });
  const pooled = distinct(answer.rows.map((row) => subjectOf(row).id)).length > MOST_PANELS;
  const titleOf = (row) =>
    pooled ? columnTitle(row.dimension) : `${subjectOf(row).label}: ${row.dimension.replaceAll("_", " ")}`;
  const all = [...groupBy(answer.rows, titleOf)];
  const scored = all.filter(([, rows]) => !["mentions", "events", "descriptors"].includes(rows[0].dimension));
  const shown = (scored.length > 0 ? scored : all).slice(0, MOST_PANELS);
  const note = sentences(
    `From the ${counted(answer.rows.length, "row")} of the evidence.`,
    partNote(shown.length, all.length, "scores and counts"),
  );
  if (scored.length === 0) {
    const rows = shown.flatMap(([panel, own]) =>
      commonest(panel, own, (row) => row.word ?? row.mention, MOST_WORDS / 2),
    );
    return wordCountFigure(
      "The commonest words behind the counts",
      { columns: ["panel", "word", "count"], rows },
      note,
    );
  }
  const spread = ([title, rows]) => {
    const values = rows.map((row) => row.score);
    const [low, high] = extent(values);
    return { title, values, range: low >= -1 && high <= 1 ? [-1, 1] : undefined };
  };
  return { title: "How the scores are spread", note, ...histograms(shown.map(spread), "rows") };
}
