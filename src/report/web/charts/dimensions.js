// What each score means, and how its axis reads.
import { columnTitle } from "../wording.js";

const signed = (axis, meaning) => ({ reference: 0, limits: [-1, 1], axis, meaning });

const DIMENSIONS = new Map([
  ["sentiment", signed("← negative · positive →", "how warmly the writer speaks of them")],
  ["power", signed("← less · more →", "whether the text shows them in control of others or of events")],
  ["agency", signed("← passive · active →", "whether the text shows them acting by choice")],
  ["frame_power", signed("← less · more →", "whether the verbs put them in charge of others")],
  ["frame_agency", signed("← passive · active →", "whether the verbs show them acting and deciding")],
  ["frame_sentiment", signed("← negative · positive →", "the sentiment that the verbs imply toward them")],
  ["first_position", { limits: [0, 1], axis: "share of the text before them" }],
  ["quoted_per_document", { limits: [0, Infinity], axis: "words" }],
]);

/** The settings of a panel that shows the dimension. */
export const dimension = (name) => ({ title: columnTitle(name), measure: columnTitle(name), ...DIMENSIONS.get(name) });

export const countPanel = (name) => ({
  title: columnTitle(name),
  measure: columnTitle(name),
  unit: "count",
  exact: true,
  bars: true,
});

export const INTERVAL_NOTE = "Lines are 95% intervals.";

/** Explains the lines, and the rings if any of the columns has one. */
export function intervalNote(rows, columns) {
  const lacking = rows.some((row) => columns.some((column) => row[column] != null && row[`${column}_low`] == null));
  return lacking ? `${INTERVAL_NOTE} A ring has too little text for one.` : INTERVAL_NOTE;
}

/** Whether a q-value, or another corrected p-value, makes a difference clear. */
export const isClear = (q) => q != null && q < 0.05;
