"""The layers that analysis runs: the encoder's own, with fewer heads and channels. They give nearly the same states."""

import copy
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import weights
from batches import Batch
from fitting import DEVICE
from network import MASKED, MEANING_LAYER, Network, pick
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn.functional import gelu

HEAD_SIZE = 32
ROW_STEP = 256  # oneDNN compiles code for each number of rows.


def linear(weight: Tensor, bias: Tensor) -> nn.Linear:
    layer = nn.Linear(weight.shape[1], weight.shape[0])
    layer.load_state_dict({"weight": weight, "bias": bias})
    return layer


def rows_of(layer: nn.Linear, rows: Tensor) -> nn.Linear:
    return linear(layer.weight[rows], layer.bias[rows])


class Rows:
    """A batch's pieces without its windows' padding, which only attention needs."""

    def __init__(self, batch: Batch) -> None:
        attend = batch["attend"]
        places = attend.flatten().nonzero()[:, 0]
        self.places = nn.functional.pad(places, (0, -len(places) % ROW_STEP))
        self.rows = attend.flatten().cumsum(0) - 1
        self.shape, self.padding = attend.shape, (MASKED * ~attend)[:, None, None]

    def in_windows(self, values: Tensor) -> Tensor:
        return values.index_select(0, self.rows).unflatten(0, self.shape)

    def in_rows(self, values: Tensor) -> Tensor:
        return values.flatten(0, 1).index_select(0, self.places)


def attended(attention: Any, states: Tensor, rows: Rows) -> Tensor:
    """On a processor this is four times as fast as PyTorch's own attention."""
    query, key, value = (
        rows.in_windows(part(states)).unflatten(-1, (-1, HEAD_SIZE)).transpose(1, 2)
        for part in (attention.query, attention.key, attention.value)
    )
    shares = ((query * HEAD_SIZE**-0.5) @ key.mT).add_(rows.padding).softmax(-1)
    return rows.in_rows((shares @ value).transpose(1, 2).flatten(2))


class Layers(nn.Module):
    """BERT's layers, under BERT's names, but each of its own widths and with no dropout."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.layer: Any = copy.deepcopy(network.encoder.encoder.layer)

    def forward(self, embedded: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        """As Network.word_states, from the embeddings of the batch's pieces."""
        rows = Rows(batch)
        states, kept = rows.in_rows(embedded), []
        for layer in self.layer:
            merge, contract = layer.attention.output, layer.output
            states = merge.LayerNorm(states + merge.dense(attended(layer.attention.self, states.bfloat16(), rows)))
            states = contract.LayerNorm(states + contract.dense(gelu(layer.intermediate.dense(states))))
            kept.append(states)
        early, last = (rows.in_windows(kept[at]) for at in (MEANING_LAYER - 1, -1))
        early, last = ((pick(own, batch["first"]) + pick(own, batch["last"])) / 2 for own in (early, last))
        return early, last

    def save(self, numbers: Iterable[int], folder: Path) -> None:
        tensors = weights.stored_tensors(nn.ModuleDict({"encoder": self}), scales_of=weights.small_scales)
        chosen = tuple(f"layer.{number}." for number in numbers)
        stored = {f"encoder.{name}": values for name, values in tensors.items() if name.startswith(chosen)}
        save_file(stored, folder / weights.QUICK_FILE)

    @classmethod
    def load(cls, network: Network, folder: Path) -> "Layers":
        """Those that analysis runs: the folder's quick layers, and the network's own where it has none."""
        layers, path = cls(network), folder / weights.QUICK_FILE
        stored = weights.load_tensors(path) if path.exists() else {}
        state = layers.state_dict() | {name.removeprefix("encoder.encoder."): values for name, values in stored.items()}
        for name, module in list(layers.named_modules()):
            if isinstance(module, nn.Linear):
                layers.set_submodule(name, linear(state[f"{name}.weight"], state[f"{name}.bias"]))
        layers.load_state_dict(state)
        return layers.to(DEVICE)
