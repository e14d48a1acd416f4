"""Adds verbs.txt to a model folder: how often the training text uses each verb, and in which irregular forms."""

import argparse
import re
from collections import Counter
from pathlib import Path

import labels
import wordnet

from text import Corpus

NEW_VERB_USES = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("taught", type=Path, help="the output of teach.py")
    parser.add_argument("data", type=Path, help="the folder that holds oewn")
    arguments = parser.parse_args()
    corpus = Corpus.load(arguments.taught)
    uses = Counter(
        (labels.fold(text.words[at]), int(text["lemma"][at]), labels.FORMS[text["form"][at]])
        for text in corpus.texts
        if not text.held_out
        for at in (text["word_class"] == labels.VERB).nonzero()[0].tolist()
    )
    lemmas: Counter[str] = Counter()
    words: Counter[str] = Counter()
    infinitives: Counter[str] = Counter()
    for (word, rule, form), count in uses.items():
        lemmas[labels.apply_rule(word, corpus.lemma_rules[rule])] += count
        words[word] += count
        infinitives[word] += count * (form == "VB")
    forms: dict[str, set[str]] = {}
    for verb, entry in wordnet.load(arguments.data, "entries-*.yaml").items():
        for sense in (sense for kind, sense in entry.items() if kind[0] == "v" and re.fullmatch("[a-z]+", verb)):
            forms.setdefault(verb, set()).update(form for form in sense.get("form", []) if words[form])
    irregular = set().union(*forms.values())
    for word, count in infinitives.items():
        if count >= NEW_VERB_USES and re.fullmatch("[a-z]{4,}", word) and word not in irregular:
            forms.setdefault(word, set())
    lines = (" ".join([verb, str(lemmas[verb]), *sorted(forms[verb])]) + "\n" for verb in sorted(forms))
    (arguments.model / "verbs.txt").write_text("".join(lines))


if __name__ == "__main__":
    main()
