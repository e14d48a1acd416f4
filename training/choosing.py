"""Trains a small network to choose among candidates by their evidence, and writes its weights for C++."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from network import MASKED
from torch import Tensor, nn

SOURCE = Path(__file__).parent.parent / "src"
STEPS = 2000
EXAMPLES_AT_ONCE = 512
DECAY = 5e-4
MARGIN = 0.4  # A wrong person gets this much added in training, as a wrong merge harms more than a missed one.


@dataclass
class Example:
    source: str
    evidence: list[list[float]]
    right: list[bool]  # With none, it is someone new.
    may_be_new: bool = True
    weight: float = 1
    held_out: bool = False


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


def train(some: Sequence[Example], hidden: int, margin: float) -> Score:
    torch.manual_seed(0)
    table = Table(some)
    score = Score(table.evidence.shape[-1], hidden)
    optimiser = torch.optim.AdamW(score.parameters(), weight_decay=0.1)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-2, STEPS, pct_start=0.1)
    for _ in range(STEPS):
        rows = torch.multinomial(table.weights, EXAMPLES_AT_ONCE, replacement=True)
        loss = -table.logs(score, rows, margin).masked_fill(~table.right[rows], MASKED).logsumexp(1).mean()
        optimiser.zero_grad()
        (loss + DECAY * (score.first.weight[1:].square().sum() + score.second.weight.square().sum())).backward()
        optimiser.step()
        rates.step()
    return score


def learn(some: Sequence[Example], hidden: int, file: str, margin: float = MARGIN) -> Score:
    score = train([example for example in some if not example.held_out], hidden, margin)
    for source in sorted({example.source for example in some if example.held_out}):
        table = Table([example for example in some if example.held_out and example.source == source])
        print(f"{file}, {source}: {100 * table.hits(score).float().mean():.1f}% of {len(table.right)} questions")
    numbers = [score.first.weight.t().flatten(), score.first.bias, score.second.weight[0]]
    values = [f"{value:.3f}F," for value in torch.cat(numbers).tolist()]
    lines = ["".join(values[first : first + 13]) for first in range(0, len(values), 13)]
    (SOURCE / file).write_text("\n".join(["// Written by training/choosing.py.", *lines, ""]))
    return score
