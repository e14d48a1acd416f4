// Everyone in the report, in a table that can be searched, filtered and sorted.
import { distinct, estimate, extent, withRows } from "../answer.js";
import { levelColumn, peopleFigure } from "../charts/people.js";
import { DIMENSIONS, about, personLink, tables } from "../page/data.js";
import { button, chooser, h } from "../page/dom.js";
import { figureButtons } from "../page/figure.js";
import { columnTitle, counted, decimal, estimateText, whole } from "../wording.js";
import { mapElement, scoreAction } from "./scores.js";

const MOST_LISTED = 500;
const MOST_MAPPED = 60;

/** It lasts while the reader is on another page. An empty filter takes all. */
export const choice = { query: "", gender: "", work: "", level: "", sort: "mentions", ascending: false };

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

/** The rows that pass, in order. As with `people --sort`, a score without an interval comes last, unranked. */
export function chosenPeople() {
  const source = choice.level ? tables.levels : tables.people;
  const by = choice.level && levelColumn(source);
  const words = plain(choice.query).split(/\s+/);
  const passes = (row) =>
    words.every((word) => plain(row.entity).includes(word)) &&
    (!by || row[by] === choice.level) &&
    ["gender", "work"].every((column) => !choice[column] || row[column] === choice[column]);
  const unranked = (row) => choice.sort !== "mentions" && row[`${choice.sort}_low`] == null;
  const order = (a, b) => unranked(a) - unranked(b) || (choice.ascending ? 1 : -1) * (a[choice.sort] - b[choice.sort]);
  return withRows(source, source.rows.filter(passes).sort(order));
}

/** The score as a dot on its interval, on a track from `low` to `high`. */
export function track(score, [low, high]) {
  const at = (number) => `${100 * Math.min(1, Math.max(0, (number - low) / (high - low)))}%`;
  return h(
    "span.track",
    { "aria-hidden": "true" },
    h("span.zero", { style: `left:${at(0)}` }),
    score.low != null && h("span.interval", { style: `left:${at(score.low)};right:calc(100% - ${at(score.high)})` }),
    h(score.low == null ? "span.dot.hollow" : "span.dot", { style: `left:${at(score.value)}` }),
  );
}

function table(answer, refresh) {
  const rangeOf = (column) => {
    const [low, high] = extent([
      0,
      ...answer.rows.flatMap((row) => [row[column], row[`${column}_low`], row[`${column}_high`]]),
    ]);
    return [Math.max(-1, low) - 0.02, Math.min(1, high) + 0.02];
  };
  const ranges = new Map(DIMENSIONS.map((column) => [column, rangeOf(column)]));
  const scoreCell = (row, column) => {
    const score = estimate(row, column);
    if (score.value == null) return h("td.score", h("span.note", "none"));
    const label = `${row.entity}, ${column}: ${estimateText(score)}`;
    const { run } = scoreAction(answer, row, column, choice.level ? "level" : "all");
    return h(
      "td.score",
      button([h("span.number", decimal(score.value)), track(score, ranges.get(column))], run, {
        title: label,
        "aria-label": label,
      }),
    );
  };
  const heading = (column) => {
    const sorted = choice.sort === column;
    const sort = () => {
      Object.assign(choice, { sort: column, ascending: sorted && !choice.ascending });
      refresh();
      document.querySelector("th[aria-sort] button").focus();
    };
    return h(
      `th.${column}`,
      { scope: "col", "aria-sort": sorted && (choice.ascending ? "ascending" : "descending") },
      button(columnTitle(column), sort),
    );
  };
  const line = (row) =>
    h(
      "tr",
      h(
        "th",
        { scope: "row" },
        h("a", { href: personLink(row.entity_id) }, row.entity),
        about.works > 1 && row.work && h("span.note", ` ${row.work}`),
      ),
      h("td.mentions", whole(row.mentions)),
      DIMENSIONS.map((column) => scoreCell(row, column)),
    );
  const head = h("thead", h("tr", h("th", { scope: "col" }, "Person"), ["mentions", ...DIMENSIONS].map(heading)));
  return h("table.people", head, h("tbody", answer.rows.slice(0, MOST_LISTED).map(line)));
}

function filters(refresh) {
  const filter = (name, label, rows, column = name) => {
    const values = distinct(rows.map((row) => row[column]).filter(Boolean)).sort();
    const choose = (value) => {
      choice[name] = value;
      refresh();
    };
    return (
      values.length > 1 && chooser(label, [["", "All"], ...values.map((value) => [value, value])], choice[name], choose)
    );
  };
  const { people, levels } = tables;
  return [
    filter("gender", "Gender", people.rows),
    filter("work", "Work", people.rows),
    levels.rows.length > 0 && filter("level", columnTitle(about.by), levels.rows, levelColumn(levels)),
  ];
}

export function peopleView() {
  const status = h("p.note", { role: "status" });
  const results = h("div");
  const everyone = tables.people.rows.length;
  const refresh = () => {
    const answer = chosenPeople();
    const count = answer.rows.length;
    const cut = count > MOST_LISTED ? ` The first ${MOST_LISTED} are listed: search for the others.` : "";
    status.textContent = `${count < everyone ? `${whole(count)} of the ` : "The "}${counted(everyone, "most mentioned person", "most mentioned people")}.${cut}`;
    const mapped = withRows(answer, [...answer.rows].sort((a, b) => b.mentions - a.mentions).slice(0, MOST_MAPPED));
    results.replaceChildren(
      count === 0 ? h("p.empty", "Nobody in this report fits.") : h("div", table(answer, refresh), mapElement(mapped)),
    );
  };
  refresh();
  return [
    h("h2", "People"),
    h(
      "p.lead",
      "Click a score for its sentences, a name for that person's page, or a heading to sort. Lines are 95% intervals. A ring has too little text for one, and is not ranked.",
    ),
    h(
      "div.controls",
      filters(refresh),
      figureButtons(() => peopleFigure(chosenPeople())),
    ),
    status,
    results,
  ];
}
