// What connote computed for this report. The page only shows it.
import { readAnswer } from "../answer.js";
import { readJson } from "./dom.js";

const report = readJson("data");

export const { about, findings } = report;
export const tables = Object.fromEntries(
  Object.entries(report.tables).map(([name, table]) => [name, readAnswer(table)]),
);
export const DIMENSIONS = ["sentiment", "power", "agency"];

export const personWithId = (id) => tables.people.rows.find((row) => row.entity_id === id);
export const personLink = (id) => `#person/${id}`;
