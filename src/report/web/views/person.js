// One person: their scores, verbs, descriptors, outlets and course over time.
import { estimate, where } from "../answer.js";
import { dimension } from "../charts/dimensions.js";
import { describeFigure, wordCountFigure } from "../charts/words.js";
import { DIMENSIONS, about, personWithId, tables } from "../page/data.js";
import { button, h } from "../page/dom.js";
import { evidenceAction, numberOf } from "../page/evidence.js";
import { figureElement } from "../page/figure.js";
import { counted, decimal, intervalText, whole } from "../wording.js";
import { track } from "./people.js";
import { scoreAction, scoresElement } from "./scores.js";

const ROLES = { agent: "What they do", patient: "What is done to them" };

function tile(person, column) {
  const score = estimate(person, column);
  const title = h("span.topic", dimension(column).title);
  if (score.value == null) return h("div.tile", title, h("span.note", "Nothing in the text gives this score."));
  const parts = [
    title,
    h("span.big", decimal(score.value)),
    track(score, [-1, 1]),
    h("span.note", `${intervalText(score)}, n = ${whole(score.n)}`),
  ];
  return button([parts, h("span.go", "Sentences")], scoreAction(tables.people, person, column).run, { class: "tile" });
}

function verbsElement(person, own) {
  const rows = own(tables.ownVerbs).rows.map((row) => ({ ...row, entity: person.entity, panel: ROLES[row.role] }));
  const figure = wordCountFigure(
    `The commonest verbs of ${person.entity}`,
    { columns: ["entity", "role", "word", "count"], rows },
    `${about.inContext ? "Only what is said to have happened is counted." : "Negated verbs are not counted."} “Reported” ones rest on the word of someone who is quoted.`,
  );
  const actionFor = ({ row }) =>
    evidenceAction(`${person.entity}: ${row.word}`, row.panel, [
      ["", numberOf(person.entity_id, "events", row.role, row.word)],
    ]);
  return figureElement(about.method === "paper" ? { ...figure, note: "" } : figure, { title: "Verbs", actionFor });
}

function descriptorsElement(person, own) {
  const actionFor = ({ row }) =>
    evidenceAction(`${person.entity}: ${row.word}`, `As ${row.relation}`, [
      ["", numberOf(person.entity_id, "descriptors", "descriptor", `${row.relation} ${row.word}`)],
    ]);
  return figureElement(describeFigure(own(tables.descriptors)), { title: "Descriptors", actionFor });
}

export function personView(id) {
  const person = personWithId(Number(id));
  if (!person)
    return [
      h("h2", "Not in this report"),
      h("p.empty", "See ", h("a", { href: "#people" }, "the people who are"), "."),
    ];
  const own = (answer) => where(answer, (row) => row.entity_id === person.entity_id);
  const facts = [
    about.works > 1 && person.work,
    counted(person.mentions, "mention") + (person.documents > 1 ? ` in ${counted(person.documents, "document")}` : ""),
    counted(person.events, "event"),
    `gender: ${person.gender}`,
  ];
  const throughWork = about.period === "part" || about.period === "doc_id";
  return [
    h("p.back", h("a", { href: "#people" }, "← All people")),
    h("h2", person.entity),
    h("p.lead", facts.filter(Boolean).join(" · ")),
    h(
      "div.tiles",
      DIMENSIONS.map((column) => tile(person, column)),
    ),
    verbsElement(person, own),
    descriptorsElement(person, own),
    scoresElement(own(tables.levels), `By ${about.by}`, "level"),
    scoresElement(own(tables.periods), throughWork ? "Through the text" : "Over time", "period"),
  ];
}
