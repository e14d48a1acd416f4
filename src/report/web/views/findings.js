import { withRows } from "../answer.js";
import { dimension } from "../charts/dimensions.js";
import { DIMENSIONS, findings, tables } from "../page/data.js";
import { button, h } from "../page/dom.js";
import { numberNamed, showEvidence } from "../page/evidence.js";
import { capitalised } from "../wording.js";
import { mapElement, scoresElement } from "./scores.js";

const MOST_RANKED = 15;
const MOST_MAPPED = 30;

function card({ topic, headline, detail, isDifference, view, evidence }) {
  const sides = evidence.map(([name, key]) => [name, numberNamed(key)]);
  return h(
    isDifference ? "li.finding.difference" : "li.finding",
    h("p.topic", topic),
    h("h3", headline),
    h("p", detail),
    h(
      "p.links",
      sides.length > 0 && button("Sentences", () => showEvidence(headline, detail, sides)),
      h("a", { href: `#${view}` }, "Charts"),
    ),
  );
}

const key = () =>
  h(
    "dl.key",
    DIMENSIONS.map((name) =>
      h("div", h("dt", dimension(name).title), h("dd", `${capitalised(dimension(name).meaning)}.`)),
    ),
  );

export function findingsView() {
  const { people } = tables;
  const first = (count) => withRows(people, people.rows.slice(0, count));
  const nobody = h(
    "p.empty",
    "No named person is mentioned in these documents, so there is nobody to rank. ",
    h("a", { href: "#methods" }, "Methods"),
    " says what was read and what was set aside.",
  );
  return [
    h("h2", "Findings"),
    h(
      "p.lead",
      "Scores describe how the text portrays someone, not the person. A difference is stated only where chance is an unlikely cause of it.",
    ),
    people.rows.length === 0 && nobody,
    h("ul.findings", findings.map(card)),
    people.rows.length > 0 && [
      h("h2", "Scores"),
      h("p.lead", "Each runs from −1 to 1. Click a score to read the sentences behind it."),
      key(),
    ],
    scoresElement(first(MOST_RANKED), "The most mentioned people"),
    mapElement(first(MOST_MAPPED)),
  ];
}
