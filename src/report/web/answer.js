// An answer is a table of connote's, as { question, columns, rows, notes } with an object for each row.

/** Makes an answer of its JSON, in which each row is a list. */
export function readAnswer({ rows, ...answer }) {
  const read = (cells) => Object.fromEntries(answer.columns.map((column, at) => [column, cells[at]]));
  return { ...answer, rows: rows.map(read) };
}

/** What follows the first word of its question: the dimension of a network, or whom a comparison is about. */
export const topicOf = ({ question }) => question.replace(/^\S+ ?/, "");

/** Makes one column, such as "outlet and year", of several that split a table. */
export function withJoined(answer, joined) {
  if (joined.length < 2) return answer;
  const name = joined.join(" and ");
  const columns = answer.columns.flatMap((column) => (column === joined[0] ? name : joined.includes(column) ? [] : column));
  const rows = answer.rows.map((row) => ({ ...row, [name]: joined.map((column) => row[column]).join(", ") }));
  return { ...answer, columns, rows };
}

export const withRows = (answer, rows) => ({ ...answer, rows });
export const where = (answer, test) => withRows(answer, answer.rows.filter(test));

export const distinct = (values) => [...new Set(values)];

/** A Map from each key to its items, in the order of their first appearance. */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The least and the greatest of those that are finite. */
export function extent(numbers) {
  const finite = numbers.filter(Number.isFinite);
  return [finite.reduce((a, b) => Math.min(a, b), Infinity), finite.reduce((a, b) => Math.max(a, b), -Infinity)];
}

/** The columns that come with an interval. */
export const scoreColumns = ({ columns }) => columns.filter((column) => columns.includes(`${column}_low`));

/** A score with its interval and count. `bounds` starts the names of the interval's columns. */
export const estimate = (row, column, bounds = `${column}_`) => ({
  value: row[column],
  low: row[`${bounds}low`],
  high: row[`${bounds}high`],
  n: row[`${column}_n`],
});

/** Gives a row's person or group as { id, label }. People of several works have theirs after their name. */
export function subjectReader({ columns, rows }) {
  if (!columns.includes("entity")) return (row) => ({ id: row[columns[0]], label: String(row[columns[0]]) });
  const severalWorks = distinct(rows.map((row) => row.work)).length > 1;
  return (row) => ({
    id: row.entity_id ?? row.entity,
    label: severalWorks && row.work ? `${row.entity} (${row.work})` : row.entity,
  });
}
