"""Step 1: gathers the labelled sets and the unlabelled text into one corpus."""

import argparse
from collections import Counter
from pathlib import Path

import corpora
import first_names
import labels
import treebanks
import weights
import wordnet
from segmenter import Segmenter

from text import Corpus, Text

LEMMA_RULES = 384


def commonest_lemma_rules(texts: list[Text]) -> list[labels.LemmaRule]:
    counts = Counter(
        labels.lemma_rule(text.words[at], lemma)
        for text in texts
        if not text.held_out
        for at, lemma in text.lemmas.items()
    )
    return [rule for rule, _ in counts.most_common(LEMMA_RULES)]


def label_lemmas(texts: list[Text], rules: list[labels.LemmaRule]) -> None:
    index = {rule: at for at, rule in enumerate(rules)}
    for text in texts:
        for at, lemma in text.lemmas.items():
            text["lemma"][at] = index.get(labels.lemma_rule(text.words[at], lemma), labels.UNKNOWN)
        text.lemmas = {}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the data folder, with labelled/ and news/")
    parser.add_argument("data", type=Path, help="where its train/ archives are unpacked")
    parser.add_argument("output", type=Path)
    parser.add_argument("--segmenter", type=Path, required=True, help="the connote-segment program")
    parser.add_argument("--unlabelled", type=Path, nargs="*", default=[], help="folders of openly licensed .txt")
    parser.add_argument("--model", type=Path, help="the model folder that training will continue from")
    arguments = parser.parse_args()
    data, segment = arguments.data, Segmenter(arguments.segmenter)

    texts = [*treebanks.ewt(data, "train"), *treebanks.ewt(data, "dev"), *treebanks.gum(data)]
    texts += [*corpora.novels(data, "train"), *corpora.novels(data, "dev"), *corpora.wikigold(data)]
    texts += [*corpora.gap(data, segment), *corpora.newsmtsc(arguments.shared, segment)]
    names = first_names.births(data)
    common = [name for name, counts in names.items() if sum(counts) > 5000]
    surnames = sorted({t.words[s.end - 1] for t in texts if t.source == "gap" for s in t.spans if s.end > s.start + 1})
    texts += wordnet.made_up_sentences(data, common, [name for name in surnames if name.istitle()])
    texts += segment("wordnet", wordnet.examples(data)) + corpora.wikinews(arguments.shared, segment)
    for folder in arguments.unlabelled:
        texts += corpora.unlabelled(folder, segment)
    rules = weights.lemma_rules(arguments.model) if arguments.model else commonest_lemma_rules(texts)
    label_lemmas(texts, rules)
    Corpus(texts, rules, set(wordnet.verbs(data)), names).save(arguments.output)

    sizes: Counter[str] = Counter()
    for text in texts:
        sizes[text.source + " (held out)" * text.held_out] += len(text.words)
    print(dict(sizes))


if __name__ == "__main__":
    main()
