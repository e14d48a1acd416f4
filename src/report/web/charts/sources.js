// The tables of `sources` and of `network --bechdel`.
import { distinct, estimate, groupBy, withJoined, withRows } from "../answer.js";
import { forest } from "../forms/forest.js";
import { COLOURS } from "../forms/theme.js";
import { counted, partNote, sentences } from "../wording.js";
import { countPanel, intervalNote } from "./dimensions.js";

const MOST_LEVELS = 40;
const MOST_PEOPLE = 60;
const SHARES = new Map([
  ["share", "Share of the sources"],
  ["quoted_share", "Share of the quoted words"],
]);

/** With the columns before `end` joined, and the name of that column if there is any. */
function splitBefore(given, end) {
  const answer = withJoined(given, given.columns.slice(0, end));
  return [answer, end > 0 ? answer.columns[0] : undefined];
}

export function sourceSharesFigure(given) {
  const at = given.columns.indexOf("people") - 1;
  const group = given.columns[at];
  const [answer, by] = splitBefore(given, at);
  const shared = answer.rows.filter((row) => row.share != null);
  const levels = [...groupBy(shared, (row) => row[by]).values()];
  const size = (rows) => rows.reduce((total, row) => total + row.people, 0);
  const kept = new Set([...levels].sort((a, b) => size(b) - size(a)).slice(0, MOST_LEVELS));
  const rows = levels.filter((own) => kept.has(own)).flat();
  const coloured = by && distinct(rows.map((row) => row[group])).length <= COLOURS.length;
  const place = (row) =>
    coloured
      ? { label: String(row[by]), series: row[group] }
      : { label: by ? `${row[by]} · ${row[group]}` : row[group] };
  const panel = ([column, title]) => ({
    title,
    unit: "percent",
    limits: [0, 1],
    points: rows.map((row) => ({
      ...place(row),
      ...estimate(row, column),
      detail: counted(row.people, "person", "people"),
    })),
  });
  return {
    title: `Who is quoted, by ${[group, by].filter(Boolean).join(" and ")}`,
    note: sentences(intervalNote(rows, [...SHARES.keys()]), partNote(kept.size, levels.length, "values", "largest")),
    table: withRows(answer, rows),
    view: (width) => forest([...SHARES].map(panel), width),
  };
}

export function topSourcesFigure(given) {
  const [answer, by] = splitBefore(given, given.columns.indexOf("entity_id"));
  const rows = answer.rows.slice(0, MOST_PEOPLE);
  const place = (row) => ({
    id: `${row[by]} ${row.entity_id}`,
    label: (by ? `${row[by]} · ` : "") + (row.role ? `${row.entity}, ${row.role}` : row.entity),
  });
  const panel = (column) => ({
    ...countPanel(column),
    points: rows.map((row) => ({ ...place(row), value: row[column] })),
  });
  return {
    title: "The sources who are quoted most",
    note: partNote(rows.length, answer.rows.length, "rows"),
    table: withRows(answer, rows),
    view: (width) => forest(["documents", "quotes"].map(panel), width, { ownScales: true }),
  };
}

export function bechdelFigure(answer) {
  const steps = [
    ["All works", () => true],
    ["Two named women speak", (row) => row.women >= 2],
    ["They talk to each other", (row) => row.talk],
    ["And not of a man", (row) => row.passes],
  ];
  const points = steps.map(([label, passes]) => ({ label, value: answer.rows.filter(passes).length }));
  return {
    title: "Whether women talk to each other",
    note: "",
    table: answer,
    view: (width) => forest([{ ...countPanel("works"), points }], width),
  };
}
