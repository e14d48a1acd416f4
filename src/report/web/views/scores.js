// What the views that show people's scores share.
import { estimate } from "../answer.js";
import { levelColumn, levelName, mapFigure, peopleFigure } from "../charts/people.js";
import { personLink } from "../page/data.js";
import { evidenceAction, numberOf } from "../page/evidence.js";
import { figureElement } from "../page/figure.js";
import { estimateText } from "../wording.js";

/** Shows the sentences of one score of a row of `answer`. `facet` says what splits its rows, if anything. */
export function scoreAction(answer, row, column, facet = "all") {
  const by = facet === "all" ? undefined : levelColumn(answer);
  const title = `${row.entity}: ${column}${by ? `, ${levelName(row, by)}` : ""}`;
  const detail = column === "mentions" ? "" : estimateText(estimate(row, column));
  return evidenceAction(title, detail, [[row.entity, numberOf(row.entity_id, column, facet, by && row[by])]]);
}

export const personAction = (id) => ({ hint: "Click for their page", run: () => (location.hash = personLink(id)) });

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
