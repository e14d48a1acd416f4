"""Step 2: trains a large teacher on the labelled sets, and has it fill in every missing label."""

import argparse
from pathlib import Path

import labels
import numpy as np
from anchoring import anchor
from batches import Packer
from fitting import DEVICE, Schedule, fit
from losses import all_losses
from network import Network
from predicting import development_scores, predict
from sampling import Mix, Stream
from transformers import AutoModel, AutoTokenizer

from text import ROWS, Corpus, Text

TREES = {"ewt": 1.0, "gum": 1.3, "wikigold": 0.7}
ALL_LABELLED = TREES | {"litbank": 1.3, "gap": 0.5, "newsmtsc": 0.5, "made-up": 0.04}
WINDOW = 320
BATCH_WORDS = 5000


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
    parser.add_argument("--steps", type=int, default=1900)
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
