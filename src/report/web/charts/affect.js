// The tables of `affect train`, `affect predict` and `affect evaluate`.
import { estimate, groupBy, scoreColumns, withRows } from "../answer.js";
import { forest } from "../forms/forest.js";
import { columnTitle, partNote, sentences } from "../wording.js";
import { INTERVAL_NOTE } from "./dimensions.js";
import { spreadFigure } from "./lexicon.js";
import { commonest, wordCountFigure } from "./words.js";

const MOST_PANELS = 12;
const MOST_ROWS = 50;

export function featuresFigure(answer) {
  const labels = [...groupBy(answer.rows, (row) => row.label)];
  const shown = labels.slice(0, MOST_PANELS).map(([label, rows]) => [label, rows.slice(0, MOST_ROWS)]);
  const panel = ([label, rows]) => ({
    title: label,
    measure: "Weight",
    exact: true,
    bars: true,
    points: rows.map((row, id) => ({ id, label: row.feature, value: row.weight })),
  });
  return {
    title: "The features that weigh most",
    note: partNote(shown.length, labels.length, "labels"),
    table: withRows(
      answer,
      shown.flatMap(([, rows]) => rows),
    ),
    view: (width) => forest(shown.map(panel), width, { ownRows: true }),
  };
}

export function predictionsFigure(answer) {
  const scales = scoreColumns(answer);
  if (scales.length > 0) return spreadFigure("How the predictions are spread", answer, scales);
  const labels = answer.rows.flatMap((row) => (row.label == null ? (row.labels?.split(/;\s*/) ?? [""]) : [row.label]));
  const rows = commonest("", labels, (label) => label || "(none)", MOST_ROWS);
  return wordCountFigure("How often each label is predicted", { columns: ["word", "count"], rows });
}

export function affectEvaluationFigure(answer) {
  if (!answer.columns.includes("baseline")) return predictionsFigure(answer);
  const points = (label, row) => [
    { label, series: "model", ...estimate(row, "value", ""), n: row.n },
    { label, series: "baseline", value: row.baseline, exact: true, hollow: false },
  ];
  const overall = answer.rows.filter((row) => row.label == null);
  const measures = [
    ...groupBy(
      answer.rows.filter((row) => row.label != null),
      (row) => row.measure,
    ),
  ];
  const whole = { title: "All together", points: overall.flatMap((row) => points(columnTitle(row.measure), row)) };
  const each = measures.map(([measure, rows]) => ({
    title: columnTitle(measure),
    points: rows.slice(0, MOST_ROWS).flatMap((row) => points(row.label, row)),
  }));
  const labels = [whole, ...each].flatMap((panel) => panel.points);
  const blocks = [[whole], each].filter((panels) => panels.some((panel) => panel.points.length > 0));
  return {
    title: "How well the model does on texts that it has not seen",
    note: sentences(
      INTERVAL_NOTE,
      "The baseline always gives the commonest label, or the mean.",
      partNote(MOST_ROWS, measures[0]?.[1].length, "labels"),
    ),
    table: answer,
    view: (width) => (blocks.length > 0 ? blocks : [[]]).map((panels) => forest(panels, width, { labels })),
  };
}
