"""Trains the network that scores portrayal, on top of a model folder's encoder, and adds it to the folder.

Each step leaves its result in the work folder, and a run goes on from what it finds there.
"""

import argparse
import json
import random
import shutil
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import first_names
import frozen_states
import numpy as np
import passages
import torch
import weights
from batches import Batch
from fitting import DEVICE, Schedule, fit, on_device
from portrayal_heads import agreement, collate, losses
from portrayal_network import PortrayalNetwork
from sentiments import guessed_news, level_likelihoods, sentiment_blend
from swaps import Swapper
from torch import Tensor

import examples
from examples import Example

BATCH_WORDS = 3000
SORTED_AT_ONCE = 2000
RATE = 3e-3
DECAY = 0.2
WRITTEN_REPEATS = 2  # Written sentences are short, and have what real ones seldom do.
SPEECH_SHARE = 0.2  # Of the sentences that have labels of speech alone, this share is seen in an epoch.


def batched(lengths: Sequence[int], chosen: Sequence[int], words: int) -> list[list[int]]:
    """Groups sentences of like length, so that little is padding."""
    groups: list[list[int]] = []
    for first in range(0, len(chosen), SORTED_AT_ONCE):
        groups.append([])
        for at in sorted(chosen[first : first + SORTED_AT_ONCE], key=lengths.__getitem__):
            if groups[-1] and (len(groups[-1]) + 1) * lengths[at] > words:
                groups.append([])
            groups[-1].append(at)
    return groups


class Material:
    """The labelled sentences, and the encoder's states for two disguises of each."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        def read(texts: Callable[[], list[tuple[str, str]]]) -> Callable[[], list[passages.Passage]]:
            return lambda: passages.read(texts(), arguments.ties, arguments.model)

        shared, data, work = arguments.shared, arguments.data, arguments.work
        texts = passages.kept(work / "public.pkl", read(lambda: list(passages.public_texts(shared, data))))
        texts += passages.kept(
            work / "written.pkl", read(lambda: [(k, v[0]) for k, v in examples.written_lines().items()])
        )
        everything = examples.gather(texts, shared)
        self.sentences = [example for example in everything if example.targets]
        swapper = Swapper(((e.words, e.names) for e in everything), first_names.births(data))
        self.states = frozen_states.Store(arguments.model, work / "states")
        # Of opposite genders, so that no label can be learned from a gender. Speech needs no second.
        keys = [
            [(" ".join(e.words), flip) for flip in (False, True)[: 1 + (e.targets.keys() != {"speech"})]]
            for e in self.sentences
        ]
        pairs = zip(self.sentences, keys, strict=True)
        self.states.add({key: partial(e.disguised, swapper, key[1]) for e, own in pairs for key in own})
        rows = self.states.load()
        self.likelihoods = level_likelihoods(self.sentences)
        self.rows = [[rows[key] for key in own] for own in keys]

    def batch(self, group: Sequence[int], rng: random.Random) -> Batch:
        rows = torch.from_numpy(np.concatenate([rng.choice(self.rows[at]) for at in group]))
        batch = collate([self.sentences[at] for at in group])
        prior = self.states.sentiment[rows[batch["mentions"]]]
        real = torch.tensor(
            [self.sentences[at].source != "written" for at in group for _ in self.sentences[at].mentions],
            dtype=torch.bool,
        )
        batch["guessed"] = guessed_news(batch, self.likelihoods, prior ** real[:, None])
        return batch | {"states": self.states.states[rows], "pieces": self.states.pieces[rows]}


def epochs_of(sentences: Sequence[Example], epochs: int) -> list[list[int]]:
    rng, lengths, groups = random.Random(0), [len(example.words) for example in sentences], []
    for _ in range(epochs):
        chosen = [
            at
            for at, example in enumerate(sentences)
            if not example.held_out and (example.targets.keys() != {"speech"} or rng.random() < SPEECH_SHARE)
        ]
        chosen += [at for at in chosen if sentences[at].source == "written"] * (WRITTEN_REPEATS - 1)
        epoch = batched(lengths, rng.sample(chosen, len(chosen)), BATCH_WORDS)
        groups += rng.sample(epoch, len(epoch))
    return groups


def held_out_scores(network: PortrayalNetwork, material: Material) -> Iterator[tuple[dict[str, Tensor], Batch]]:
    """Written sentences are easier than real ones, and are left out."""
    chosen = [at for at, example in enumerate(material.sentences) if example.held_out and example.source != "written"]
    rng = random.Random(0)
    for group in batched([len(example.words) for example in material.sentences], chosen, BATCH_WORDS):
        batch = material.batch(group, rng)
        with torch.no_grad(), torch.autocast(DEVICE.type, torch.bfloat16):
            scores = network(on_device(batch))
        yield {task: values.cpu() for task, values in scores.items()}, batch


def train(material: Material, vocabulary: int, epochs: int, checkpoint: Path) -> PortrayalNetwork:
    torch.manual_seed(0)
    network = PortrayalNetwork(material.states.states.shape[1], vocabulary).to(DEVICE)
    groups, rng = epochs_of(material.sentences, epochs), random.Random(0)
    schedule = Schedule(len(groups), 0, RATE, checkpoint, DECAY, muon=True)

    def losses_of(batch: Batch, _: int) -> dict[str, Tensor]:
        return losses(network(batch), batch | {"news": batch["news"] + batch["guessed"]})

    fit(network, (material.batch(group, rng) for group in groups[schedule.done() :]), schedule, losses_of)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the data folder, with portrayal/, labelled/ and news/")
    parser.add_argument("data", type=Path, help="where its train/ archives are unpacked")
    parser.add_argument("model", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--ties", type=Path, required=True, help="the connote-ties program")
    parser.add_argument("--epochs", type=int, default=9)
    arguments = parser.parse_args()
    arguments.work.mkdir(exist_ok=True)
    random.seed(0)
    material = Material(arguments)
    vocabulary = json.loads((arguments.model / "config.json").read_text())["vocab_size"]
    network = train(material, vocabulary, arguments.epochs, arguments.work / "checkpoint.pt")
    results = list(held_out_scores(network, material))
    print(agreement(results))
    network.cpu().scorer.keep_what_ships(*sentiment_blend(results))
    settings = arguments.model / "heads.json"
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"format_version": 2}) + "\n")
    shutil.copyfile(examples.OWN_LABELS / "words.txt", arguments.model / "ratings.txt")
    weights.save_tensors(network, arguments.model / weights.PORTRAYAL_FILE)


if __name__ == "__main__":
    main()
