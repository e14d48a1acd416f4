// The panels for one mention, one quote and one scored word of a document, with the corrections of each.
import { personLink } from "../page/address.js";
import { button, chooser, h } from "../page/dom.js";
import { openPanel } from "../page/panel.js";
import { isCalled, personPicker } from "../page/picker.js";
import { scoreElement } from "../page/sentence.js";
import { counted, shortened } from "../wording.js";
import { aliasRow, change } from "./changes.js";
import { ask, study } from "./requests.js";

// In code points.
const AROUND = 160;
const MOST_OFFERED = 8;

const wordsOf = (doc, { start, end }) => doc.letters.slice(start, end).join("");

function excerpt(doc, { start, end }) {
  const [before, after] = [Math.max(0, start - AROUND), end + AROUND];
  return h(
    "p.sentence.excerpt",
    (before > 0 ? "…" : "") + wordsOf(doc, { start: before, end: start }),
    h("mark.person", shortened(wordsOf(doc, { start, end }), 600)),
    wordsOf(doc, { start: end, end: after }) + (after < doc.letters.length ? "…" : ""),
  );
}

const pageLink = (person) =>
  person?.named && h("p", h("a", { href: personLink(person.id) }, `The page of ${person.name}`));

/** The document's own people come first, then others of the study, then someone new by the name that is typed. */
function whoPicker(doc, label, now, pick) {
  const find = async (text) => {
    const own = doc.cast.filter((one) => one !== now && (text ? isCalled(one.name, text) : one.type === "person"));
    const others = text
      ? (await ask("find", { text, cast: doc.cast.find(({ named, work }) => named && work)?.work ?? "" })).people
      : [];
    const found = [
      ...own.map((one) => ({ ...one, work: "", note: "in this document" })),
      ...others.filter(({ id }) => !doc.cast.some((one) => one.id === id)),
    ];
    const isNew = text && !found.some(({ name }) => name.toLowerCase() === text.toLowerCase());
    const people = [
      ...found.slice(0, MOST_OFFERED),
      ...(isNew ? [{ name: text, named: true, note: "someone new" }] : []),
    ];
    return { people, total: found.length + (isNew ? 1 : 0) };
  };
  return personPicker(label, find, pick, { open: true });
}

/** Someone without a name is known by a mention of them. */
const entityOf = (person) => (person.named ? person.name : `at ${person.at}`);

const spotRow = (doc, { start, end }, kind, entity = "") => ({
  file: "corrections.csv",
  add: { doc_id: doc.id, start: String(start), end: String(end), change: kind, entity },
});

function scoreList(scores) {
  const standing = ({ voice, status }) =>
    [
      status !== "happened" && status,
      voice === "self" && "in their own words, which scores leave out",
      voice === "other" && "in someone else's words",
    ]
      .filter(Boolean)
      .join(", ");
  const item = (one) =>
    h(
      "li",
      scoreElement(one.score),
      h("div", `The ${one.dimension} of ${one.person.name}`, h("p.source", standing(one))),
    );
  return scores.length > 0 && h("ol.sentences", scores.map(item));
}

function mentionTools(doc, mention) {
  const { person } = mention;
  const words = shortened(wordsOf(doc, mention), 40);
  let reach = "one";
  const pick = (other) =>
    reach === "one"
      ? change(`That “${words}” is now ${other.name}.`, spotRow(doc, mention, "mention", entityOf(other)))
      : change(`In this document, ${person.name} is now ${other.name}.`, aliasRow(person.name, other.name, doc.id));
  const reaches = [
    ["one", "Only this mention"],
    ["all", `All ${counted(person.mentions, "mention")} of them in this document`],
  ];
  const drop = () => change(`That “${words}” is dropped.`, spotRow(doc, mention, "drop mention"));
  return [
    h("h3", "If it is someone else"),
    h(
      "div.controls",
      person.named && person.mentions > 1 && chooser("Change", reaches, reach, (value) => (reach = value)),
      button("Drop this mention", drop),
    ),
    whoPicker(doc, "Who it is", person, pick),
  ];
}

function quoteTools(doc, quote) {
  const set = (description, kind, entity) => change(description, spotRow(doc, quote, kind, entity));
  return [
    h("h3", "If someone else says it"),
    h(
      "div.controls",
      quote.person && button("The speaker is not known", () => set("That quote now has no known speaker.", "speaker")),
      button("This is no quote", () => set("That quote is dropped.", "drop quote")),
    ),
    whoPicker(doc, "Who says it", quote.person, (other) =>
      set(`That quote is now said by ${other.name}.`, "speaker", entityOf(other)),
    ),
  ];
}

/** What annotated.js calls on a click. Each first tells `onOpen` its offset. */
export const panelsOf = (doc, onOpen) => ({
  mention(mention) {
    const { person, start, end } = mention;
    onOpen(start);
    const scores = doc.scores.filter((one) => one.start === start && one.end === end);
    openPanel(person.name, `${counted(person.mentions, "mention")} in this document`, [
      excerpt(doc, mention),
      scoreList(scores),
      pageLink(person),
      study.writable && mentionTools(doc, mention),
    ]);
  },
  quote(quote) {
    onOpen(quote.start);
    openPanel(
      `Said by ${quote.person?.name ?? "someone unknown"}`,
      quote.kind === "direct" ? "Direct speech" : "Reported speech",
      [excerpt(doc, quote), pageLink(quote.person), study.writable && quoteTools(doc, quote)],
    );
  },
  scores(scores) {
    onOpen(scores[0].start);
    openPanel(
      `“${shortened(wordsOf(doc, scores[0]), 40)}”`,
      "If it is about someone else, correct the mention that it goes with.",
      [excerpt(doc, scores[0]), scoreList(scores), pageLink(scores[0].person)],
    );
  },
});
