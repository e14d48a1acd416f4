// The table of `compare`: each side's score, and below that the differences.
import { distinct, estimate, groupBy, withRows } from "../answer.js";
import { forest } from "../forms/forest.js";
import { COLOURS, INK } from "../forms/theme.js";
import { partNote, sentences } from "../wording.js";
import { INTERVAL_NOTE, dimension } from "./dimensions.js";

const MOST_COMPARISONS = 40;
const REST = "all others";

export const CLEAR_NOTE = "A filled dot is a clear difference (q < 0.05), and a ring could be chance.";
export const isClear = (q) => q != null && q < 0.05;

export function compareFigure(answer) {
  const by = answer.columns[0] === "dimension" ? undefined : answer.columns[0];
  const level = (row) => (by ? String(row[by]) : "");
  const comparisons = [...groupBy(answer.rows, (row) => JSON.stringify([level(row), row.first, row.second])).values()];
  // Where they do not all fit, those with the most evidence stay.
  const weight = ([row]) => Math.min(row.first_score_n, row.second_score_n);
  const kept = new Set([...comparisons].sort((a, b) => weight(b) - weight(a)).slice(0, MOST_COMPARISONS));
  const table = withRows(answer, comparisons.filter((rows) => kept.has(rows)).flat());
  const sides = distinct(table.rows.flatMap((row) => [row.first, row.second]));
  const coloured = by && sides.length <= COLOURS.length;

  const scores = (rows) => {
    const points = rows.flatMap((row) =>
      ["first", "second"]
        .filter((side) => row[side] !== REST)
        .map((side) => ({
          ...(coloured
            ? { label: level(row), series: row[side] }
            : { label: by ? `${level(row)} · ${row[side]}` : row[side] }),
          ...estimate(row, `${side}_score`),
          pick: { row, column: row.dimension, sides: [row[side]] },
        })),
    );
    return [...groupBy(points, ({ label, series }) => JSON.stringify([label, series])).values()].map(
      ([point]) => point,
    );
  };
  const pairName = (row) => `${row.first} − ${row.second}`;
  const difference = (row) => ({
    label: by && sides.length === 2 ? level(row) : by ? `${level(row)}: ${pairName(row)}` : pairName(row),
    ...estimate(row, "difference"),
    hollow: !isClear(row.q_value),
    detail: sentences(by && pairName(row), row.q_value != null && `q = ${row.q_value.toPrecision(2)}`),
    pick: { row, column: row.dimension, sides: [row.first, row.second] },
  });
  const dimensions = [...groupBy(table.rows, (row) => row.dimension)];
  const scorePanels = dimensions.map(([name, rows]) => ({ ...dimension(name), points: scores(rows) }));
  const differencePanels = dimensions.map(([name, rows]) => ({
    title: `${dimension(name).title} gap`,
    axis: "difference",
    reference: 0,
    points: rows.map(difference),
  }));
  const versus = sides.includes(REST)
    ? "Each against all the others"
    : `${sides[0]} compared with ${sides.length === 2 ? sides[1] : "others"}`;
  const labels = [...scorePanels, ...differencePanels].flatMap(({ points }) => points);
  return {
    title: sides.length === 0 ? "Comparison" : versus + (by ? `, by ${by}` : ""),
    note: sentences(
      INTERVAL_NOTE,
      sides.length === 2 && `A gap is ${sides[0]} less ${sides[1]}.`,
      "A filled gap is clear (q < 0.05), and a ring could be chance.",
      partNote(MOST_COMPARISONS, comparisons.length, "comparisons", "best attested"),
    ),
    table,
    view: (width) => [
      forest(scorePanels, width, { labels }),
      forest(differencePanels, width, { labels, colours: [INK] }),
    ],
  };
}
