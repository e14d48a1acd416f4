import { figureOf } from "../charts/index.js";
import { source } from "../page/data.js";
import { h, later } from "../page/dom.js";
import { evidenceAction } from "../page/evidence.js";
import { figureElement } from "../page/figure.js";
import { numberOf } from "../page/highlights.js";

const ROLES = { agent: "As the one who acts", patient: "As the one acted on" };

const scoreAction = ({ column, sides }) =>
  evidenceAction(
    `Named people by gender: ${column}`,
    sides.length === 1 && sides[0],
    sides.map((gender) => [gender, numberOf(gender, column)]),
  );

const conductAction = ({ row }) =>
  evidenceAction(
    `Events of gender “${row.gender}”`,
    "",
    Object.entries(ROLES).map(([role, name]) => [name, numberOf(row.gender, "events", role)]),
  );

/** It opens on the side that was clicked, or else on one that has the verb. */
const verbAction = ({ row, versus = row.count === 0 }) =>
  evidenceAction(
    `“${row.verb}”`,
    ROLES[row.role],
    (versus ? [row.versus, row.group] : [row.group, row.versus]).map((gender) => [
      gender,
      numberOf(gender, "events", row.role, row.verb),
    ]),
  );

export function genderView() {
  const element = (name, title, actionFor) =>
    later(
      source.table(name),
      (answer) => answer.rows.length > 0 && figureElement(figureOf(answer), { title, actionFor }),
    );
  return [
    h("h2", "Gender and actions"),
    h(
      "p.lead",
      "Gender is how the text refers to someone. How much a group appears is shown apart from what it does, as a group with twice the presence has twice as many of every verb.",
    ),
    element("presence", "Who is there"),
    element("conduct", "Who acts", conductAction),
    element("genders", "The scores of named women and men", scoreAction),
    element("verbs", undefined, verbAction),
  ];
}
