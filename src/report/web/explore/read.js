// One whole document, opened at a place.
import { link, note, setting } from "../page/address.js";
import { chooser, h } from "../page/dom.js";
import { articleLink } from "../page/sentence.js";
import { counted, shortened } from "../wording.js";
import { colourOf, readDocument, textElement } from "./annotated.js";
import { ask } from "./requests.js";
import { panelsOf } from "./spots.js";

const MOST_IN_KEY = 12;
const SCORES = [
  ["", "All"],
  ["doing", "Power and agency"],
  ["feeling", "Sentiment"],
  ["none", "None"],
];

export const readLink = (doc, at) => link("read", { doc, at });

/** The block at the top of the window, and how far above the window's edge it starts. */
function placeIn(text) {
  const block = [...text.children].find((element) => element.getBoundingClientRect().bottom > 0);
  return block && { start: Number(block.dataset.start), top: block.getBoundingClientRect().top };
}

/** A correction shows the same address anew, and the reader keeps their place. */
function placeToKeep() {
  const text = document.querySelector(".text");
  return text?.dataset.address === location.hash ? placeIn(text) : undefined;
}

function remember(text, settings) {
  note(settings);
  text.dataset.address = location.hash;
}

function controls(doc, { element, blockAt }) {
  const showScores = (scores) => {
    element.dataset.scores = scores;
    remember(element, { scores });
  };
  const sections = doc.sections.map(([start, title], at) => [
    String(start),
    shortened(title || `Section ${at + 1}`, 50),
  ]);
  return h(
    "div.controls.reading",
    sections.length > 1 &&
      chooser("Go to", [["0", "A chapter or scene…"], ...sections], "0", (start) =>
        blockAt(Number(start)).scrollIntoView(),
      ),
    chooser("Scores", SCORES, setting("scores"), showScores),
    h("span.note", "S is sentiment, P power and A agency."),
  );
}

export async function readView() {
  const doc = readDocument(await ask("document", { id: setting("doc") }));
  const target = setting("at") ? Number(setting("at")) : undefined;
  // A return to the document, or a reload, finds what was last clicked.
  const panels = panelsOf(doc, (at) => remember(text.element, { at }));
  const text = textElement(doc, target, panels);
  const kept = placeToKeep();
  Object.assign(text.element.dataset, { scores: setting("scores"), address: location.hash });
  const scroll = () => {
    if (!text.element.isConnected) return;
    if (kept) scrollBy(0, text.blockAt(kept.start).getBoundingClientRect().top - kept.top);
    else if (target != null) text.blockAt(target).querySelector(".target")?.scrollIntoView({ block: "center" });
  };
  addEventListener("shown", scroll, { once: true });
  const facts = [doc.outlet, doc.date, counted(doc.words, "word"), `id ${doc.id}`].filter(Boolean).join(" · ");
  const others = doc.persons.length - MOST_IN_KEY;
  return [
    h("p.back", h("a", { href: link("documents") }, "← All documents")),
    h("h2", doc.title || doc.id),
    h(
      "p.lead",
      facts,
      " ",
      articleLink(doc.link),
      h("br"),
      "Click a name, a speaker or a score for more, or to correct it.",
    ),
    h(
      "p.cast",
      doc.persons.slice(0, MOST_IN_KEY).map((person) => h(`span.mention.${colourOf(person)}`, person.name)),
      others > 0 && h("span.note", `${counted(others, "other")} share these colours.`),
    ),
    controls(doc, text),
    text.element,
  ];
}
