"""Learns who speaks each turn, and to whom, and prints the weights that connote compiles in.

    python speakers.py SHARED DATA MODEL WORK --turns PROGRAM > ../src/annotate/speaker_weights.inc

Each candidate is scored from its evidence, and then again and again with what was last believed of the same
person in the turns around. So a conversation is settled as a whole. src/annotate/speaker_model.cpp is the same.
"""

import argparse
import ast
import csv
import random
import sys
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import passages
import programs
import torch
from batches import Batch
from network import MASKED
from torch import Tensor, nn

HIDDEN = 48
ROUNDS = 6
REACH = 4  # Beliefs come from this many turns on either side.
CANDIDATES = 16
TURNS_AT_ONCE = 300
EPOCHS = 12
HELD_OUT = {"HowardsEnd", "OliverTwist", "SenseAndSensibility"}

Found = dict[str, Any]  # A line of connote-turns. Its turns gain `speaker` and `addressee`: the right clusters.


class SpeakerNetwork(nn.Module):
    def __init__(self, evidence: int) -> None:
        super().__init__()
        self.evidence = nn.Linear(evidence, HIDDEN)
        self.beliefs = nn.Linear(2 * (2 * REACH + 1), HIDDEN)
        self.hidden = nn.Linear(HIDDEN, HIDDEN // 2)
        self.scores = nn.Linear(HIDDEN // 2, 2)

    def forward(self, batch: Batch) -> Iterator[Tensor]:
        """Each round's log-probabilities: turns, by candidates and lastly nobody, by speaker and addressee."""
        own = self.evidence(batch["evidence"])
        beliefs = own.new_zeros(len(own), CANDIDATES + 1, 2)
        for _ in range(ROUNDS):
            around = nn.functional.pad(beliefs.flatten(0, 1), (0, 0, 0, 1))[batch["same"]].flatten(2)
            scores = self.scores(self.hidden((own + self.beliefs(around)).relu()).relu())
            scores = nn.functional.pad(scores.masked_fill(batch["absent"][..., None], MASKED), (0, 0, 0, 1))
            yield (logs := scores.log_softmax(1))
            beliefs = logs.exp()


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as source:
        return list(csv.DictReader(source))


def turn_at(found: Found, offset: int) -> Found | None:
    at = bisect_right(found["turns"], offset, key=lambda turn: turn["quotes"][0][0]) - 1
    return found["turns"][at] if at >= 0 and offset < found["turns"][at]["quotes"][-1][1] else None


def label_novel(found: Found, folder: Path) -> None:
    """A cluster is the character whom most of its names and tags show it to be."""
    main = {
        alias: row["Main Name"]
        for row in rows_of(folder / "character_info.csv")
        for alias in (*ast.literal_eval(row["Aliases"]), row["Main Name"])
    }
    votes: dict[int, Counter[str]] = defaultdict(Counter)
    for _, cluster, name in found["mentions"]:
        if name in main:
            votes[cluster][main[name]] += 1
    rated = []
    for row in rows_of(folder / "quotation_info.csv"):
        if (turn := turn_at(found, sum(ast.literal_eval(row["quoteByteSpans"])[0]) // 2)) and row["speaker"] in main:
            rated.append((turn, main[row["speaker"]], [main.get(name) for name in ast.literal_eval(row["addressees"])]))
            if turn["source"] is not None:
                votes[turn["source"]][main[row["speaker"]]] += 1
    clusters = defaultdict(list)
    for cluster, counts in sorted(votes.items(), key=lambda item: -item[1].total()):
        clusters[counts.most_common(1)[0][0]].append(cluster)

    def best(turn: Found, character: str | None) -> list[int]:
        return [cluster for cluster in clusters[character or ""] if cluster in turn["clusters"]][:1]

    for turn, speaker, addressees in rated:
        turn["speaker"] = best(turn, speaker)
        turn["addressee"] = [cluster for character in addressees for cluster in best(turn, character)]


def label_article(found: Found, article: dict[str, Any]) -> None:
    """PolNeAR has no addressees."""
    heads = [mention[0] for mention in found["mentions"]]
    for attribution in article["attributions"]:
        inside = [
            m
            for span in attribution["source"]
            for m in found["mentions"][slice(*(bisect_left(heads, at) for at in span))]
        ]
        for turn in found["turns"]:
            middle = sum(turn["quotes"][0]) // 2
            if attribution["source"] and any(start <= middle < end for start, end in attribution["content"]):
                turn["speaker"] = [cluster for _, cluster, _ in inside if cluster in turn["clusters"]]


def batches_of(documents: list[Found]) -> Iterator[Batch]:
    turns = [(number, turn) for number, found in enumerate(documents) for turn in found["turns"]]
    width = next(len(turn["evidence"][0]) for _, turn in turns if turn["evidence"])
    for first in range(0, len(turns), TURNS_AT_ONCE):
        some = turns[first : first + TURNS_AT_ONCE]
        evidence = np.zeros((len(some), CANDIDATES, width), np.float32)
        same = np.full((len(some), CANDIDATES, 2 * REACH + 1), -1)
        right = np.zeros((len(some), CANDIDATES + 1, 2), bool)
        place = {
            (at, number, c): at * (CANDIDATES + 1) + k
            for at, (number, turn) in enumerate(some)
            for k, c in enumerate(turn["clusters"])
        }
        for at, (number, turn) in enumerate(some):
            for k, cluster in enumerate(turn["clusters"]):
                evidence[at, k] = turn["evidence"][k]
                same[at, k] = [place.get((at + step, number, cluster), -1) for step in range(-REACH, REACH + 1)]
            for column, role in enumerate(("speaker", "addressee")):
                if role in turn:
                    right[at, [turn["clusters"].index(cluster) for cluster in turn[role]] or -1, column] = True
        absent = np.arange(CANDIDATES) >= np.array([len(turn["clusters"]) for _, turn in some])[:, None]
        arrays = {"evidence": evidence, "same": same, "right": right, "absent": absent}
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
    network, rng = SpeakerNetwork(batches[0]["evidence"].shape[-1]), random.Random(0)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, 1.5e-2, EPOCHS * len(batches), pct_start=0.1)
    for batch in (batch for _ in range(EPOCHS) for batch in rng.sample(batches, len(batches))):
        optimiser.zero_grad()
        loss_of(network, batch).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        rates.step()
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("shared", "data", "model", "work"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--turns", type=Path, required=True, help="the connote-turns program")
    arguments = parser.parse_args()
    folders = sorted((arguments.data / "pdnc-train/data").iterdir())
    articles = passages.json_lines(arguments.shared / "portrayal/polnear-train.jsonl.gz")
    texts = [(f / "novel_text.txt").read_text(encoding="utf-8") for f in folders] + [row["text"] for row in articles]
    found = passages.kept(
        arguments.work / "turns.pkl", lambda: list(programs.answers([arguments.turns, arguments.model], texts))
    )
    novels, news = dict(zip(folders, found, strict=False)), found[len(folders) :]
    for folder, novel in novels.items():
        label_novel(novel, folder)
    for article, own in zip(articles, news, strict=True):
        label_article(own, article)
    held_out = {
        "novels": [novel for folder, novel in novels.items() if folder.name in HELD_OUT],
        "news": news[:: passages.HELD_OUT_ONE_IN],
    }
    unseen = {id(document) for documents in held_out.values() for document in documents}
    network = train(list(batches_of([document for document in found if id(document) not in unseen])))
    for name, documents in held_out.items():
        print(name, accuracy(network, list(batches_of(documents))), file=sys.stderr)
    print(
        "// Written by training/speakers.py. For each layer in turn: its weights, an input at a time, then its biases."
    )
    values = [f"{value:.4f}F," for parameter in network.parameters() for value in parameter.t().flatten().tolist()]
    print("\n".join("".join(values[first : first + 12]) for first in range(0, len(values), 12)))


if __name__ == "__main__":
    main()
