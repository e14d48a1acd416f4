"""The heads that score mentions, ties and verbs from word states, and their losses."""

from collections.abc import Iterable, Sequence

import labels
import numpy as np
import torch
from batches import Batch
from passages import TIE_KINDS
from torch import Tensor, nn
from torch.nn.functional import gelu

from examples import TASKS, Example

HIDDEN = 256
WEIGHTS = {"sentiment": 2.0, "news": 1.2, "power": 1.5, "agency": 1.5, "volition": 0.3, "bears": 0.3}
WEIGHTS |= {"status": 1.0, "happened": 0.8, "speech": 0.5, "speakers": 0.15}
VOLITION_SHARE = 0.4  # Of the logits of agency. More loses agreement with the labels of agency.
FEWEST_LABELS = 20  # A batch with only a few labels for a task must not give each of them a huge weight.


def tasks_of(unit: str) -> dict[str, int]:
    return {task: classes for task, (of, classes) in TASKS.items() if of == unit}


def collate(examples: Sequence[Example]) -> Batch:
    """Words, mentions and ties are counted through the batch. Each task's targets are under its name."""
    words, mentions = (np.cumsum([0, *(len(getattr(e, unit)) for e in examples)]) for unit in ("words", "mentions"))
    lengths = np.diff(words)
    batch = {
        "present": np.arange(lengths.max()) < lengths[:, None],
        "ratings": np.concatenate([e.ratings for e in examples]).astype(np.int64),
        "heads": np.concatenate([e.heads + words[at] for at, e in enumerate(examples)]),
        "relations": np.concatenate([e.relations for e in examples]).astype(np.int64),
        "mentions": np.concatenate([e.mentions + words[at] for at, e in enumerate(examples)]),
        "referents": np.concatenate([e.referents + mentions[at] for at, e in enumerate(examples)]),
        "ties": np.concatenate([e.ties + np.array([words[at], mentions[at], 0]) for at, e in enumerate(examples)]),
        "speakers": np.concatenate(
            [np.full(len(e.words), labels.UNKNOWN) if e.speakers is None else e.speakers for e in examples]
        ),
    }
    for task, (unit, classes) in TASKS.items():
        batch[task] = np.concatenate(
            [e.targets.get(task, np.zeros((len(getattr(e, unit)), classes), np.float32)) for e in examples]
        )
    return {name: torch.from_numpy(values) for name, values in batch.items()}


def strongest(rows: Tensor, groups: Tensor, count: int) -> Tensor:
    """For each group the highest value in each column, and at least zero."""
    return rows.new_zeros(count, rows.shape[1]).scatter_reduce(0, groups[:, None].expand_as(rows), rows, "amax")


class PortrayalHeads(nn.Module):
    """src/model/portrayal_heads.cpp computes the same."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.tasks = {unit: tasks_of(unit) for unit in ("ties", "mentions")}
        self.kinds = nn.Parameter(0.5 * torch.randn(len(TIE_KINDS), HIDDEN))
        self.tie_input = nn.Linear(2 * width, HIDDEN)
        self.tie_hidden = nn.Linear(HIDDEN, HIDDEN)
        self.tie_scores = nn.Linear(HIDDEN, sum(tasks_of("ties").values()))
        self.mention_hidden = nn.Linear(width + HIDDEN, HIDDEN)
        self.referent_hidden = nn.Linear(2 * HIDDEN, HIDDEN // 2)
        self.mention_scores = nn.Linear(HIDDEN // 2, sum(tasks_of("mentions").values()))
        self.status_hidden = nn.Linear(width, HIDDEN // 2)
        self.status_scores = nn.Linear(HIDDEN // 2, TASKS["status"][1])

    def forward(self, states: Tensor, batch: Batch) -> dict[str, Tensor]:
        """Each task's logits, from a row for each word."""
        word, mention, kind = batch["ties"].T
        mentions = states[batch["mentions"]]
        ties = gelu(self.tie_input(torch.cat([states[word], mentions[mention]], -1)) + self.kinds[kind])
        ties = gelu(self.tie_hidden(ties))
        # A mention is judged by all that is said of it, and of the sentence's other mentions of its entity.
        mentions = gelu(self.mention_hidden(torch.cat([mentions, strongest(ties, mention, len(mentions))], -1)))
        referents = strongest(mentions, batch["referents"], len(mentions))[batch["referents"]]
        judged = self.mention_scores(gelu(self.referent_hidden(torch.cat([mentions, referents], -1))))
        scores = {"status": self.status_scores(gelu(self.status_hidden(states))).float()}
        scores["happened"] = scores["status"].unflatten(-1, (2, 2)).logsumexp(-1)
        for unit, values in (("ties", self.tie_scores(ties)), ("mentions", judged)):
            scores |= zip(self.tasks[unit], values.float().split(list(self.tasks[unit].values()), -1), strict=True)
        return scores

    def keep_what_ships(self, blend: Tensor, shift: Tensor) -> None:
        """Makes one agency of agency and volition, and one sentiment of the two, whose logits `blend` weighs."""

        def replace(name: str, mixing: Tensor, added: Tensor | float = 0) -> None:
            layer: nn.Linear = getattr(self, name)
            layer.weight, layer.bias = nn.Parameter(mixing @ layer.weight), nn.Parameter(mixing @ layer.bias + added)

        power, agency, volition, bears = torch.eye(len(self.tie_scores.bias)).split(list(tasks_of("ties").values()))
        replace("tie_scores", torch.cat([power, agency.lerp(volition, VOLITION_SHARE), bears]))
        replace("mention_scores", torch.kron(blend[None], torch.eye(3)), shift)
        del self.tasks["ties"]["volition"], self.tasks["mentions"]["news"]


def losses(scores: dict[str, Tensor], batch: Batch) -> dict[str, Tensor]:
    """A target that sums to less than one counts for less."""
    pointed = batch["speakers"] >= 0
    misses = nn.functional.cross_entropy(scores["speakers"][pointed], batch["speakers"][pointed], reduction="sum")
    return {"speakers": WEIGHTS["speakers"] * misses / pointed.sum().clamp(FEWEST_LABELS)} | {
        task: -WEIGHTS[task]
        * (batch[task] * scores[task].log_softmax(-1)).sum()
        / batch[task].sum().clamp(FEWEST_LABELS)
        for task in scores
        if task in TASKS
    }


def macro_f1(gold: Tensor, found: Tensor, classes: Iterable[int]) -> float:
    each = [2 * ((gold == c) & (found == c)).sum() / ((gold == c).sum() + (found == c).sum()) for c in classes]
    return round(100 * float(sum(each)) / len(each), 1)


def agreement(results: Iterable[tuple[dict[str, Tensor], Batch]]) -> dict[str, float]:
    """Pearson's r of the expected values for the graded tasks, and F1 for the others."""
    pairs = list(results)
    report = {}
    for task in (task for task in TASKS if task in pairs[0][0]):
        gold = torch.cat([batch[task] for _, batch in pairs])
        found = torch.cat([scores[task] for scores, _ in pairs]).softmax(-1)
        gold, found = gold[gold.sum(1) > 0], found[gold.sum(1) > 0]
        if task in ("sentiment", "power", "agency", "volition"):
            expected = torch.stack([values[:, 2] - values[:, 0] for values in (gold, found)])
            report[task] = round(float(expected.corrcoef()[0, 1]), 3)
        else:
            classes = [1] if task in ("bears", "happened", "speech") else range(gold.shape[1])
            report[task] = macro_f1(gold.argmax(1), found.argmax(1), classes)
    right = [(s["speakers"].argmax(1) == b["speakers"])[b["speech"][:, 1] > 0] for s, b in pairs]
    return report | {"speakers": round(100 * float(torch.cat(right).float().mean()), 1)}
