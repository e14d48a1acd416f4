// One person: their scores, names, verbs, descriptors, outlets and course over time.
import { estimate } from "../answer.js";
import { dimension } from "../charts/dimensions.js";
import { describeFigure, wordCountFigure } from "../charts/words.js";
import { link, personLink } from "../page/address.js";
import { commandElement } from "../page/command.js";
import { DIMENSIONS, about, filterNames, source } from "../page/data.js";
import { button, h, later } from "../page/dom.js";
import { evidenceAction } from "../page/evidence.js";
import { figureElement } from "../page/figure.js";
import { numberOf } from "../page/highlights.js";
import { counted, decimal, intervalText, whole } from "../wording.js";
import { track } from "./people.js";
import { scoreAction, scoresElement } from "./scores.js";

const ROLES = { agent: "What they do", patient: "What is done to them" };

function tile(answer, column) {
  const [person] = answer.rows;
  const score = estimate(person, column);
  const title = h("span.topic", dimension(column).title);
  if (score.value == null) return h("div.tile", title, h("span.note", "Nothing in the text gives this score."));
  const parts = [
    title,
    h("span.big", decimal(score.value)),
    track(score, [-1, 1]),
    h("span.note", `${intervalText(score)}, n = ${whole(score.n)}`),
  ];
  return button([parts, h("span.go", "Sentences")], scoreAction(answer, person, column).run, { class: "tile" });
}

function verbsElement(person, verbs) {
  const rows = verbs.rows.map((row) => ({ ...row, entity: person.entity, panel: ROLES[row.role] }));
  const figure = wordCountFigure(
    `The commonest verbs of ${person.entity}`,
    { ...verbs, columns: ["entity", "role", "word", "count"], rows },
    `${about.inContext ? "Only what is said to have happened is counted." : "Negated verbs are not counted."} “Reported” ones rest on the word of someone who is quoted.`,
  );
  const actionFor = ({ row }) =>
    evidenceAction(`${person.entity}: ${row.word}`, row.panel, [
      ["", numberOf(person.entity_id, "events", row.role, row.word)],
    ]);
  return figureElement(about.method === "paper" ? { ...figure, note: "" } : figure, { title: "Verbs", actionFor });
}

function descriptorsElement(person, descriptors) {
  const actionFor = ({ row }) =>
    evidenceAction(`${person.entity}: ${row.word}`, `As ${row.relation}`, [
      ["", numberOf(person.entity_id, "descriptors", "descriptor", `${row.relation} ${row.word}`)],
    ]);
  return figureElement(describeFigure(descriptors), { title: "Descriptors", actionFor });
}

function namesElement(names) {
  const item = ({ name, mentions }) => h("li", name, h("span.note", ` ${whole(mentions)}`));
  return (
    names.rows.length > 0 &&
    h(
      "section.names",
      h("h3", "The names that are joined"),
      h("p.note", "Each with its mentions. A name that is someone else's makes these scores wrong. ", names.cut),
      h("ul", names.rows.map(item)),
      commandElement(names),
    )
  );
}

function absent(id) {
  const unfiltered = personLink(id, { work: "", where: [], mentioning: [] });
  const filtered = source.live && filterNames().length > 0;
  return [
    h("h2", source.live ? "Not mentioned here" : "Not in this report"),
    h(
      "p.empty",
      filtered && [
        "The filters leave no mention of them. See ",
        h("a", { href: unfiltered }, "their page without filters"),
        ". ",
      ],
      "See ",
      h("a", { href: link("people") }, "the people who are"),
      ".",
    ),
  ];
}

export async function personView(id) {
  const own = (name) => source.table(name, { person: Number(id) });
  const answer = await own("people");
  const [person] = answer.rows;
  if (person?.entity_id !== Number(id)) return absent(id);
  const facts = [
    about.works > 1 && person.work,
    counted(person.mentions, "mention") + (person.documents > 1 ? ` in ${counted(person.documents, "document")}` : ""),
    counted(person.events, "event"),
    person.type === "person" ? `gender: ${person.gender}` : person.type,
  ];
  const throughWork = about.period === "part" || about.period === "doc_id";
  return [
    h("p.back", h("a", { href: link("people") }, "← All people")),
    h("h2", person.entity),
    h("p.lead", facts.filter(Boolean).join(" · ")),
    source.personTools?.(person.entity_id),
    h(
      "div.tiles",
      DIMENSIONS.map((column) => tile(answer, column)),
    ),
    commandElement(answer),
    later(own("names"), namesElement),
    later(own("ownVerbs"), (verbs) => verbsElement(person, verbs)),
    later(own("descriptors"), (descriptors) => descriptorsElement(person, descriptors)),
    later(own("levels"), (levels) => scoresElement(levels, `By ${about.by}`, "level")),
    later(own("periods"), (periods) =>
      scoresElement(periods, throughWork ? "Through the text" : "Over time", "period"),
    ),
  ];
}
