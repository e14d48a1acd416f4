import { source } from "../page/data.js";
import { h, later } from "../page/dom.js";
import { bySentence } from "../page/evidence.js";
import { sentenceItem } from "../page/sentence.js";
import { numberOf } from "../page/highlights.js";

const EXAMPLES = 3;

/** The first few sentences that mention someone, or that do so in just those words. */
export const examples = (id, words) =>
  later(source.sentences(numberOf(id, "mentions", words ? "name" : "all", words), "text", 0), ({ highlights }) =>
    h(
      "ol.sentences",
      [...bySentence(highlights).values()].slice(0, EXAMPLES).map((own) => sentenceItem(own)),
    ),
  );
