// The table of `compare`: each side's score, and below that the gaps.
import { distinct, estimate, groupBy, topicOf, withJoined, withRows } from "../answer.js";
import { forest } from "../forms/forest.js";
import { COLOURS, INK } from "../forms/theme.js";
import { capitalised, partNote, sentences } from "../wording.js";
import { INTERVAL_NOTE, dimension, isClear } from "./dimensions.js";

const MOST_COMPARISONS = 40;
const REST = "all others";

const pairName = (row) => `${row.first} − ${row.second}`;

/** A point for each side, once. `by` is the column that splits the comparisons, if any. */
function scorePoints(rows, by, sides) {
  const place = (row, name) => {
    if (!by) return { label: name };
    return sides.length <= COLOURS.length
      ? { label: String(row[by]), series: name }
      : { label: `${row[by]} · ${name}` };
  };
  const point = (row, side) => ({
    ...place(row, row[side]),
    ...estimate(row, `${side}_score`),
    pick: { column: row.dimension, sides: [row[side]] },
  });
  const points = rows.flatMap((row) =>
    row.second === REST ? [point(row, "first")] : [point(row, "first"), point(row, "second")],
  );
  return [...groupBy(points, ({ label, series }) => JSON.stringify([label, series])).values()].map(([first]) => first);
}

const gapPoint = (row, by, sides) => ({
  label: [by && row[by], (!by || sides.length > 2) && pairName(row)].filter((part) => part || part === 0).join(": "),
  ...estimate(row, "difference"),
  hollow: !isClear(row.q_value),
  detail: sentences(by && pairName(row), row.q_value != null && `q = ${row.q_value.toPrecision(2)}`),
  pick: { column: row.dimension, sides: [row.first, row.second] },
});

function titleOf(answer, by, sides) {
  if (sides.length === 0) return "Comparison";
  const versus = sides.includes(REST)
    ? "each against all the others"
    : `${sides[0]} compared with ${sides.length === 2 ? sides[1] : "others"}`;
  return capitalised([topicOf(answer), versus].filter(Boolean).join(": ") + (by ? `, by ${by}` : ""));
}

export function compareFigure(given) {
  const answer = withJoined(given, given.columns.slice(0, given.columns.indexOf("dimension")));
  const by = answer.columns[0] === "dimension" ? undefined : answer.columns[0];
  const comparisons = [...groupBy(answer.rows, (row) => JSON.stringify([row[by], row.first, row.second])).values()];
  // Where they do not all fit, those with the most evidence stay.
  const weight = ([row]) => Math.min(row.first_score_n, row.second_score_n);
  const kept = new Set([...comparisons].sort((a, b) => weight(b) - weight(a)).slice(0, MOST_COMPARISONS));
  const table = withRows(answer, comparisons.filter((rows) => kept.has(rows)).flat());
  const sides = distinct(table.rows.flatMap((row) => [row.first, row.second]));
  const dimensions = [...groupBy(table.rows, (row) => row.dimension)];
  const scores = dimensions.map(([name, rows]) => ({ ...dimension(name), points: scorePoints(rows, by, sides) }));
  const gaps = dimensions.map(([name, rows]) => ({
    title: `${dimension(name).title} gap`,
    reference: 0,
    points: rows.map((row) => gapPoint(row, by, sides)),
  }));
  const labels = [...scores, ...gaps].flatMap(({ points }) => points);
  return {
    title: titleOf(answer, by, sides),
    note: sentences(
      INTERVAL_NOTE,
      by && sides.length === 2 && `A gap is ${sides[0]} less ${sides[1]}.`,
      "A gap with a filled dot is clear (q < 0.05), and one with a ring could be chance.",
      partNote(MOST_COMPARISONS, comparisons.length, "comparisons", "best-supported"),
    ),
    table,
    view: (width) => [forest(scores, width, { labels }), forest(gaps, width, { labels, colours: [INK] })],
  };
}
