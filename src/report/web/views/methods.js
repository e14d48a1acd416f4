import { distinct } from "../answer.js";
import { command } from "../page/command.js";
import { about, filterNames, source } from "../page/data.js";
import { h, later, licences } from "../page/dom.js";
import { counted, partNote, whole } from "../wording.js";

const CITATIONS = [
  "For the scores of people and the graph of power: Field, A., Bhat, G., and Tsvetkov, Y. (2019). Contextual affective analysis: A case study of people portrayals in online #MeToo stories. Proceedings of the International AAAI Conference on Web and Social Media, 13.",
  "For actions by gender: Martinez, V. R., Somandepalli, K., and Narayanan, S. (2022). Boys don't cry (or kiss or dance): A computational linguistic lens into gendered actions in film. PLOS ONE, 17(12), e0278604. doi:10.1371/journal.pone.0278604",
  "For the frames of power and agency: Sap, M., Prasetio, M. C., Holtzman, A., Rashkin, H., and Choi, Y. (2017). Connotation frames of power and agency in modern films. Proceedings of the 2017 Conference on Empirical Methods in Natural Language Processing.",
  "For the sentiment of verbs: Rashkin, H., Singh, S., and Choi, Y. (2016). Connotation frames: A data-driven investigation. Proceedings of the 54th Annual Meeting of the Association for Computational Linguistics.",
  "For sentiment toward a person: Hamborg, F., and Donnay, K. (2021). NewsMTSC: (Multi-)target-dependent sentiment classification in news articles. Proceedings of the 16th Conference of the European Chapter of the Association for Computational Linguistics.",
];
const MOST_TITLES = 1000;
const TABLES = ["people", "levels", "periods", "descriptors", "powerEdges", "genders", "presence", "verbs"];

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
  "The findings call a gap between two people clear only if it holds after Bonferroni's correction for all pairs and scores. The highest or lowest is told apart from another after that correction for all the others. Gaps between genders, outlets and verbs must have a Benjamini–Hochberg q below 0.05, and those in presence and conduct a p below 0.05.",
  "A gap is no proof of bias. It may follow from what happened, and from which stories were collected.",
];

function options() {
  const yes = (flag) => (flag ? "yes" : "no");
  return pairs([
    ["Study", about.study],
    ["Text", `${counted(about.documents, "document")}, ${counted(about.words, "word")}`],
    ["Filters", filterNames().join("; ") || "none"],
    [
      "People",
      about.top > 0 && about.top < about.people
        ? `the ${whole(about.top)} most mentioned of ${whole(about.people)}`
        : `all ${whole(about.people)} who are named`,
    ],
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
      `${counted(about.aliases, "row")} in aliases.csv, ${whole(about.stated)} in people.csv, ${whole(about.corrected)} in corrections.csv`,
    ],
    ["Copies kept", yes(about.keepDuplicates)],
    ["Other languages kept", yes(about.keepNonEnglish)],
    ["Boilerplate kept", yes(about.keepBoilerplate)],
    ["Model", `hash ${about.model}`],
    ["connote", `${about.analysedBy} for the analysis, ${about.version} for this page`],
  ]);
}

function sentencesNote() {
  const held = about.noText
    ? "This report leaves out all sentences and headlines, and gives only their documents and offsets."
    : "The sentences are their authors'. Mind their copyright before you pass this file on.";
  return `${held} Where the evidence for a number does not all fit, its list says so and is a random sample. Scores always come from all of the text.`;
}

function notesSection(tables) {
  // What the commands say of their own flags and rankings does not hold of the page.
  const notes = distinct(tables.flatMap((table) => table.notes)).filter(
    (note) => !/^(Only the most|Each difference|Presence, as|Conduct, as|These are single)/.test(note),
  );
  return notes.length > 0 && section("Notes on the tables", list(notes));
}

function worksSection() {
  const titles = about.titles.slice(0, MOST_TITLES).sort((a, b) => a.title.localeCompare(b.title));
  const line = ({ work, title, words }) => `${title}${title === work ? "" : ` (${work})`}, ${counted(words, "word")}`;
  const cut = partNote(titles.length, about.titles.length, "works", "longest");
  return titles.length > 0 && section("The works", list(titles.map(line)), cut && h("p", cut));
}

export function methodsView() {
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
    worksSection(),
    section(
      "Documents set aside",
      about.skipped.length === 0
        ? h("p", "None.")
        : [
            pairs(about.skipped.map(([reason, count]) => [reason, whole(count)])),
            h("p", "For the list: ", h("code", command("export", ["skipped"]))),
          ],
    ),
    later(Promise.all((source.live ? ["people"] : TABLES).map((name) => source.table(name))), notesSection),
    !source.live && section("Sentences", h("p", sentencesNote())),
    section("What to cite", list([`connote ${about.version}, with the model ${about.model}.`, ...CITATIONS])),
    licences(),
  );
}
