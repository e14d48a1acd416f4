"""Step 2: trains a large teacher on the labelled sets, and has it fill in every missing label."""

import argparse
from pathlib import Path

import labels
import numpy as np
from batches import Packer
from fitting import DEVICE, Schedule, fit
from losses import all_losses
from network import Network
from predicting import development_scores, predict
from sampling import Mix, Stream
from transformers import AutoModel, AutoTokenizer

from text import ROWS, Corpus, Span, Text

TREES = {"ewt": 1.0, "gum": 1.3, "wikigold": 0.7}
ALL_LABELLED = TREES | {"litbank": 1.3, "gap": 0.5, "newsmtsc": 0.5, "made-up": 0.04}
WINDOW = 320
BATCH_WORDS = 5000
CC, CONJ, COP, PUNCT = (labels.RELATIONS.index(name) for name in ("cc", "conj", "cop", "punct"))
NOUN = labels.WORD_CLASSES.index("NOUN")


def head_word(span: Span, tree: Text) -> int:
    """The top of a span. A coordination is headed by its "and", which sets it apart from its first member."""
    heads, relations, words = tree.heads(), tree["relation"], range(span.start, span.end)
    tops = [at for at in words if heads[at] not in words or heads[at] == at] or [span.start]
    top = max(tops, key=lambda at: (relations[at] != PUNCT, sum(heads[word] == at for word in words), at))
    members = [at for at in words if heads[at] == top and relations[at] == CONJ]
    joiners = [at for at in words if relations[at] == CC and heads[at] in members and tree["name"][at] <= 0]
    return joiners[-1] if joiners and span.sentiment < 0 else top


def anchor(text: Text, guess: Text) -> None:
    """Moves the labels of spans onto their head words. Where two share a head the shorter one has it."""
    tree = guess
    if text["head"].min() >= 0:
        tree["head"][:], tree["relation"][:] = text["head"], text["relation"]
    predicates = set(tree.heads()[tree["relation"] == COP].tolist())
    for span in sorted(text.spans, key=lambda span: span.start - span.end):
        if span.end > span.start:
            at = head_word(span, tree)
            text["mention"][at] = span.type if span.type >= 0 else guess["mention"][at] or 1
            # The corpora disagree on whether "a doctor" in "she is a doctor" is a mention of her.
            is_predicate = at in predicates and tree["word_class"][at] == NOUN and span.cluster >= 0
            text["cluster"][at] = 10000 + at if is_predicate else span.cluster
            if span.sentiment >= 0:
                text.labels[-3:, at] = 100 * (np.arange(3) == span.sentiment)
    text.spans = []


def mend_verb_lemmas(guess: Text, corpus: Corpus, rules: dict[labels.LemmaRule, int]) -> None:
    """Prefers a verb that WordNet knows, where one is a letter away: "censure" to "censur"."""
    for at in (guess["word_class"] == labels.VERB).nonzero()[0].tolist():
        word = guess.words[at]
        lemma = labels.apply_rule(word, corpus.lemma_rules[guess["lemma"][at]])
        if lemma not in corpus.verbs:
            options = [option for option in (lemma + "e", lemma[:-1], lemma + lemma[-1:]) if option in corpus.verbs]
            if options:
                guess["lemma"][at] = rules.get(labels.lemma_rule(word, options[0]), guess["lemma"][at])


def fill(text: Text, guess: Text) -> None:
    """Takes the teacher's label wherever the text has none."""
    open_verbs = text["roles_known"][guess.roles[:, 0]] < 0
    text.roles = np.unique(np.concatenate([text.roles, guess.roles[open_verbs]]), axis=0)
    clusters = text["cluster"].copy()
    if text.source == "gap":
        # Only three mentions are labelled, and the teacher has learned those.
        text["cluster"][:] = labels.UNKNOWN
    text.labels = np.where(text.labels >= 0, text.labels, guess.labels)
    if text.source in ("gum", "litbank"):
        text.labels[ROWS.index("cluster")] = clusters


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prepared", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--teacher", default="FacebookAI/roberta-large")
    parser.add_argument("--steps", type=int, default=2400)
    arguments = parser.parse_args()
    corpus = Corpus.load(arguments.prepared)
    packer = Packer(AutoTokenizer.from_pretrained(arguments.teacher), WINDOW)
    encoder = AutoModel.from_pretrained(arguments.teacher, add_pooling_layer=False).float()
    network = Network(encoder, len(corpus.lemma_rules), width=2).to(DEVICE)

    def train(weights: dict[str, float], steps: int) -> None:
        stream = Stream(corpus, packer, Mix(weights, BATCH_WORDS))
        fit(network, stream, Schedule(steps, 3.5e-5, 7e-4), lambda batch, _: all_losses(network, batch, None))

    # Mentions are labelled at their head words, so the teacher learns to parse first.
    train(TREES, arguments.steps // 6)
    for text, guess in list(predict(network, [text for text in corpus.texts if text.spans], packer)):
        anchor(text, guess)
    train(ALL_LABELLED, arguments.steps - arguments.steps // 6)
    print(development_scores(network, corpus.texts, packer), flush=True)

    rules = {rule: at for at, rule in enumerate(corpus.lemma_rules)}
    for text, guess in predict(network, [text for text in corpus.texts if not text.held_out], packer):
        mend_verb_lemmas(guess, corpus, rules)
        fill(text, guess)
    corpus.save(arguments.output)


if __name__ == "__main__":
    main()
