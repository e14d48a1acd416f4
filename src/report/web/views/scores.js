// What the views that show people's scores share.
import { estimate, withRows } from "../answer.js";
import { levelColumn, levelName, mapFigure, peopleFigure } from "../charts/people.js";
import { changed, go, personLink } from "../page/address.js";
import { about, source } from "../page/data.js";
import { h } from "../page/dom.js";
import { evidenceAction } from "../page/evidence.js";
import { figureElement } from "../page/figure.js";
import { numberOf } from "../page/highlights.js";
import { counted, estimateText, partNote, sentences, whole } from "../wording.js";

/** Shows the sentences of one score of a row of `answer`. `facet` says what splits its rows, if anything. */
export function scoreAction(answer, row, column, facet = "all") {
  const by = facet === "all" ? undefined : levelColumn(answer);
  const title = `${row.entity}: ${column.replace("_", " ")}${by ? `, ${levelName(row, by)}` : ""}`;
  const detail = `${column}_n` in row ? estimateText(estimate(row, column)) : "";
  return evidenceAction(title, detail, [[row.entity, numberOf(row.entity_id, column, facet, by && row[by])]]);
}

export const personAction = (id) => ({ hint: "Click for their page", run: () => go(personLink(id)) });

/** Says that an answer has `shown` of all the people. */
export const amongAll = (answer, shown, all = about.people) => ({
  ...answer,
  cut: sentences(partNote(shown, all, "people", "most mentioned"), answer.cut),
});

/** The first rows of an answer with one for each person. */
export const mostMentioned = (answer, count, all) =>
  amongAll(withRows(answer, answer.rows.slice(0, count)), Math.min(count, answer.rows.length), all);

export const scoresElement = (answer, title, facet) =>
  answer.rows.length === 0
    ? null
    : figureElement(peopleFigure(answer), {
        title,
        actionFor: ({ row, column }) => scoreAction(answer, row, column, facet),
      });

export const mapElement = (answer) =>
  answer.rows.length < 2
    ? null
    : figureElement(mapFigure(answer), { actionFor: ({ row }) => personAction(row.entity_id) });

/** For a view that shows one script or book at a time. */
export function workList() {
  const works = source.works();
  const item = ({ work, title, words }) =>
    h("li", h("a", { href: changed({ work }) }, title), h("span.note", ` ${counted(words, "word")}`));
  const missing = about.titles.length - works.length;
  return [
    h("p.lead", "Each work has its own cast. Choose one."),
    h("ul.works", works.map(item)),
    missing > 0 &&
      h(
        "p.note",
        `This report has no room for the ${whole(missing)} shorter ones. For one of them, make a report with --where work=NAME.`,
      ),
  ];
}
