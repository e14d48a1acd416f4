// The people, in a table that can be filtered and sorted. The address holds its settings.
import { distinct, estimate, extent, withRows } from "../answer.js";
import { levelColumn, peopleFigure } from "../charts/people.js";
import { changed, go, personLink, setting } from "../page/address.js";
import { commandElement } from "../page/command.js";
import { DIMENSIONS, about, source } from "../page/data.js";
import { button, chooser, h } from "../page/dom.js";
import { figureButtons, leftOut } from "../page/figure.js";
import { boundsText, columnTitle, counted, decimal, estimateText, sentences, whole } from "../wording.js";
import { mapElement, mostMentioned, scoreAction } from "./scores.js";

const PAGE = 200;
const MOST_MAPPED = 60;
const TOPS = [100, 1000, 10000];

const sortColumn = () => (DIMENSIONS.includes(setting("sort")) ? setting("sort") : "mentions");
const isAscending = () => setting("order") === "ascending";

/** The rows that pass, in order. As with `people --sort`, a score without an interval comes last, unranked. */
function chosen(people, levels) {
  const [gender, level, sort] = [setting("gender"), levels?.rows.length > 0 && setting("level"), sortColumn()];
  const answer = level ? levels : people;
  const by = level && levelColumn(answer);
  const passes = (row) => (!by || row[by] === level) && (!gender || row.gender === gender);
  const unranked = (row) => sort !== "mentions" && row[`${sort}_low`] == null;
  const sign = isAscending() ? 1 : -1;
  const order = (a, b) => unranked(a) - unranked(b) || sign * (a[sort] - b[sort]);
  const filters = [gender && `gender=${gender}`, level && `${about.by}=${level}`].filter(Boolean);
  return { ...withRows(answer, answer.rows.filter(passes).sort(order)), filters, facet: level ? "level" : "all" };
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

function rangeOf({ rows }, column) {
  const [low, high] = extent([0, ...rows.flatMap((row) => [row[column], row[`${column}_low`], row[`${column}_high`]])]);
  return [Math.max(-1, low) - 0.02, Math.min(1, high) + 0.02];
}

function scoreCell(answer, row, column, range) {
  const score = estimate(row, column);
  if (score.value == null) return h("td.score", h("span.note", "none"));
  const parts = [
    h("span.number", decimal(score.value)),
    track(score, range),
    h("span.bounds", h("span", boundsText(score)), h("span", `n = ${whole(score.n)}`)),
  ];
  const run = () => scoreAction(answer, row, column, answer.facet).run();
  return h("td.score", button(parts, run, { "aria-label": `${row.entity}, ${column}: ${estimateText(score)}` }));
}

function heading(column) {
  const sorted = sortColumn() === column;
  const sort = () => go(changed({ sort: column, order: sorted && !isAscending() ? "ascending" : "" }));
  return h(
    `th.${column}`,
    { scope: "col", "aria-sort": sorted && (isAscending() ? "ascending" : "descending") },
    button(columnTitle(column), sort, { "aria-label": `Sort by ${column}` }),
  );
}

function table(answer) {
  const ranges = DIMENSIONS.map((column) => rangeOf(answer, column));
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
      DIMENSIONS.map((column, at) => scoreCell(answer, row, column, ranges[at])),
    );
  const body = h("tbody");
  const extend = () => {
    body.append(...answer.rows.slice(body.children.length, body.children.length + PAGE).map(line));
    more.textContent = `Show more: ${whole(answer.rows.length - body.children.length)} are left`;
    more.hidden = body.children.length === answer.rows.length;
  };
  const more = button("", extend, { class: "more" });
  extend();
  const head = h("thead", h("tr", h("th", { scope: "col" }, "Person"), ["mentions", ...DIMENSIONS].map(heading)));
  return [h("table.people", head, body), more];
}

function filter(name, label, values) {
  const choices = distinct(values.filter(Boolean)).sort();
  const choose = (value) => go(changed({ [name]: value }));
  return (
    choices.length > 1 &&
    chooser(label, [["", "All"], ...choices.map((value) => [value, value])], setting(name), choose)
  );
}

/** A report has only its own rows to filter. */
const rowFilters = (people, levels) => [
  filter(
    "gender",
    "Gender",
    people.rows.map((row) => row.gender),
  ),
  levels.rows.length > 0 &&
    filter(
      "level",
      columnTitle(about.by),
      levels.rows.map((row) => row[about.by]),
    ),
];

function topChooser() {
  const tops = TOPS.filter((top) => top < about.people).map((top) => [String(top), `The ${whole(top)} most mentioned`]);
  const choices = [...tops, ["0", `All ${whole(about.people)}`]];
  return about.top > 0 && tops.length > 0 && chooser("Show", choices, setting("top"), (top) => go(changed({ top })));
}

function extentText(answer, people) {
  const [shown, held] = [answer.rows.length, people.rows.length];
  const whom =
    held < about.people
      ? `${whole(held)} most mentioned of ${counted(about.people, "person", "people")}`
      : counted(held, "named person", "named people");
  const more = held < about.people && !source.live && "A report with --top 0 has everyone.";
  return sentences(`${shown < held ? `${whole(shown)} of the` : "The"} ${whom}.`, more, leftOut(answer));
}

function results([people, levels]) {
  const answer = chosen(people, levels);
  const byMentions = withRows(
    answer,
    [...answer.rows].sort((a, b) => b.mentions - a.mentions),
  );
  return [
    h(
      "div.controls",
      source.live ? topChooser() : rowFilters(people, levels),
      figureButtons(() => peopleFigure(answer)),
    ),
    h("p.note", { role: "status" }, extentText(answer, people)),
    answer.rows.length === 0
      ? h("p.empty", "Nobody fits these filters.")
      : [
          table(answer),
          commandElement(answer),
          mapElement(
            mostMentioned(byMentions, MOST_MAPPED, answer.filters.length > 0 ? answer.rows.length : about.people),
          ),
        ],
  ];
}

export async function peopleView() {
  const top = /^\d+$/.test(setting("top")) ? Number(setting("top")) : undefined;
  const tables = await Promise.all([source.table("people", { top }), source.live ? undefined : source.table("levels")]);
  return [
    h("h2", "People"),
    h(
      "p.lead",
      "Click a score for its sentences, a name for that person's page, or a heading to sort. Below each score are its 95% interval and its count. A ring has too little text for an interval, and is not ranked.",
    ),
    results(tables),
  ];
}
