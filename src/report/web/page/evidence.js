// The dialog that lists the sentences behind a number.
import { counted, decimal, whole } from "../wording.js";
import { evidenceCommand } from "./command.js";
import { DIMENSIONS, about } from "./data.js";
import { button, chooser, h, readJson } from "./dom.js";

const PAGE = 40;
const UNITS = { mentions: "mention", descriptors: "use", events: "event" };
const ORDERS = new Map([
  [
    "text",
    [
      "Order of the text",
      (a, b) =>
        !a.date - !b.date ||
        a.date.localeCompare(b.date) ||
        a.id.localeCompare(b.id, "en", { numeric: true }) ||
        a.start - b.start,
    ],
  ],
  ["highest", ["Highest score first", (a, b) => b.score - a.score]],
  ["lowest", ["Lowest score first", (a, b) => a.score - b.score]],
]);

// Most of the file, and so read only when it is first needed.
let store;

/** A number, as the sample knows it: report/sample.h lists the facets. */
export const numberOf = (who, dimension, facet = "all", value = "") => ({
  who: String(who),
  dimension,
  facet,
  value: String(value),
});

export function numberNamed(key) {
  const [who, dimension, facet, ...value] = key.split("|");
  return numberOf(who, dimension, facet, value.join("|"));
}

function sightingAt(position) {
  const [sentence, person, lemma, score, standing, ...marks] = store.sightings[position];
  const [source, start, text, section] = store.sentences[sentence];
  const [id, title, outlet, date] = store.documents[source];
  const { labels } = store;
  return {
    id,
    title,
    date,
    start,
    text,
    score,
    marks,
    outlet: labels[outlet],
    section: labels[section],
    person: labels[person],
    lemma: labels[lemma],
    standing: labels[standing],
  };
}

/** The sentence with its person and its verb marked. Offsets count code points. */
function marked({ text, marks: [mentionStart, mentionEnd, wordStart, wordEnd] }) {
  const letters = [...text];
  const cuts = [...new Set([0, mentionStart, mentionEnd, wordStart, wordEnd, letters.length])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, at) => {
    const start = cuts[at];
    const piece = letters.slice(start, end).join("");
    if (start >= wordStart && end <= wordEnd) return h("mark.word", piece);
    return start >= mentionStart && end <= mentionEnd ? h("mark.person", piece) : piece;
  });
}

function item(sighting, { scored, named }) {
  const { id, title, outlet, date, section, person, lemma, start, score, standing } = sighting;
  const place = about.documents > 1 ? [outlet, date, title || id] : [];
  const source = [named && person, standing, ...place, section].filter(Boolean).join(" · ");
  const text = about.noText
    ? [h("mark.person", person), lemma && [" ", h("mark.word", lemma)], ` in ${id}, at character ${whole(start)}`]
    : marked(sighting);
  return h(
    "li",
    scored && h(`span.value.${score < 0 ? "below" : "above"}`, decimal(score)),
    h("div", h("p.sentence", text), source && h("p.source", source)),
  );
}

function unitOfScore(dimension) {
  if (dimension === "sentiment" && about.method !== "paper") return "mention";
  return about.inContext ? "scored word" : "event";
}

function summary(number, shown, total) {
  const unit = UNITS[number.dimension] ?? unitOfScore(number.dimension);
  if (shown === total)
    return h("p.extent", total === 1 ? `The one ${unit} behind it.` : `All ${counted(total, unit)} behind it.`);
  const line = evidenceCommand(number);
  const held = shown > 0 ? `A random sample of ${whole(shown)} of the` : "This file has no room for the";
  return h(
    "p.extent",
    h("strong", `${held} ${counted(total, unit)} behind it.`),
    line && [" For all of them: ", h("code", line)],
  );
}

function listing(number) {
  const [total = 0, ...positions] =
    store.numbers[[number.who, number.dimension, number.facet, number.value].join("|")] ?? [];
  if (total === 0) return [h("p.extent", "There is none.")];
  const sightings = positions.map(sightingAt);
  const kind = { scored: DIMENSIONS.includes(number.dimension), named: !/^\d+$/.test(number.who) };
  const list = h("ol.sentences");
  const more = button("Show more", () => extend().focus(), { class: "more" });
  const extend = () => {
    const added = sightings.slice(list.children.length, list.children.length + PAGE).map((one) => item(one, kind));
    list.append(...added);
    more.hidden = list.children.length === sightings.length;
    added[0]?.setAttribute("tabindex", -1);
    return added[0];
  };
  const sortBy = (order) => {
    sightings.sort(ORDERS.get(order)[1]);
    list.replaceChildren();
    extend();
  };
  sortBy("text");
  const orders = [...ORDERS].map(([value, [label]]) => [value, label]);
  const key = about.noText
    ? h("span.note", "This report leaves out the text.")
    : h("span.note", h("mark.person", "person"), " ", h("mark.word", "verb or descriptor"));
  return [
    summary(number, sightings.length, total),
    h("div.controls", kind.scored && chooser("Sort", orders, "text", sortBy), key),
    list,
    more,
  ];
}

/** Opens the dialog. Each of `sides` is [name, number], and several get a button each. */
export function showEvidence(title, detail, sides) {
  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", () => showEvidence(title, detail, sides));
    return;
  }
  store ??= readJson("sentences");
  const body = h("div");
  const choose = (chosen) => {
    tabs.forEach((tab, at) => tab.setAttribute("aria-pressed", at === chosen));
    body.replaceChildren(...listing(sides[chosen][1]));
  };
  const tabs = sides.map(([name], at) => button(name, () => choose(at)));
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => event.target === dialog && dialog.close(),
    },
    h(
      "header",
      h("div", h("h2", title), detail && h("p.note", detail)),
      button("Close", () => dialog.close()),
    ),
    h("div.scrolled", { tabindex: 0 }, sides.length > 1 && h("div.tabs", tabs), body),
  );
  choose(0);
  document.body.append(dialog);
  dialog.showModal();
}

/** What a click on a chart's point does to show that. */
export const evidenceAction = (title, detail, sides) => ({
  hint: "Click for the sentences",
  run: () => showEvidence(title, detail, sides),
});
