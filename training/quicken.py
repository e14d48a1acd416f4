"""Adds quick layers to a model folder: it prunes some of the encoder's, and trains them to give the same states."""

import argparse
import random
from itertools import islice, pairwise
from pathlib import Path

import first_names
import imitation
import passages
import torch
import weights
from batches import Batch, Packer
from fitting import DEVICE, Schedule, fit, on_device
from pruning import prune
from quick_layers import Layers
from sampling import Mix, Stream
from torch import Tensor
from transformers import BertTokenizer

from text import Corpus, Text

# How often a word is seen, beside one of any other source. The encoder knows the labels of these.
WEIGHTS = {"uds": 2.0, "gum": 2.0, "litbank": 2.0, "gap": 3.0, "newsmtsc": 2.5}
BATCH_WORDS = 1500
EXCERPT_WORDS = 200
PRUNING_BATCHES = 24
RATE = 1.2e-4


def text_of(passage: passages.Passage) -> Text:
    """With what a swap of its people needs."""
    words = passage.written()
    text = Text.of(passage.source, [words[first:end] for first, end in pairwise(passage.sentences)])
    for row, values in (("name", passage.names), ("form", passage.forms), ("word_class", passage.classes)):
        text[row][:] = values
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="where the train/ archives are unpacked")
    parser.add_argument("model", type=Path, help="if it has quick layers, they are trained further")
    parser.add_argument("work", type=Path, help="that of portray.py, with its parsed texts")
    parser.add_argument("--layers", type=int, nargs="+", default=[0, 2, 3, 5], help="those to prune, counted from 0")
    parser.add_argument("--share", type=float, default=0.64, help="of their time that they keep")
    parser.add_argument("--steps", type=int, default=700)
    arguments = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    texts = [text_of(passage) for passage in passages.load(arguments.work / "public.pkl")]
    corpus = Corpus(texts, [], set(), first_names.births(arguments.data))
    network = weights.load_model(arguments.model).to(DEVICE).requires_grad_(False)
    packer = Packer(BertTokenizer.from_pretrained(arguments.model), weights.WINDOW)
    shares = {text.source: 1.0 for text in corpus.texts} | WEIGHTS
    # Everyone is swapped, or the layers would guess what they have lost from a person's gender.
    mix = Mix(shares, BATCH_WORDS, rewrite=True, excerpt=EXCERPT_WORDS, swapped=1)
    batches = iter(Stream(corpus, packer, mix))
    whole, quick = Layers(network).to(dtype=torch.bfloat16), Layers.load(network, arguments.model)
    if not (arguments.model / weights.QUICK_FILE).exists():
        samples = map(on_device, islice(batches, PRUNING_BATCHES))
        prune(quick, arguments.layers, samples, network.embed, arguments.share)
    for number, layer in enumerate(quick.layer):
        layer.requires_grad_(number in arguments.layers)

    def losses_of(batch: Batch, _: int) -> dict[str, Tensor]:
        embedded = network.embed(batch)
        wanted = network.read(batch, *whole(embedded.bfloat16(), batch))
        return imitation.losses(network, batch, network.read(batch, *quick(embedded, batch)), wanted)

    schedule = Schedule(arguments.steps, 0, RATE, arguments.work / "quick.pt")
    random.seed(1 + schedule.done())
    fit(quick, batches, schedule, losses_of)
    quick.save(arguments.layers, arguments.model)


if __name__ == "__main__":
    main()
