"""Takes from an encoder's layers the heads and channels that the others can best stand in for.

This is the optimal brain surgeon of Hassibi and Stork, for whole groups of a matrix's inputs.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import torch
from batches import Batch
from quick_layers import HEAD_SIZE, Layers, linear, rows_of
from torch import Tensor, nn

HEAD_COST = 100  # A head takes the program as long as this many channels.
CHANNEL_STEP = 32  # The program's products are padded to this.
CHANNELS_AT_ONCE = 8
DAMPING = 1e-4
EARLY_WEIGHT = 0.5


@dataclass
class Sums:
    """What goes into a matrix, and how much each direction of its output moves the encoder's states."""

    count: int = 0
    inputs: Any = 0
    products: Any = 0
    gradients: Any = 0

    def watch(self, _: nn.Module, inputs: tuple[Tensor], output: Tensor) -> None:
        def add_gradient(gradient: Tensor) -> None:
            self.gradients += (gradient.T @ gradient).float()

        rows = inputs[0].detach()
        self.count += len(rows)
        self.inputs += rows.float().sum(0)
        with torch.autocast(rows.device.type, enabled=False):
            self.products += rows.float().T @ rows.float()
        output.register_hook(add_gradient)


@dataclass
class Part:
    """A layer's attention or its feed-forward, as the matrix that ends it."""

    matrix: nn.Linear
    sums: Sums
    is_attention: bool
    cuts: list[tuple[float, Tensor]] = field(default_factory=list)  # Each one's harm for the time saved; its inputs.
    made: int = 0

    @property
    def cost(self) -> int:
        return HEAD_COST if self.is_attention else CHANNEL_STEP

    def covariance(self) -> Tensor:
        mean = self.sums.inputs / self.sums.count
        plain: Tensor = self.sums.products / self.sums.count - mean.outer(mean)
        return plain + DAMPING * plain.diag().mean() * torch.eye(len(plain), device=plain.device)

    def plan(self) -> None:
        values, vectors = torch.linalg.eigh(self.sums.gradients)
        weight = (vectors * values.clamp(min=0).sqrt()).T @ self.matrix.weight
        inverse = self.covariance().double().inverse().float()
        left = torch.arange(len(inverse), device=inverse.device)

        def harm(group: Tensor) -> float:
            return float((weight[:, group] @ inverse[group][:, group].inverse() * weight[:, group]).sum())

        def cut(group: Tensor) -> float:
            nonlocal left
            done, update = harm(group), torch.linalg.solve(inverse[group][:, group], inverse[group])
            weight.addmm_(weight[:, group], update, alpha=-1)
            inverse.addmm_(inverse[:, group], update, alpha=-1)
            left = left[~torch.isin(left, group)]
            return done

        def weakest() -> Tensor:
            if self.is_attention:
                return min(left.split(HEAD_SIZE), key=harm)
            return left[(weight.square().sum(0) / inverse.diag())[left].argsort()[:CHANNELS_AT_ONCE]]

        while len(left) > HEAD_SIZE:
            total = sum(cut(weakest()) for _ in range(1 if self.is_attention else CHANNEL_STEP // CHANNELS_AT_ONCE))
            self.cuts.append((total / self.cost, left))

    def narrowed(self) -> tuple[Tensor, nn.Linear]:
        """The inputs that stay, and the matrix that comes nearest to the whole one with them."""
        covariance, mean = self.covariance().double(), self.sums.inputs / self.sums.count
        kept = self.cuts[self.made - 1][1] if self.made else torch.arange(len(mean), device=mean.device)
        whole = self.matrix.weight
        weight = torch.linalg.solve(covariance[kept][:, kept], covariance[kept] @ whole.T.double()).T.float()
        return kept, linear(weight, self.matrix.bias + whole @ mean - weight @ mean[kept])


def measured_parts(
    layers: Layers, chosen: list[Any], batches: Iterable[Batch], embed: Callable[[Batch], Tensor]
) -> list[Part]:
    ends = [end.dense for layer in chosen for end in (layer.attention.output, layer.output)]
    parts = [Part(matrix, Sums(), at % 2 == 0) for at, matrix in enumerate(ends)]
    hooks = [part.matrix.register_forward_hook(part.sums.watch) for part in parts]
    layers.requires_grad_(False)
    for batch in batches:
        with torch.autocast(batch["first"].device.type, torch.bfloat16):
            early, last = (own[batch["first"] >= 0] for own in layers(embed(batch).requires_grad_(), batch))
        torch.autograd.backward([early, last], [EARLY_WEIGHT * torch.randn_like(early), torch.randn_like(last)])
    for hook in hooks:
        hook.remove()
    return parts


def prune(
    layers: Layers, numbers: list[int], batches: Iterable[Batch], embed: Callable[[Batch], Tensor], share: float
) -> None:
    """Leaves the layers of these numbers `share` of the time that they take."""
    chosen = [layers.layer[number] for number in numbers]
    parts = measured_parts(layers, chosen, batches, embed)
    for part in parts:
        part.plan()
    excess = (1 - share) * sum(part.cost * (len(part.cuts) + 1) for part in parts)
    while excess > 0:
        part = min((part for part in parts if part.made < len(part.cuts)), key=lambda part: part.cuts[part.made][0])
        part.made += 1
        excess -= part.cost
    for layer, attention, feed_forward in zip(chosen, parts[::2], parts[1::2], strict=True):
        kept, layer.attention.output.dense = attention.narrowed()
        for name, matrix in list(layer.attention.self.named_children()):
            if isinstance(matrix, nn.Linear):
                setattr(layer.attention.self, name, rows_of(matrix, kept))
        kept, layer.output.dense = feed_forward.narrowed()
        layer.intermediate.dense = rows_of(layer.intermediate.dense, kept)
        layer.to(kept.device)
