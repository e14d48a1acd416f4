// One sentence of a list, with all that is observed in it.
import { distinct } from "../answer.js";
import { decimal, whole } from "../wording.js";
import { about, source } from "./data.js";
import { h, linkButton } from "./dom.js";

const MARKS = ["word", "mention", "other"];
const CLASSES = { word: "mark.word", mention: "mark.person", other: "mark.other" };

export const scoreElement = (score) => h(`span.value.${score < 0 ? "below" : "above"}`, decimal(score));

/** The sentence with its people and its verbs marked. Offsets count code points. */
function marked(highlights) {
  const letters = [...highlights[0].text];
  const ends = highlights.flatMap((one) => MARKS.flatMap((kind) => one[kind]));
  const cuts = distinct([0, ...ends, letters.length]).sort((a, b) => a - b);
  return cuts.slice(1).map((end, at) => {
    const piece = letters.slice(cuts[at], end).join("");
    const kind = MARKS.find((kind) => highlights.some((one) => one[kind][0] <= cuts[at] && end <= one[kind][1]));
    return kind ? h(CLASSES[kind], piece) : piece;
  });
}

const withoutText = ([{ person, id, start }], lemmas) => [
  h("mark.person", person),
  lemmas.map((lemma) => [" ", h("mark.word", lemma)]),
  ` in ${id}, at character ${whole(start)}`,
];

/** Only an address on the web becomes a link. */
export const articleLink = (url) =>
  /^https?:\/\//i.test(url) && h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, "Article ↗");

const startOf = ({ start, word, mention }) => start + (word[0] < word[1] ? word[0] : mention[0]);

/** The highlights share their sentence. Their scores stand beside it, in the order of its words. */
export function sentenceItem(given, { scored, named } = {}) {
  const highlights = [...given].sort((a, b) => startOf(a) - startOf(b));
  const [{ id, title, outlet, date, url, section, before, after }] = highlights;
  const each = (field) => distinct(highlights.map((one) => one[field]).filter(Boolean));
  const place = about.documents > 1 ? [outlet, date, title, `id ${id}`] : [];
  const facts = [named && each("person").join(", "), each("standing").join("; "), ...place, section].filter(Boolean);
  const around = [before && `${before} `, after && ` ${after}`].map((text) => h("span.around", { hidden: true }, text));
  const toggle = ({ target }) => {
    around.forEach((span) => (span.hidden = !span.hidden));
    target.setAttribute("aria-expanded", !around[0].hidden);
  };
  const text = about.noText ? withoutText(highlights, each("lemma")) : [around[0], marked(highlights), around[1]];
  const links = [
    (before || after) && linkButton("Context", toggle),
    source.readLink && h("a", { href: source.readLink(id, startOf(highlights[0])) }, "Read"),
    articleLink(url),
  ];
  return h(
    "li",
    scored &&
      h(
        "div.values",
        highlights.map(({ score }) => scoreElement(score)),
      ),
    h("div", h("p.sentence", text), h("p.source", facts.join(" · "), h("span.ways", links))),
  );
}
