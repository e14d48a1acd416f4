// The tables of `lexicon score`, `lexicon induce` and `lexicon adjudicate`.
import { distinct, estimate, groupBy, scoreColumns, subjectReader, withRows } from "../answer.js";
import { forest } from "../forms/forest.js";
import { histograms } from "../forms/histogram.js";
import { columnTitle, counted, partNote, sentences } from "../wording.js";
import { ends } from "./contrast.js";
import { INTERVAL_NOTE, intervalNote } from "./dimensions.js";
import { commonest, wordCountFigure } from "./words.js";

const MOST_PANELS = 12;
const MOST_ROWS = 60;
const MOST_SERIES = 4;
const WORDS_AT_EACH_END = 20;
const WORDS_PER_CATEGORY = 12;

/** What a row of people or groups is about, from the columns before its counts. */
function unitReader(answer) {
  const before = answer.columns.slice(0, answer.columns.indexOf("documents"));
  const isPerson = before.includes("entity");
  const others = before.slice(isPerson ? 4 : 0).filter((column) => !isPerson || column !== "work");
  const subjectOf = subjectReader(answer);
  return (row) =>
    [isPerson && subjectOf(row).label, ...others.map((column) => row[column])].filter(Boolean).join(" · ") ||
    "All of the text";
}

function meansFigure(answer) {
  const unitOf = unitReader(answer);
  // The ratio of positive to negative weight has no upper end, and would dwarf the scores.
  const categories = scoreColumns(answer).filter((column) => column !== "ratio");
  const rows = answer.rows.slice(0, MOST_ROWS);
  // A few groups on many categories read best with a row for each category.
  const turned = rows.length <= MOST_SERIES && categories.length > MOST_SERIES;
  const shown = categories.slice(0, turned ? MOST_ROWS : MOST_PANELS);
  const panels = turned
    ? [
        {
          measure: "Score",
          points: shown.flatMap((name) =>
            rows.map((row) => ({ label: name, series: unitOf(row), ...estimate(row, name) })),
          ),
        },
      ]
    : shown.map((name) => ({
        title: columnTitle(name),
        points: rows.map((row, id) => ({ id, label: unitOf(row), ...estimate(row, name) })),
      }));
  return {
    title: "Lexicon scores",
    note: sentences(
      intervalNote(rows, shown),
      partNote(rows.length, answer.rows.length, "rows"),
      partNote(shown.length, categories.length, "categories"),
    ),
    table: withRows(answer, rows),
    view: (width) => forest(panels, width),
  };
}

/** A histogram of each of the columns. */
export function spreadFigure(title, answer, columns) {
  const things = answer.columns.includes("start") ? "sentences" : "documents";
  const shown = columns.slice(0, MOST_PANELS);
  const panels = shown.map((column) => ({ title: columnTitle(column), values: answer.rows.map((row) => row[column]) }));
  return { title, note: partNote(shown.length, columns.length, "scores"), ...histograms(panels, things) };
}

function matchedWordsFigure(answer) {
  const categories = [...groupBy(answer.rows, (row) => row.category)];
  const wordsOf = ([category, rows]) =>
    commonest(
      category,
      rows,
      (row) => row.word,
      WORDS_PER_CATEGORY,
      (row) => row.count ?? 1,
    );
  const rows = categories.slice(0, MOST_PANELS).flatMap(wordsOf);
  const note = partNote(MOST_PANELS, categories.length, "categories");
  return wordCountFigure(
    "The words that the lexicon matches most",
    { columns: ["panel", "word", "count"], rows },
    note,
  );
}

export function lexiconScoreFigure(answer) {
  if (answer.columns.includes("category") && answer.columns.includes("word")) return matchedWordsFigure(answer);
  if (scoreColumns(answer).length > 0) return meansFigure(answer);
  const categories = answer.columns.filter((column) => answer.columns.includes(`${column}_count`));
  return spreadFigure("How the lexicon's scores are spread", answer, categories);
}

/** The words at both ends of a new lexicon's scale. */
function scaleFigure(answer, column, note) {
  const ranked = answer.rows.filter((row) => row[column] != null).sort((a, b) => b[column] - a[column]);
  const rows = ends(ranked, WORDS_AT_EACH_END);
  const kindOf = (row) => (row.seed == null ? undefined : row.seed ? "seed" : "induced");
  const points = rows.map((row) => ({ label: row.word, series: kindOf(row), ...estimate(row, column) }));
  return {
    title: `The words with the highest and lowest ${column.replaceAll("_", " ")}`,
    note: sentences(note, partNote(rows.length, ranked.length, "words", "outermost")),
    table: withRows(answer, rows),
    view: (width) => forest([{ measure: columnTitle(column), axis: column, points }], width),
  };
}

export const inducedFigure = (answer) =>
  scaleFigure(answer, answer.columns[1], "Lines hold 95% of the runs with resampled seeds.");

export function adjudicatedFigure(answer) {
  const [, column] = answer.columns;
  if (scoreColumns(answer).includes(column)) return scaleFigure(answer, column, INTERVAL_NOTE);
  const labelOf = (row) => String(row[column] ?? "(a tie)");
  const rows = commonest("", answer.rows, labelOf, MOST_ROWS);
  const note = sentences(
    `Of ${counted(answer.rows.length, "word")}.`,
    partNote(rows.length, distinct(answer.rows.map(labelOf)).length, "labels", "commonest"),
  );
  return wordCountFigure("How many words have each label", { columns: ["word", "count"], rows }, note);
}

export function agreementFigure(answer) {
  const points = answer.rows.map((row) => ({
    label: columnTitle(row.measure),
    ...estimate(row, "value", ""),
    n: row.n,
  }));
  return {
    title: "How well the raters agree",
    note: INTERVAL_NOTE,
    table: answer,
    view: (width) => forest([{ measure: "Agreement", reference: 0, points }], width),
  };
}
