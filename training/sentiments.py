"""Reconciles the guide's sentiment with NewsMTSC's, whose raters are quicker to see some, and to blame misfortune."""

import torch
from batches import Batch
from portrayal_heads import collate
from torch import Tensor

from examples import LEVELS, Example

GUESS_WEIGHT = 0.3  # Beside a label of NewsMTSC.
PRIOR_POWER = 0.3  # The encoder's own head is too sure.
OWN_SHARE = 0.5  # Of the blended logits.
OWN_WEIGHT = 0.3  # Of the guide's labels beside NewsMTSC's, in calibrating the blend.


def levels_of(batch: Batch) -> Tensor:
    """From 0 to 4."""
    return (2 + 2 * (batch["sentiment"][:, 2] - batch["sentiment"][:, 0])).round().long()


def level_likelihoods(sentences: list[Example]) -> Tensor:
    """How often the guide gives each level, where NewsMTSC has each class."""
    both = collate([e for e in sentences if not e.held_out and {"news", "sentiment"} <= e.targets.keys()])
    counts = torch.ones(len(LEVELS), 3).index_add(0, levels_of(both), both["news"] * both["sentiment"].sum(1, True))
    return counts / counts.sum(0)


def guessed_news(batch: Batch, likelihoods: Tensor, prior: Tensor) -> Tensor:
    """What NewsMTSC would say of the mentions that have only the guide's label, by Bayes's rule."""
    odds = likelihoods[levels_of(batch)] * prior**PRIOR_POWER
    wanted = batch["sentiment"].sum(1, True) * (1 - batch["news"].sum(1, True))
    return GUESS_WEIGHT * wanted * odds / odds.sum(1, True)


def sentiment_blend(results: list[tuple[dict[str, Tensor], Batch]]) -> tuple[Tensor, Tensor]:
    """Weights for the logits of the two, and a shift, that are calibrated on held-out sentences."""
    tasks = ("sentiment", "news")
    logits = torch.stack([torch.cat([scores[task] for scores, _ in results]) for task in tasks], -1)
    own, news = (torch.cat([batch[task] for _, batch in results]) for task in tasks)
    gold = OWN_WEIGHT * own / own.sum() + news / news.sum()
    shares = torch.tensor([OWN_SHARE, 1 - OWN_SHARE])
    scale, shift = torch.ones(1, requires_grad=True), torch.zeros(3, requires_grad=True)
    optimiser = torch.optim.Adam([scale, shift], 0.02)
    for _ in range(300):
        optimiser.zero_grad()
        (-(gold * (scale * logits @ shares + shift).log_softmax(-1)).sum()).backward()
        optimiser.step()
    return (scale * shares).detach(), shift.detach()
