// A document's text with its mentions, quotes and scores. It is cut into blocks, which are plain text until they come
// near the window, so that a novel opens at once.
import { distinct, groupBy } from "../answer.js";
import { h } from "../page/dom.js";
import { decimal } from "../wording.js";

// In code points.
const BLOCK = 2500;
const LONGEST_BLOCK = 6000;
const COLOURED = 12;

/** Blocks end with a line where they can, and each chapter or scene starts one. */
function blocksOf(letters, sections) {
  const starts = [0];
  const forced = new Set(sections.map(([start]) => start));
  for (let at = 1; at < letters.length; ++at) {
    const length = at - starts.at(-1);
    const [last, next] = [letters[at - 1], letters[at]];
    const breaks = (last === "\n" && next !== "\n" && length > BLOCK) || (last === " " && length > LONGEST_BLOCK);
    if (breaks || forced.has(at)) starts.push(at);
  }
  return starts.map((start, at) => ({ start, end: starts[at + 1] ?? letters.length }));
}

/** Where a file breaks its lines at a fixed width, a space takes the place of each such break, so offsets hold. */
function unwrapped(text) {
  const lines = text.split("\n");
  const isWrapped = lines.filter((line) => line.length > 120).length < lines.length / 50;
  return isWrapped ? text.replace(/(?<=[^\n]{55})\n(?=\S)|(?<=[^\n])\n(?=\p{Ll})/gu, " ") : text;
}

/** The document's spans as objects. People are ranked by their mentions, and the first get a colour each. */
export function readDocument({ text, people, mentions, quotes, scores, ...facts }) {
  const byId = new Map(people.map((person) => [person.id, { ...person, mentions: 0 }]));
  const spots = mentions.map(([start, end, head, id]) => ({ start, end, head, person: byId.get(id) }));
  for (const { person, head } of spots) Object.assign(person, { mentions: person.mentions + 1, at: person.at ?? head });
  const cast = [...byId.values()].sort((a, b) => b.named - a.named || b.mentions - a.mentions);
  const persons = cast.filter(({ type, named }) => type === "person" && named);
  persons.forEach((person, rank) => (person.colour = `c${rank % COLOURED}`));
  return {
    ...facts,
    letters: [...unwrapped(text)],
    cast,
    persons,
    mentions: spots,
    quotes: quotes.map(([start, end, id, kind]) => ({ start, end, kind, person: byId.get(id) })),
    scores: scores.map(([start, end, id, dimension, score, voice, status]) => ({
      ...{ start, end, dimension, score, voice, status },
      person: byId.get(id),
    })),
  };
}

export const colourOf = (person) => person?.colour ?? (person?.type === "person" ? "unnamed" : "thing");

const innermost = (spans, start, end) =>
  spans.filter((span) => span.start <= start && end <= span.end).sort((a, b) => a.end - a.start - (b.end - b.start))[0];

/** The style sheet prints its label, so that copying and finding see only the document's own text. */
const tag = (selector, label, description, onclick) =>
  h(selector, { type: "button", "data-label": label, "aria-label": description, title: description, onclick });

/** One for each person whom the words that end here score. */
function scoreTags(scores, open) {
  return [...groupBy(scores, ({ person }) => person)].map(([person, own]) => {
    const label = own.map(({ dimension, score }) => `${dimension[0].toUpperCase()} ${decimal(score, 1)}`).join(" ");
    const description = `${person.name}: ${own.map(({ dimension, score }) => `${dimension} ${decimal(score)}`).join(", ")}`;
    const kinds = [
      colourOf(person),
      own[0].dimension === "sentiment" ? "feeling" : "doing",
      own[0].voice === "self" && "own",
    ];
    return tag(`button.scored.${kinds.filter(Boolean).join(".")}`, label, description, () => open.scores(own));
  });
}

function speakerTag(quote, open) {
  const name = quote.person?.name ?? "unknown speaker";
  return tag(`button.speaker.${colourOf(quote.person)}`, name, `Said by ${name}`, () => open.quote(quote));
}

function piece(text, { mention, quote, word, isTarget }, open) {
  const classes = [quote && `said.${quote.kind}`, word && "verb", isTarget && "target"].filter(Boolean);
  if (!mention) return classes.length > 0 ? h(`span.${classes.join(".")}`, text) : text;
  const { person } = mention;
  const onkeydown = ({ key }) => key === "Enter" && open.mention(mention);
  const onclick = () => getSelection().isCollapsed && open.mention(mention);
  const attributes = { role: "button", tabindex: 0, title: person.name, "data-person": person.id, onclick, onkeydown };
  return h(["span.mention", colourOf(person), ...classes].join("."), attributes, text);
}

function annotated(doc, block, target, open) {
  const within = (spans) => spans.filter(({ start, end }) => start < block.end && end > block.start);
  const [mentions, quotes] = [doc.mentions, doc.quotes].map(within);
  // Those of places and organisations would crowd the text.
  const scores = within(doc.scores).filter(({ person, start }) => person.type === "person" || start === target);
  const words = scores.filter(({ dimension }) => dimension !== "sentiment");
  const ends = [...mentions, ...quotes, ...scores].flatMap(({ start, end }) => [start, end]);
  const cuts = distinct([block.start, ...ends, block.end])
    .filter((at) => at >= block.start && at <= block.end)
    .sort((a, b) => a - b);
  return cuts.slice(1).map((end, at) => {
    const start = cuts[at];
    const [mention, quote, word] = [mentions, quotes, words].map((spans) => innermost(spans, start, end));
    const isTarget = target != null && start <= target && target < end;
    return [
      quotes.filter((one) => one.start === start).map((one) => speakerTag(one, open)),
      piece(doc.letters.slice(start, end).join(""), { mention, quote, word, isTarget }, open),
      scoreTags(
        scores.filter((one) => one.end === end),
        open,
      ),
    ];
  });
}

/** `target` is an offset to mark. `open` has what a click on a `mention`, a `quote` or some `scores` does. */
export function textElement(doc, target, open) {
  const blocks = new Map(
    blocksOf(doc.letters, doc.sections).map((block) => {
      const element = h("div.block", { "data-start": block.start }, doc.letters.slice(block.start, block.end).join(""));
      return [element, block];
    }),
  );
  const annotate = (element) => {
    observer.unobserve(element);
    if (element.classList.contains("annotated")) return;
    element.replaceChildren(...h("div", annotated(doc, blocks.get(element), target, open)).childNodes);
    element.classList.add("annotated");
  };
  const near = (entries) => entries.forEach((entry) => entry.isIntersecting && annotate(entry.target));
  const observer = new IntersectionObserver(near, { rootMargin: "1500px 0px" });
  const elements = [...blocks.keys()];
  elements.forEach((element) => observer.observe(element));
  /** The block that holds an offset, with its neighbours ready so that it stays where it is scrolled to. */
  const blockAt = (offset) => {
    const at = Math.max(
      0,
      elements.findLastIndex((element) => blocks.get(element).start <= offset),
    );
    elements.slice(Math.max(0, at - 2), at + 3).forEach(annotate);
    return elements[at];
  };
  return { element: h(`div.text.${doc.kind}`, elements), blockAt };
}
