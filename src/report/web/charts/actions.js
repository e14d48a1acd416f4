// The tables of `actions`.
import { estimate, groupBy, withRows } from "../answer.js";
import { forest } from "../forms/forest.js";
import { capitalised, columnTitle, counted, partNote, sentences, whole } from "../wording.js";
import { INTERVAL_NOTE, isClear } from "./dimensions.js";
import { normalEstimate } from "./models.js";

const MOST_PANELS = 8;
const MOST_VERBS = 20;
const ROLES = new Map([
  ["agent", "Doing it"],
  ["patient", "Having it done to them"],
  ["pair", "Pairs"],
  ["same", "Within a group"],
]);
const MEASURES = new Map([
  ["cast", "Cast"],
  ["lines", "Lines or quotes"],
  ["words", "Words spoken"],
  ["events", "All events"],
  ["agent", "Acting"],
  ["patient", "Acted on"],
]);

const contrastOf = (row) => `${ROLES.get(row.role)}: ${row.group} against ${row.versus}`;
const firstOfEach = (rows) =>
  [...groupBy(rows, contrastOf).values()].slice(0, MOST_PANELS).map((own) => own.slice(0, MOST_VERBS));
const countsOf = (row) => `${row.group} ${whole(row.count)}, ${row.versus} ${whole(row.versus_count)}`;

/** Where no verb has a test, its counts are all there is to show. */
function verbCountFigure(answer) {
  const total = (row) => row.count + row.versus_count;
  const shown = firstOfEach([...answer.rows].sort((a, b) => total(b) - total(a)));
  const points = (row) => [
    { label: row.verb, series: row.group, value: row.count, pick: { row } },
    { label: row.verb, series: row.versus, value: row.versus_count, pick: { row, versus: true } },
  ];
  // Pairs would need more colours than can be told apart.
  const single = shown.filter(([{ role }]) => role === "agent" || role === "patient");
  const drawn = single.length > 0 ? single : shown.slice(0, 1);
  const panel = (rows) => ({
    title: contrastOf(rows[0]),
    measure: "Events",
    unit: "count",
    exact: true,
    bars: true,
    points: rows.flatMap(points).map((point) => (point.value > 0 ? point : { ...point, pick: undefined })),
  });
  return {
    title: "The commonest verbs of each group",
    note: "These are counts, so a group that appears more has more of every verb. There is too little text, or too few works, to test a difference.",
    table: withRows(answer, drawn.flat()),
    view: (width) => forest(drawn.map(panel), width, { ownRows: true, ownScales: true }),
  };
}

function verbFigure(answer) {
  const paper = answer.columns.includes("p_holm");
  const tested = answer.rows.filter((row) => row.p != null);
  if (tested.length === 0) return verbCountFigure(answer);
  // JSON has no infinity, so the ratio of a verb that the other side never has comes as text.
  const ratio = (row) =>
    Object.fromEntries(
      Object.entries(estimate(row, "rate_ratio", "")).map(([key, cell]) => [key, cell === "inf" ? Infinity : cell]),
    );
  const point = (row) => ({
    label: row.verb,
    ...(paper ? normalEstimate(row) : ratio(row)),
    hollow: !isClear(paper ? row.p_holm : row.q),
    detail: `Events: ${countsOf(row)}`,
    pick: { row },
  });
  const scale = paper
    ? { measure: "Coefficient", reference: 0 }
    : { measure: "Rate ratio", reference: 1, log: true, limits: [1 / 30, 30] };
  const panel = (rows) => ({
    title: contrastOf(rows[0]),
    axis: `← ${rows[0].versus} · ${rows[0].group} →`,
    ...scale,
    points: rows.map(point).sort((a, b) => b.value - a.value || 0),
  });
  const shown = firstOfEach(tested);
  return {
    title: "Which verbs go with which group",
    note: sentences(
      paper
        ? "Coefficients of the paper's models, on the log scale."
        : "How many times as often one group has the verb, given how much each appears.",
      INTERVAL_NOTE,
      !paper &&
        tested.some((row) => row.rate_ratio === 0 || row.rate_ratio === "inf") &&
        "A verb that one side never has stands at the edge.",
      paper
        ? "A filled dot has p < 0.05 after Holm's correction."
        : "A filled dot is a clear difference (q < 0.05), and a ring could be chance.",
      partNote(shown.flat().length, tested.length, "tests", "strongest"),
    ),
    table: withRows(answer, shown.flat()),
    view: (width) => forest(shown.map(panel), width, { ownRows: true }),
  };
}

const shareNote = (rows) =>
  rows.some((row) => row.low != null) ? INTERVAL_NOTE : "There are too few works for intervals.";

function presenceFigure(answer) {
  const group = answer.columns[1];
  const present = new Set(answer.rows.filter((row) => row.count > 0).map((row) => row[group]));
  const rows = answer.rows.filter((row) => present.has(row[group]));
  const panel = ([measure, own]) => ({
    title: MEASURES.get(measure) ?? capitalised(measure),
    measure: "Share",
    unit: "percent",
    bars: true,
    limits: [0, 1],
    points: own.map((row) => ({ label: row[group], ...estimate(row, "share", ""), n: row.count })),
  });
  return {
    title: `Presence by ${group}`,
    note: sentences("Each group's share of the whole.", shareNote(rows)),
    table: withRows(answer, rows),
    view: (width) => forest([...groupBy(rows, (row) => row.measure)].map(panel), width, { ownScales: false }),
  };
}

function conductFigure(answer) {
  const [group] = answer.columns;
  const point = (row) => ({ label: row[group], ...estimate(row, "agent_share", ""), n: row.total, pick: { row } });
  const panel = {
    measure: "Share as agent",
    unit: "percent",
    bars: true,
    limits: [0, 1],
    points: answer.rows.map(point),
  };
  return {
    title: `Conduct by ${group}`,
    note: sentences("The share of a group's own events in which it acts and is not acted on.", shareNote(answer.rows)),
    table: answer,
    view: (width) => forest([panel], width),
  };
}

function modelsFigure(answer) {
  const panel = ([study, rows]) => {
    const best = Math.min(...rows.map((row) => row.aic ?? Infinity));
    const point = (row) => ({
      label: columnTitle(row.model),
      value: row.aic == null ? null : row.aic - best,
      detail: counted(row.parameters, "parameter"),
    });
    return {
      title: `Study ${study}: ${rows[0].role}`,
      measure: "AIC above the best",
      unit: "count",
      exact: true,
      points: rows.map(point),
      reference: 0,
    };
  };
  return {
    title: "How well each model fits",
    note: "AIC above that of the study's best model. Lower is better.",
    table: answer,
    view: (width) =>
      forest([...groupBy(answer.rows, (row) => row.study)].map(panel), width, { ownRows: true, ownScales: true }),
  };
}

export const ACTION_FIGURES = {
  "actions verbs": verbFigure,
  "actions presence": presenceFigure,
  "actions conduct": conductFigure,
  "actions models": modelsFigure,
};
