// The panel that lists the sentences behind a number.
import { groupBy } from "../answer.js";
import { counted, whole } from "../wording.js";
import { evidenceCommand } from "./command.js";
import { DIMENSIONS, about, source } from "./data.js";
import { button, chooser, h, later } from "./dom.js";
import { openPanel } from "./panel.js";
import { sentenceItem } from "./sentence.js";

const UNITS = { mentions: "mention", descriptors: "use", events: "event", quoted_words: "quote" };
const ORDERS = [
  ["text", "Order of the text"],
  ["highest", "Highest score first"],
  ["lowest", "Lowest score first"],
];

export const bySentence = (highlights) => groupBy(highlights, ({ id, start }) => `${start} ${id}`);

function unitOfScore(dimension) {
  if (dimension === "sentiment" && about.method !== "paper") return "mention";
  return about.inContext ? "scored word" : "event";
}

function summary(number, { held, total }) {
  const unit = UNITS[number.dimension] ?? unitOfScore(number.dimension);
  const line = evidenceCommand(number);
  if (held === total) {
    const all = total === 1 ? `The one ${unit} behind it.` : `All ${counted(total, unit)} behind it.`;
    return [h("p.extent", all), line && h("p.command", h("code", line))];
  }
  const some = held > 0 ? `A random sample of ${whole(held)} of the` : "This file has no room for the";
  return h(
    "p.extent",
    h("strong", `${some} ${counted(total, unit)} behind it.`),
    line && [" For all of them: ", h("code", line)],
  );
}

/** A list that grows a page at a time. A sentence stays one item, however many of its words are scored. */
function growingList(number, order, first, kind) {
  const list = h("ol.sentences");
  const seen = [];
  const items = new Map();
  const add = ({ highlights, held }) => {
    seen.push(...highlights);
    const all = bySentence(seen);
    const added = [...bySentence(highlights).keys()].map((key) => {
      const item = sentenceItem(all.get(key), kind);
      if (items.has(key)) items.get(key).replaceWith(item);
      else list.append(item);
      return items.set(key, item).get(key);
    });
    more.hidden = seen.length >= held;
    more.disabled = false;
    added[0]?.setAttribute("tabindex", -1);
    return added[0];
  };
  const extend = () => {
    more.disabled = true;
    const page = source.sentences(number, order, seen.length);
    list.after(later(page, (next) => add(next)?.focus()));
  };
  const more = button("Show more", extend, { class: "more" });
  add(first);
  return [list, more];
}

function legend({ facet, dimension }) {
  if (about.noText) return h("span.note", "This report leaves out the text.");
  if (dimension === "quoted_words") return h("span.note", h("mark.person", "what they say"));
  const other = facet === "toward" && [" ", h("mark.other", "the one acted on")];
  return h("span.note", h("mark.person", "person"), " ", h("mark.word", "verb or descriptor"), other);
}

function listing(number) {
  const kind = { scored: DIMENSIONS.includes(number.dimension), named: !/^\d+$/.test(number.who) };
  const holder = h("div");
  const sortBy = (order) =>
    holder.replaceChildren(later(source.sentences(number, order, 0), (page) => growingList(number, order, page, kind)));
  return later(source.sentences(number, "text", 0), (page) => {
    if (page.total === 0) return h("p.extent", "There is none.");
    holder.append(...growingList(number, "text", page, kind));
    return [
      summary(number, page),
      h("div.controls", kind.scored && chooser("Sort", ORDERS, "text", sortBy), legend(number)),
      holder,
    ];
  });
}

/** Opens the panel. Each of `sides` is [name, number], and several get a button each. */
export function showEvidence(title, detail, sides) {
  const body = h("div");
  const choose = (chosen) => {
    tabs.forEach((tab, at) => tab.setAttribute("aria-pressed", at === chosen));
    body.replaceChildren(listing(sides[chosen][1]));
  };
  const tabs = sides.map(([name], at) => button(name, () => choose(at)));
  choose(0);
  openPanel(title, detail, [sides.length > 1 && h("div.tabs", tabs), body], { evidence: [title, detail, sides] });
}

/** After Back from a document, the list that led there is open again. */
export function reopenEvidence() {
  const evidence = history.state?.panel?.evidence;
  if (evidence) showEvidence(...evidence);
}

/** What a click on a chart's point does to show that. */
export const evidenceAction = (title, detail, sides) => ({
  hint: "Click for the sentences",
  run: () => showEvidence(title, detail, sides),
});
