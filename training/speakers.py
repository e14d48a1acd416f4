"""Learns who speaks each turn, and to whom, and prints the weights that connote compiles in.

    python speakers.py SHARED DATA MODEL WORK --turns PROGRAM > ../src/annotate/speaker_weights.inc

Each candidate is scored from its evidence, and then again and again with what was last believed of the same
person in the turns around. So a conversation is settled as a whole. src/annotate/speaker_model.cpp is the same.
"""

import argparse
import random
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import passages
import programs
import torch
from batches import Batch
from conversations import Found, Novel, label_article, label_novel
from network import MASKED
from torch import Tensor, nn

from text import Array

HIDDEN = 48
ROUNDS = 6
REACH = 4  # Beliefs come from this many turns on either side.
CANDIDATES = 10
TURNS_AT_ONCE = 200
EPOCHS = 10
DROPOUT = 0.1
DECAY = 0.03
HELD_OUT = {"HowardsEnd", "OliverTwist", "SenseAndSensibility"}


class SpeakerNetwork(nn.Module):
    def __init__(self, shared: int, evidence: int) -> None:
        super().__init__()
        self.shared = nn.Linear(shared, HIDDEN)
        self.evidence = nn.Linear(evidence, HIDDEN)
        self.beliefs = nn.Linear(2 * (2 * REACH + 1), HIDDEN)
        self.hidden = nn.Linear(HIDDEN, HIDDEN // 2)
        self.scores = nn.Linear(HIDDEN // 2, 2)

    def forward(self, batch: Batch) -> Iterator[Tensor]:
        """Each round's log-probabilities: turns, by candidates and lastly nobody, by speaker and addressee."""
        shared = nn.functional.dropout(batch["shared"], DROPOUT, self.training)
        own = self.shared(shared)[:, None] + self.evidence(batch["evidence"])
        beliefs = own.new_zeros(len(own), CANDIDATES, 2)
        for _ in range(ROUNDS):
            table = nn.functional.pad(beliefs.flatten(0, 1), (0, 0, 1, 0))
            around = table.index_select(0, batch["same"].flatten()).view(len(own), CANDIDATES, -1)
            scores = self.scores(self.hidden((own + self.beliefs(around)).relu()).relu())
            scores = scores.masked_fill(batch["absent"][..., None], MASKED)
            yield (logs := nn.functional.pad(scores, (0, 0, 0, 1)).log_softmax(1))
            beliefs = logs[:, :-1].clamp(min=-30).exp()


def from_hex(digits: str) -> Array:
    return np.frombuffer(bytes.fromhex(digits), np.uint8) / np.float32(100)


def batches_of(documents: list[Found]) -> Iterator[Batch]:
    turns = [(number, turn) for number, found in enumerate(documents) for turn in found["turns"]]
    width = next(len(from_hex(turn["evidence"][0])) for _, turn in turns if turn["evidence"])
    for first in range(0, len(turns), TURNS_AT_ONCE):
        some = turns[first : first + TURNS_AT_ONCE]
        evidence = np.zeros((len(some), CANDIDATES, width), np.float32)
        same = np.zeros((len(some), CANDIDATES, 2 * REACH + 1), np.int64)
        right = np.zeros((len(some), CANDIDATES + 1, 2), bool)
        place = {
            (at, number, c): 1 + at * CANDIDATES + k
            for at, (number, turn) in enumerate(some)
            for k, c in enumerate(turn["chains"])
        }
        for at, (number, turn) in enumerate(some):
            evidence[at, : len(turn["chains"])] = from_hex("".join(turn["evidence"])).reshape(-1, width)
            for k, chain in enumerate(turn["chains"]):
                same[at, k] = [place.get((at + step, number, chain), 0) for step in range(-REACH, REACH + 1)]
            for column, role in enumerate(("speaker", "addressee")):
                if role in turn:
                    right[at, [turn["chains"].index(chain) for chain in turn[role]] or -1, column] = True
        absent = np.arange(CANDIDATES) >= np.array([len(turn["chains"]) for _, turn in some])[:, None]
        shared = np.stack([from_hex(turn["shared"]) for _, turn in some])
        arrays = {"shared": shared, "evidence": evidence, "same": same, "right": right, "absent": absent}
        yield {name: torch.from_numpy(values) for name, values in arrays.items()}


def loss_of(network: SpeakerNetwork, batch: Batch) -> Tensor:
    known = batch["right"].any(1) * torch.tensor([1, 0.5])
    rounds = [-(logs.masked_fill(~batch["right"], MASKED).logsumexp(1) * known).mean() for logs in network(batch)]
    return rounds[-1] + torch.stack(rounds).mean() / 2


def accuracy(network: SpeakerNetwork, batches: list[Batch]) -> list[float]:
    """Of speakers and of addressees, in percent."""
    with torch.no_grad():
        hits = sum(b["right"].gather(1, list(network(b))[-1].argmax(1, keepdim=True)).sum((0, 1)) for b in batches)
    return (100 * hits / sum(batch["right"].any(1).sum(0) for batch in batches)).tolist()


def train(batches: list[Batch]) -> SpeakerNetwork:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    network, rng = SpeakerNetwork(batches[0]["shared"].shape[-1], batches[0]["evidence"].shape[-1]), random.Random(0)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=DECAY, fused=True)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, 1e-2, EPOCHS * len(batches), pct_start=0.1)
    for batch in (batch for _ in range(EPOCHS) for batch in rng.sample(batches, len(batches))):
        optimiser.zero_grad()
        loss_of(network, batch).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        rates.step()
    return network.eval()


def labelled(arguments: argparse.Namespace) -> tuple[list[Found], dict[str, list[Found]]]:
    """What is trained on, and the sets that are held out."""
    wholes = [Novel.read(folder) for folder in sorted((arguments.data / "pdnc-train/data").iterdir())]
    novels = wholes + [excerpt for novel in wholes for excerpt in novel.excerpts()]
    articles = passages.json_lines(arguments.shared / "portrayal/polnear-train.jsonl.gz")
    texts = [novel.text for novel in novels] + [article["text"] for article in articles]
    answers = programs.answers([arguments.turns, arguments.model], texts)
    training: list[Found] = []
    held_out: dict[str, list[Found]] = {"novels": [], "excerpts": [], "news": []}
    for at, (novel, found) in enumerate(zip(novels, answers, strict=False)):
        label_novel(found, novel)
        (held_out["novels" if at < len(wholes) else "excerpts"] if novel.name in HELD_OUT else training).append(found)
    for at, (article, found) in enumerate(zip(articles, answers, strict=True)):
        label_article(found, article)
        (training if at % passages.HELD_OUT_ONE_IN else held_out["news"]).append(found)
    return training, held_out


def print_weights(network: SpeakerNetwork) -> None:
    print(
        "// Written by training/speakers.py. For each layer in turn: its weights, an input at a time, then its biases."
    )
    values = [f"{value:.3f}F," for parameter in network.parameters() for value in parameter.t().flatten().tolist()]
    print("\n".join("".join(values[first : first + 14]) for first in range(0, len(values), 14)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("shared", "data", "model", "work"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--turns", type=Path, required=True, help="the connote-turns program")
    parser.add_argument("--all", action="store_true", help="hold nothing out")
    arguments = parser.parse_args()
    training, held_out = passages.kept(arguments.work / "turns.pkl", lambda: labelled(arguments))
    if arguments.all:
        training, held_out = [found for some in (training, *held_out.values()) for found in some], {}
    network = train(list(batches_of(training)))
    for name, documents in held_out.items():
        print(name, accuracy(network, list(batches_of(documents))), file=sys.stderr)
    print_weights(network)


if __name__ == "__main__":
    main()
