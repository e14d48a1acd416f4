// The tables of `people` and `series`.
import { distinct, estimate, groupBy, scoreColumns, subjectReader, withJoined, withRows } from "../answer.js";
import { forest } from "../forms/forest.js";
import { lines } from "../forms/lines.js";
import { scatter } from "../forms/scatter.js";
import { strips } from "../forms/strips.js";
import { COLOURS } from "../forms/theme.js";
import { columnTitle, partNote, sentences } from "../wording.js";
import { countPanel, dimension, intervalNote } from "./dimensions.js";

const MOST_ROWS = 100;
const MOST_SERIES = 4;
const MOST_OVERLAID = 3;
const MOST_FOLLOWED = 12;
const MOST_STRIPS = 30;
const PERIODS = new Map([
  ["date", "Date"],
  ["week", "Week"],
  ["month", "Month"],
  ["year", "Year"],
  ["section", "Chapter or scene"],
  ["part", "Tenth of the text"],
]);

/** The columns between those that say who and the counts. */
const levelColumns = ({ columns }) =>
  columns
    .slice(columns.includes("entity") ? 4 : 1, columns.indexOf("documents"))
    .filter((column) => column !== "people" && column !== "section_title");

/** The column that splits each subject's row, if any. */
export function levelColumn(answer) {
  const { rows } = answer;
  const levels = levelColumns(answer);
  const subjectOf = subjectReader(answer);
  const split = distinct(rows.map((row) => subjectOf(row).id)).length < rows.length;
  return levels.length === 1 && levels[0] === "work" && !split ? undefined : levels.at(-1);
}

/** The panels to draw: the scores, with any count that was asked for. */
function measures(answer) {
  const scores = scoreColumns(answer).map((column) => ({ column, ...dimension(column) }));

  const wanted = ["quotes", "quoted_words", "descriptors", ...(scores.length > 0 ? [] : ["mentions", "events"])];
  const counts = answer.columns.filter((column) => wanted.includes(column));
  return [...scores, ...counts.map((column) => ({ column, ...countPanel(column) }))];
}

const noteOn = (answer) => (scoreColumns(answer).length > 0 ? intervalNote(answer.rows, scoreColumns(answer)) : "");
const pointOf = (row, column) => ({ ...estimate(row, column), pick: { row, column } });

export function levelName(row, by) {
  if (by === "section") return row.section_title ?? `Section ${row.section}`;
  return by === "part" ? `part ${row.part} of 10` : String(row[by]);
}

function titleOf(answer) {
  const subjects = distinct(answer.rows.map((row) => subjectReader(withRows(answer, []))(row).label));
  if (!answer.columns.includes("entity")) return `How people are portrayed, by ${answer.columns[0]}`;
  return subjects.length > 0 && subjects.length <= 2
    ? `How ${subjects.join(" and ")} ${subjects.length === 1 ? "is" : "are"} portrayed`
    : "How people are portrayed";
}

const byText = ({ columns }, by) => (!by ? "" : columns.includes("entity") ? `, by ${by}` : ` and ${by}`);

/** Which of the subject and the level names a row, and which has a colour. */
function arrangement(answer, by) {
  const subjectOf = subjectReader(answer);
  if (!by) return subjectOf;
  const count = (keyOf) => distinct(answer.rows.map(keyOf)).length;
  const [subjects, levels] = [count((row) => subjectOf(row).id), count((row) => row[by])];
  if (subjects <= MOST_SERIES && subjects <= levels)
    return (row) => ({ label: String(row[by]), series: subjectOf(row).label });
  if (levels <= MOST_SERIES) return (row) => ({ ...subjectOf(row), series: String(row[by]) });
  return (row) => ({ id: `${subjectOf(row).id} ${row[by]}`, label: `${subjectOf(row).label} · ${row[by]}` });
}

function rankedFigure(answer, by) {
  const placeOf = arrangement(answer, by);
  const places = [...groupBy(answer.rows, (row) => placeOf(row).id ?? placeOf(row).label).values()];
  const table = withRows(answer, places.slice(0, MOST_ROWS).flat());
  const points = (column) => table.rows.map((row) => ({ ...placeOf(row), ...pointOf(row, column) }));
  return {
    title: (scoreColumns(answer).length > 0 ? titleOf(answer) : "How much people appear") + byText(answer, by),
    note: sentences(noteOn(table), partNote(MOST_ROWS, places.length, "rows")),
    table,
    view: (width) =>
      forest(
        measures(answer).map((panel) => ({ ...panel, points: points(panel.column) })),
        width,
      ),
  };
}

/** The levels in the order of the course: that of connote, which sorts them as numbers or else as text. */
function orderedLevels(rows, by) {
  const levels = distinct(rows.map((row) => row[by]));
  return levels.every((level) => Number.isFinite(Number(level))) ? levels.sort((a, b) => a - b) : levels.sort();
}

function courseFigure(answer, by) {
  const subjectOf = subjectReader(answer);
  const everyone = [...groupBy(answer.rows, (row) => subjectOf(row).id).values()];
  const followed = everyone.slice(0, MOST_FOLLOWED);
  const table = withRows(answer, followed.flat());
  const shown = measures(answer).map(({ bars, ...panel }) => panel);
  const points = (rows, column, coloured) =>
    rows.map((row) => ({
      ...pointOf(row, column),
      subject: subjectOf(row).label,
      series: coloured ? subjectOf(row).label : undefined,
      level: row[by],
      levelName: levelName(row, by),
    }));
  const overlaid = followed.length <= MOST_OVERLAID;
  const apart = (rows, panel) => ({
    ...panel,
    title: shown.length > 1 ? `${subjectOf(rows[0]).label}: ${panel.title.toLowerCase()}` : subjectOf(rows[0]).label,
    points: points(rows, panel.column, false),
  });
  const panels = overlaid
    ? shown.map((panel) => ({ ...panel, points: points(table.rows, panel.column, true) }))
    : followed.flatMap((rows) => shown.map((panel) => apart(rows, panel)));
  const axis = PERIODS.get(by) ?? columnTitle(by);
  const layout = overlaid
    ? { height: shown.length > 1 ? 130 : 260 }
    : { columns: shown.length > 1 ? shown.length : 2, narrowest: 180, height: 110 };
  return {
    title: titleOf(answer) + byText(answer, axis.toLowerCase()),
    note: sentences(
      !overlaid && shown.length === 1 && `${shown[0].title}.`,
      noteOn(table),
      partNote(MOST_FOLLOWED, everyone.length, "people or groups"),
    ),
    table,
    view: (width) => lines(panels, width, { levels: orderedLevels(table.rows, by), axis, ...layout }),
  };
}

/** Who is there in each chapter or scene. */
function presenceFigure(answer, by) {
  const subjectOf = subjectReader(answer);
  const everyone = [...groupBy(answer.rows, (row) => subjectOf(row).id).values()];
  const table = withRows(answer, everyone.slice(0, MOST_STRIPS).flat());
  const [{ column, measure }] = measures(answer);
  const cell = (row) => ({ ...subjectOf(row), ...pointOf(row, column), level: row[by], levelName: levelName(row, by) });
  return {
    title: column === "quoted_words" ? "Who speaks where, and how much" : "Who appears where",
    note: partNote(MOST_STRIPS, everyone.length, "people or groups"),
    table,
    view: (width) =>
      strips(table.rows.filter((row) => row[column] > 0).map(cell), width, { axis: PERIODS.get(by), measure }),
  };
}

export function peopleFigure(given) {
  const splits = levelColumns(given).filter((column, at) => at > 0 || column !== "work");
  const answer = withJoined(given, splits);
  const by = levelColumn(answer);
  if (by === "section" && scoreColumns(answer).length === 0) return presenceFigure(answer, by);
  return by && (answer.question === "series" || PERIODS.has(by)) ? courseFigure(answer, by) : rankedFigure(answer, by);
}

/** The map of power against sentiment. */
export function mapFigure(answer) {
  const subjectOf = subjectReader(withRows(answer, []));
  const table = withRows(
    answer,
    answer.rows.filter((row) => row.power != null && row.sentiment != null),
  );
  const genderOf = (row) => (row.gender === "female" || row.gender === "male" ? row.gender : "other or unknown");
  const points = table.rows.map((row) => ({
    label: subjectOf(row).label,
    series: genderOf(row),
    x: estimate(row, "sentiment"),
    y: estimate(row, "power"),
    pick: { row },
  }));
  const colours = new Map([
    ["female", COLOURS[0]],
    ["male", COLOURS[1]],
    ["other or unknown", COLOURS[7]],
  ]);
  const series = [...colours.keys()].filter((name) => points.some((point) => point.series === name));
  const side = (name) => ({ title: dimension(name).title, axis: `${dimension(name).title}   ${dimension(name).axis}` });
  return {
    title: "Power and sentiment",
    note: sentences(
      intervalNote(table.rows, ["sentiment", "power"]),
      "Where there is no room for every name, the most mentioned have theirs.",
      table.rows.length < answer.rows.length && "Those who lack one of the two scores are left out.",
    ),
    table,
    view: (width) =>
      scatter(points, width, {
        across: side("sentiment"),
        up: side("power"),
        series,
        colours: series.map((name) => colours.get(name)),
      }),
  };
}
