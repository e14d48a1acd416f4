"""Learns which names are one person's, and which names are people's, and writes the weights that connote compiles in.

    python names.py SHARED DATA ORIGINALS MODEL --names PROGRAM

The resolver is asked with its present weights, and learns from the questions that those lead it to. So build
connote-names and run this again, two or three times in all, after a change to the evidence.
"""

import argparse
import math
import random
from collections.abc import Sequence
from pathlib import Path

import name_examples as examples
import numpy as np
import torch
from name_examples import Example
from name_relatives import of_relatives
from network import MASKED
from torch import Tensor, nn

SOURCE = Path(__file__).parent.parent / "src"
STEPS = 800
EXAMPLES_AT_ONCE = 512
DECAY = 5e-4
DECAY_FOR_DOCUMENTS = 1.5e-3  # The novels are few, and much is known of each name.
MARGIN = 0.4  # A wrong person gets this much added in training, as a wrong merge harms more than a missed one.


class Score(nn.Module):
    """As src/people/scoring_network.h."""

    def __init__(self, evidence: int, hidden: int) -> None:
        super().__init__()
        self.first = nn.Linear(evidence, hidden + 1)
        self.second = nn.Linear(hidden, 1, bias=False)

    def forward(self, evidence: Tensor) -> Tensor:
        sums = self.first(evidence)
        return sums[..., 0] + self.second(sums[..., 1:].relu())[..., 0]


class Table:
    """The examples' candidates, padded to one width. The last column is someone new."""

    def __init__(self, some: Sequence[Example]) -> None:
        width = max(len(example.evidence) for example in some)
        evidence = np.zeros((len(some), width, len(some[0].evidence[0])), np.float32)
        absent, right = np.ones((len(some), width + 1), bool), np.zeros((len(some), width + 1), bool)
        for at, example in enumerate(some):
            count = len(example.evidence)
            evidence[at, :count], right[at, :count], absent[at, :count] = example.evidence, example.right, False
            absent[at, -1], right[at, -1] = not example.may_be_new, not any(example.right)
        self.evidence, self.absent, self.right = map(torch.from_numpy, (evidence, absent, right))
        self.weights = torch.tensor([float(example.weight) for example in some])

    def logs(self, score: Score, rows: Tensor | slice, margin: float = 0) -> Tensor:
        scores = nn.functional.pad(score(self.evidence[rows]) + margin * ~self.right[rows, :-1], (0, 1))
        return scores.masked_fill(self.absent[rows], MASKED).log_softmax(1)

    def hits(self, score: Score) -> Tensor:
        with torch.no_grad():
            return self.right.gather(1, self.logs(score, slice(None)).argmax(1, keepdim=True))[:, 0]


def train(some: Sequence[Example], hidden: int, margin: float, decay: float) -> Score:
    torch.manual_seed(0)
    table = Table(some)
    score = Score(table.evidence.shape[-1], hidden)
    optimiser = torch.optim.AdamW(score.parameters(), weight_decay=0.1)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-2, STEPS, pct_start=0.1)
    for _ in range(STEPS):
        rows = torch.multinomial(table.weights, EXAMPLES_AT_ONCE, replacement=True)
        loss = -table.logs(score, rows, margin).masked_fill(~table.right[rows], MASKED).logsumexp(1).mean()
        optimiser.zero_grad()
        (loss + decay * (score.first.weight[1:].square().sum() + score.second.weight.square().sum())).backward()
        optimiser.step()
        rates.step()
    return score


def learn(some: Sequence[Example], hidden: int, file: str, margin: float = MARGIN, decay: float = DECAY) -> Score:
    score = train([example for example in some if not example.held_out], hidden, margin, decay)
    for source in sorted({example.source for example in some if example.held_out}):
        table = Table([example for example in some if example.held_out and example.source == source])
        print(f"{file}, {source}: {100 * table.hits(score).float().mean():.1f}% of {len(table.right)} questions")
    numbers = [score.first.weight.t().flatten(), score.first.bias, score.second.weight[0]]
    values = [f"{value:.3f}F," for value in torch.cat(numbers).tolist()]
    lines = ["".join(values[first : first + 13]) for first in range(0, len(values), 13)]
    (SOURCE / file).write_text("\n".join(["// Written by training/names.py.", *lines, ""]))
    return score


def type_examples(novels: list[examples.Text]) -> list[Example]:
    """A few mentions of a name stand for a shorter text."""
    rng, found = random.Random(0), []
    for novel in novels:
        for name, evidence in novel.found["types"]:
            who = novel.people.get(examples.key_of(name))
            for count in {2, 4, 10, len(evidence)} if who else ():
                if 2 <= count <= len(evidence):
                    mean = [*np.mean(rng.sample(evidence, count), 0)[:-1], math.log(min(count, 50)) / 3]
                    found.append(Example("novels", [mean], [who != examples.NO_PERSON], held_out=novel.held_out))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("shared", "data", "originals", "model"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--names", type=Path, required=True, help="the connote-names program")
    parser.add_argument("--all", action="store_true", help="hold out no novel from the names of one document")
    arguments = parser.parse_args()
    command = [arguments.names, arguments.model]
    novels = examples.novels(command, arguments.data, arguments.originals)
    articles = examples.articles(command, arguments.shared)
    learn(type_examples(novels), 4, "annotate/type_weights.inc", margin=0)
    documents = examples.of_documents([*novels, *articles, *examples.written(command)])
    documents += of_relatives(command, novels)
    for example in documents if arguments.all else ():
        example.held_out = False
    learn(documents, 24, "people/document_weights.inc", decay=DECAY_FOR_DOCUMENTS)
    learn(examples.of_corpora(command, novels, articles), 24, "people/corpus_weights.inc")


if __name__ == "__main__":
    main()
