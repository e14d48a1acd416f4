// The tables of `words contrast` and `words potts`.
import { distinct, estimate, groupBy, withRows } from "../answer.js";
import { forest } from "../forms/forest.js";
import { lines } from "../forms/lines.js";
import { decimal, partNote, sentences, whole } from "../wording.js";
import { INTERVAL_NOTE, intervalNote, isClear } from "./dimensions.js";

const MOST_WORDS = 25;
const MOST_DIAGRAMS = 24;

/** The rows at both ends of a ranking. */
export const ends = (rows, each) => (rows.length > 2 * each ? [...rows.slice(0, each), ...rows.slice(-each)] : rows);

export function contrastFigure(answer) {
  const rows = ends(answer.rows, MOST_WORDS);
  const point = (row) => ({
    label: row.word,
    series: row.group,
    ...estimate(row, "log_odds"),
    hollow: !isClear(row.q_value),
    detail: `z = ${decimal(row.z)}; used ${whole(row.count_first)} and ${whole(row.count_second)} times`,
  });
  const [first, second] = [rows.find((row) => row.z > 0)?.group, rows.find((row) => row.z < 0)?.group];
  const panels = [
    {
      title: "Log-odds ratio",
      axis: `← ${second ?? "less"} · ${first ?? "more"} →`,
      reference: 0,
      points: rows.map(point),
    },
    {
      title: "z-score",
      reference: 0,
      exact: true,
      points: rows.map((row) => ({ ...point(row), value: row.z, low: null, high: null })),
    },
  ];
  return {
    title: first && second ? `The words that set ${first} apart from ${second}` : "The words that set the groups apart",
    note: sentences(
      "Log-odds with an informative Dirichlet prior, for the words that lean most each way.",
      INTERVAL_NOTE,
      "A filled dot is clear with documents as the unit (q < 0.05), and a ring is not.",
      partNote(rows.length, answer.rows.length, "words", "strongest"),
    ),
    table: withRows(answer, rows),
    view: (width) => forest(panels, width),
  };
}

export function pottsFigure(answer) {
  const words = [...groupBy(answer.rows, (row) => row.word)];
  const shown = words.slice(0, MOST_DIAGRAMS);
  const levels = distinct(answer.rows.map((row) => row.rating));
  const panel = ([word, rows]) => ({
    title: word,
    measure: "Potts score",
    reference: 1 / levels.length,
    limits: [0, 1],
    points: rows.map((row) => ({ subject: word, level: row.rating, ...estimate(row, "potts"), n: row.count })),
  });
  return {
    title: "Potts diagrams",
    note: sentences(
      "Each word's likelihood at each rating, scaled to sum to 1. A word that ignores the rating would follow the grey line.",
      intervalNote(answer.rows, ["potts"]),
      partNote(shown.length, words.length, "words"),
    ),
    table: withRows(
      answer,
      shown.flatMap(([, rows]) => rows),
    ),
    view: (width) =>
      lines(shown.map(panel), width, { levels, axis: "Rating", columns: Math.min(4, shown.length), narrowest: 160 }),
  };
}
