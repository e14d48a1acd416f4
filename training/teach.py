"""Step 2: has a teacher fill in every missing label. It is a model folder, or a large encoder that is trained here."""

import argparse
from pathlib import Path

import labels
import numpy as np
import weights
from anchoring import anchor
from batches import Packer
from fitting import DEVICE, Schedule, fit, in_workers
from losses import all_losses
from network import Network
from predicting import development_scores, predict
from sampling import Mix, Stream
from transformers import AutoModel, AutoTokenizer, BertTokenizer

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


def anchor_spans(network: Network, corpus: Corpus, packer: Packer) -> None:
    for text, guess in list(predict(network, [text for text in corpus.texts if text.spans], packer)):
        anchor(text, guess)


def trained_teacher(name: str, corpus: Corpus, steps: int) -> tuple[Network, Packer]:
    packer = Packer(AutoTokenizer.from_pretrained(name), WINDOW)
    encoder = AutoModel.from_pretrained(name, add_pooling_layer=False).float()
    network = Network(encoder, len(corpus.lemma_rules), width=2).to(DEVICE)

    def train(shares: dict[str, float], steps: int) -> None:
        batches = in_workers(Stream(corpus, packer, Mix(shares, BATCH_WORDS)))
        fit(network, batches, Schedule(steps, 3.5e-5, 7e-4), lambda batch, _: all_losses(network, batch, None))

    # Mentions are labelled at their head words, so the teacher learns to parse first.
    train(TREES, steps // 6)
    anchor_spans(network, corpus, packer)
    train(ALL_LABELLED, steps - steps // 6)
    return network, packer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prepared", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--model", type=Path, help="a model folder to teach, in place of --teacher")
    parser.add_argument("--teacher", default="FacebookAI/roberta-large")
    parser.add_argument("--steps", type=int, default=1900)
    arguments = parser.parse_args()
    corpus = Corpus.load(arguments.prepared)
    if arguments.model:
        network = weights.load_model(arguments.model).to(DEVICE)
        packer = Packer(BertTokenizer.from_pretrained(arguments.model), weights.WINDOW)
        anchor_spans(network, corpus, packer)
    else:
        network, packer = trained_teacher(arguments.teacher, corpus, arguments.steps)
    print(development_scores(network, corpus.texts, packer), flush=True)

    rules = {rule: at for at, rule in enumerate(corpus.lemma_rules)}
    for text, guess in predict(network, [text for text in corpus.texts if not text.held_out], packer):
        mend_verb_lemmas(guess, corpus, rules)
        fill(text, guess)
    corpus.save(arguments.output)


if __name__ == "__main__":
    main()
