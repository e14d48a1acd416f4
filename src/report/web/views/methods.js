import { distinct } from "../answer.js";
import { MOST_NODES } from "../charts/network.js";
import { command } from "../page/command.js";
import { DIMENSIONS, about, tables } from "../page/data.js";
import { h, licences } from "../page/dom.js";
import { counted, whole } from "../wording.js";

const CITATIONS = [
  "Field, Bhat and Tsvetkov (2019). Contextual Affective Analysis: A Case Study of People Portrayals in Online #MeToo Stories. The scores of people, and the graph of power.",
  "Martinez et al. (2022). doi:10.1371/journal.pone.0278604. Actions by gender.",
  "Sap et al. (2017), and Rashkin, Singh and Choi (2016). The connotation frames from which the model learned power, agency and the sentiment of verbs.",
  "Hamborg and Donnay's NewsMTSC. The sentences from which the model learned sentiment toward a person.",
];

const section = (title, ...content) => h("section", h("h3", title), content);
const list = (items) =>
  h(
    "ul",
    items.filter(Boolean).map((item) => h("li", item)),
  );
const pairs = (entries) =>
  h(
    "table.facts",
    entries.map(([name, value]) => h("tr", h("th", { scope: "row" }, name), h("td", value))),
  );

const SENTIMENT =
  "Sentiment is the writer's sentiment toward the person, as a model reads it at each mention, pronouns included.";

function meanings() {
  if (about.method === "paper")
    return [
      "This report follows Field et al. as published: each verb scores −1, 0 or 1, negation is ignored, only a verb's own subject and object count, and sentiment comes from verbs.",
    ];
  if (!about.inContext)
    return [
      SENTIMENT,
      "Power is what a verb implies of whoever does it and of whoever it is done to: in “she fired him”, she has it. Agency is whether the verb shows its subject as acting and deciding.",
      "An event is one person in one role of one verb. Negated events are left out. A score is the mean over a person's mentions or events, from −1 to 1.",
    ];
  return [
    SENTIMENT,
    "Power is whether a sentence shows someone in control or at others' mercy. Agency is whether it shows them acting by choice, or compelled or idle. A model reads both at each verb, state or noun that bears on them, in its context: “could not escape” is low power.",
    "A score is the mean over those, from −1 to 1. It leaves out what people say of themselves.",
    "An event is one person in one role of one verb. Counts of events and verbs take only what is said to have happened, and not what is alleged, possible or negated.",
  ];
}

const UNCERTAINTY = [
  "Intervals are 95% cluster-jackknife t intervals over documents or works or, within a single work, over its chapters, scenes or passages. Below five of those there is none.",
  "The score of women or of men is the mean over those people, and its interval allows for both people and documents. Below five people there is none.",
  "They cover the choice of texts, and leave out the model's own errors. A single verb's score is often wrong, and names can be split or merged wrongly: read the sentences before you quote a number.",
  "The findings state a gap between two people only if it holds after Bonferroni's correction for all pairs and scores. Gaps between genders, outlets and verbs must have a Benjamini–Hochberg q below 0.05, and the gap in presence a p below 0.05.",
  "A gap is no proof of bias. It may follow from what happened, and from which stories were collected.",
];

function options() {
  const filters = [...about.where, ...about.mentioning.map((name) => `mentioning ${name}`)];
  const yes = (flag) => (flag ? "yes" : "no");
  return pairs([
    ["Study", about.study],
    ["Text", `${counted(about.documents, "document")}, ${counted(about.words, "word")}`],
    ["Filters", filters.join("; ") || "none"],
    ["People", about.top > 0 ? `up to ${whole(about.top)} of the most mentioned` : "all who are named"],
    ["Method", about.method],
    ["Roles from", about.roles],
    [
      "Names join",
      { auto: "across news, and within each script or book", corpus: "across all documents", work: "within each work" }[
        about.cast
      ],
    ],
    [
      "Corrections",
      `${counted(about.aliases, "row")} in aliases.csv, ${whole(about.stated)} in people.csv, ` +
        `${whole(about.corrected)} in corrections.csv`,
    ],
    ["Copies kept", yes(about.keepDuplicates)],
    ["Other languages kept", yes(about.keepNonEnglish)],
    ["Boilerplate kept", yes(about.keepBoilerplate)],
    ["Model", `hash ${about.model}`],
    ["connote", `${about.analysedBy} for the analysis, ${about.version} for this report`],
  ]);
}

function sentencesNote() {
  const held = about.noText
    ? "This report leaves out all sentences and headlines, and gives only their documents and offsets."
    : "The sentences are their authors'. Mind their copyright before you pass this file on.";
  return `${held} Where the evidence for a number does not all fit, its list says so and is a random sample. Scores always come from all of the text.`;
}

export function methodsView() {
  // What the commands say of their own flags and rankings does not hold of the page.
  const notes = distinct(Object.values(tables).flatMap((table) => table.notes)).filter(
    (note) => !/^(Only the most|Each difference|Presence, as|Conduct, as|These are single)/.test(note),
  );
  const method = about.method === about.studyMethod ? [] : ["--method", about.method];
  const commands = [
    command("people", ["--top", String(about.top), ...method]),
    command("network", ["--top", String(Math.min(about.top || MOST_NODES, MOST_NODES)), ...method]),
    // A q-value depends on which scores are tested with it.
    command("compare", ["--group", "gender", "female", "male", "--dimension", DIMENSIONS.join(), ...method]),
    command("actions"),
  ];
  return h(
    "div.prose",
    h("h2", "Methods"),
    h(
      "p.lead",
      "The scores describe the text, not the person. They say how someone is written about, and nothing of what they are like or what they did.",
    ),
    section(
      "What is measured",
      list(meanings()),
      h(
        "p",
        "Gender comes from the pronouns and nouns that the text uses for someone, else from their first name, unless the study's people.csv states it.",
      ),
    ),
    section("How sure it is", list(UNCERTAINTY)),
    section("Options and model", options()),
    section(
      "Documents set aside",
      about.skipped.length === 0
        ? h("p", "None.")
        : [
            pairs(about.skipped.map(([reason, count]) => [reason, whole(count)])),
            h("p", "For the list: ", h("code", command("export", ["skipped"]))),
          ],
    ),
    notes.length > 0 && section("Notes on the tables", list(notes)),
    section("Sentences", h("p", sentencesNote())),
    section("The same numbers as tables", list(commands.map((line) => h("code", line)))),
    section("What to cite", list([`connote ${about.version}, with the model ${about.model}.`, ...CITATIONS])),
    licences(),
  );
}
