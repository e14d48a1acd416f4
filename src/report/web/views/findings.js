import { dimension } from "../charts/dimensions.js";
import { link } from "../page/address.js";
import { DIMENSIONS, about, source } from "../page/data.js";
import { h, later, linkButton } from "../page/dom.js";
import { showEvidence } from "../page/evidence.js";
import { numberNamed } from "../page/highlights.js";
import { capitalised } from "../wording.js";
import { mapElement, mostMentioned, scoresElement } from "./scores.js";

const MOST_RANKED = 15;
const MOST_MAPPED = 30;

function card({ topic, headline, detail, isDifference, view, evidence }) {
  const sides = evidence.map(([name, key]) => [name, numberNamed(key)]);
  const paragraphs = detail.split("\n");
  return h(
    isDifference ? "li.finding.difference" : "li.finding",
    h("p.topic", topic),
    h("h3", headline),
    paragraphs.map((text) => h("p", text)),
    h(
      "p.links",
      sides.length > 0 &&
        linkButton("Sentences", () => showEvidence(headline, paragraphs.length === 1 && detail, sides)),
      h("a", { href: link(view) }, "Charts"),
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

const scores = (people) => [
  h("h2", "Scores"),
  h("p.lead", "Each runs from −1 to 1. Click a score to read the sentences behind it."),
  key(),
  scoresElement(mostMentioned(people, MOST_RANKED), "The most mentioned people"),
  mapElement(mostMentioned(people, MOST_MAPPED)),
];

export function findingsView() {
  const nobody = h(
    "p.empty",
    "No named person is mentioned in these documents, so there is nobody to rank. ",
    h("a", { href: link("methods") }, "Methods"),
    " says what was read and what was set aside.",
  );
  return [
    h("h2", "Findings"),
    h(
      "p.lead",
      "Scores describe how the text portrays someone, not the person. A blue card holds a difference that is unlikely to be chance.",
    ),
    about.people === 0 && nobody,
    h(
      "ul.findings",
      source.findings().map((some) => later(some, (findings) => findings.map(card))),
    ),
    about.people > 0 && later(source.table("people"), scores),
  ];
}
