// Coefficients and measures of accuracy: the tables of `glmm`, `validate` and `frames evaluate`.
import { estimate, groupBy, withRows } from "../answer.js";
import { forest } from "../forms/forest.js";
import { columnTitle, partNote, sentences } from "../wording.js";
import { INTERVAL_NOTE } from "./dimensions.js";

const MOST_TERMS = 60;
const NORMAL_QUANTILE = 1.959964;

/** A coefficient with the 95% interval that its standard error gives. */
export function normalEstimate({ estimate: value, std_error: error }) {
  return error == null
    ? { value }
    : { value, low: value - NORMAL_QUANTILE * error, high: value + NORMAL_QUANTILE * error };
}

export function glmmFigure(answer) {
  const fixed = answer.rows.filter((row) => row.kind === "fixed" && row.estimate != null);
  // The intercept is on another scale than the effects, and would squeeze them together.
  const effects = fixed.length > 1 ? fixed.filter((row) => row.term !== "(Intercept)") : fixed;
  const strength = (row) => Math.abs(row.estimate / row.std_error) || 0;
  const kept = new Set([...effects].sort((a, b) => strength(b) - strength(a)).slice(0, MOST_TERMS));
  const shown = effects.filter((row) => kept.has(row));
  const random = answer.rows.filter((row) => row.kind === "sd");
  const labels = [...shown, ...random].map((row) => ({ label: row.term }));
  const panels = [
    {
      title: "Fixed effects",
      axis: "log rate ratio",
      reference: 0,
      points: shown.map((row) => ({ label: row.term, ...normalEstimate(row) })),
    },
    {
      title: "Random effects",
      axis: "standard deviation",
      exact: true,
      bars: true,
      points: random.map((row) => ({ label: row.term, value: row.estimate })),
    },
  ];
  return {
    title: "Poisson mixed model",
    note: sentences(
      "Lines are 95% Wald intervals.",
      effects.length < fixed.length && "The intercept is left out.",
      partNote(shown.length, effects.length, "fixed effects", "strongest"),
    ),
    table: withRows(answer, [...shown, ...random]),
    view: (width) =>
      panels
        .filter(({ points }, at) => at === 0 || points.length > 0)
        .map((panel) => forest([panel], width, { labels })),
  };
}

export function validationFigure(answer) {
  const labelOf = ({ role, gender }) => [role, gender].filter((name) => name && name !== "all").join(", ") || "all";
  const panel = ([measure, rows]) => ({
    title: columnTitle(measure),
    unit: "percent",
    reference: 1,
    points: rows.map((row) => ({ label: labelOf(row), ...estimate(row, "estimate", ""), n: row.items })),
  });
  const isAlpha = (row) => row.measure.endsWith("_alpha");
  const alphas = answer.rows.filter((row) => /^[a-z]+_alpha$/.test(row.measure) && row.estimate != null);
  const agreement = alphas.map((row) => `${row.measure.replace("_alpha", "")} ${row.estimate.toFixed(2)}`).join(", ");
  const panels = [
    ...groupBy(
      answer.rows.filter((row) => !isAlpha(row)),
      (row) => row.measure,
    ),
  ].map(panel);
  return {
    title: "How often the coders confirm connote",
    note: sentences(INTERVAL_NOTE, agreement && `Krippendorff's alpha between the coders: ${agreement}.`),
    table: answer,
    view: (width) => forest(panels, width, { ownScales: false }),
  };
}

export function frameEvaluationFigure(answer) {
  const points = (column) =>
    answer.rows.flatMap((row) => {
      const label = `Table ${row.table}: ${row.dimension.replaceAll("_", " ")}, ${row.level}`;
      const majority = row[`majority_${column}`];
      return [
        { label, series: "connote", ...estimate(row, column), n: row.n },
        { label, series: "commonest class", value: majority, hollow: false, exact: true },
      ];
    });
  const panel = (column, title) => ({ title, axis: "percent", limits: [0, 100], points: points(column) });
  return {
    title: "Connotation frames on held-out verbs",
    note: INTERVAL_NOTE,
    table: answer,
    view: (width) => forest([panel("accuracy", "Accuracy"), panel("macro_f1", "Macro-F1")], width),
  };
}
