"""Step 3: trains connote's small encoder and its heads on the labelled sets and the teacher's labels."""

import argparse
from pathlib import Path

import numpy as np
import torch
import weights
from batches import Batch, Packer
from fitting import DEVICE, Schedule, fit, in_workers
from losses import all_losses
from network import Network
from predicting import development_scores
from sampling import Mix, Stream
from transformers import AutoModel, AutoTokenizer, BertTokenizer

from text import Corpus

# How often a word is seen, beside one of unlabelled text.
WEIGHTS = {"ewt": 2.5, "gum": 3.0, "litbank": 3.0, "gap": 2.5, "newsmtsc": 2.5, "wikinews": 2.0, "wikigold": 2.0}
INT8_SHARE = 0.08  # The last steps simulate int8 arithmetic.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("taught", type=Path, help="the output of teach.py")
    parser.add_argument("output", type=Path)
    start = parser.add_mutually_exclusive_group(required=True)
    start.add_argument("--model", type=Path, help="a model folder to continue from, whose meanings are kept")
    start.add_argument("--meanings", type=Path, help="the output of meanings.py, to start from --encoder")
    parser.add_argument("--encoder", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--steps", type=int, default=7571)
    parser.add_argument("--words", type=int, default=16000, help="in a batch")
    parser.add_argument("--rate", type=float, default=5e-4, help="of the encoder; that of the heads is three times it")
    parser.add_argument("--checkpoint", type=Path)
    arguments = parser.parse_args()
    corpus = Corpus.load(arguments.taught)
    vectors = vocabulary = original = None
    if arguments.model:
        tokenizer = BertTokenizer.from_pretrained(arguments.model)
        network, original = (weights.load_model(arguments.model).to(DEVICE) for _ in range(2))
    else:
        meanings = np.load(arguments.meanings)
        vectors = torch.from_numpy(meanings["vectors"] * meanings["scale"]).float().to(DEVICE)
        vocabulary = {str(lemma): at for at, lemma in enumerate(meanings["lemmas"])}
        tokenizer = AutoTokenizer.from_pretrained(arguments.encoder)
        encoder = AutoModel.from_pretrained(
            arguments.encoder, add_pooling_layer=False, hidden_dropout_prob=0.05, attention_probs_dropout_prob=0.05
        )
        network = Network(encoder.float(), len(corpus.lemma_rules)).to(DEVICE)
    packer = Packer(tokenizer, weights.WINDOW)
    in_int8 = False

    def losses_of(batch: Batch, step: int) -> dict[str, torch.Tensor]:
        nonlocal in_int8
        if not in_int8 and step > (1 - INT8_SHARE) * arguments.steps:
            weights.simulate_int8(network)
            in_int8 = True
        return all_losses(network, batch, original or vectors)

    mix = Mix({text.source: 1.0 for text in corpus.texts} | WEIGHTS, arguments.words, True, vocabulary)
    schedule = Schedule(arguments.steps, arguments.rate, 3 * arguments.rate, arguments.checkpoint)
    fit(network, in_workers(Stream(corpus, packer, mix)), schedule, losses_of)
    weights.save_model(network, tokenizer, corpus.lemma_rules, arguments.output)
    print(development_scores(network, corpus.texts, packer))


if __name__ == "__main__":
    main()
