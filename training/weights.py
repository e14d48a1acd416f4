"""The int8 model folder: simulating its arithmetic, writing it and reading it back."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import labels
import torch
from network import MEANING_LAYER, Network
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from transformers import BertConfig, BertModel

FORMAT_VERSION = 1  # portray.py makes it 2.
WINDOW = 128
SHORT_SUM = 32767 // 255
PORTRAYAL_FILE = "portrayal.safetensors"
QUICK_FILE = "quick.safetensors"


def row_scales(matrix: Tensor) -> Tensor:
    return matrix.detach().abs().amax(-1, keepdim=True).float().clamp(min=1e-12) / 127


def small_scales(matrix: Tensor) -> Tensor:
    """With these, processors without VNNI add eight products in 16 bits, as src/model/tiled_weights.cpp checks."""
    scales, runs = row_scales(matrix), matrix.detach().unflatten(1, (-1, 4, 2, 2))
    while True:
        whole = (runs / scales[..., None, None, None]).round()
        sums = torch.stack([whole, -whole]).clamp(min=0).sum((3, 5)).amax((0, 2, 3))
        if sums.max() <= SHORT_SUM:
            return scales
        scales = scales * torch.where(sums > SHORT_SUM, (sums / SHORT_SUM).clamp(min=1.005), 1)[:, None]


def rounded(matrix: Tensor) -> Tensor:
    """The values that int8 would give, with the gradient of the originals."""
    scales = row_scales(matrix)
    return matrix + ((matrix / scales).round() * scales - matrix).detach().to(matrix.dtype)


def simulate_int8(network: nn.Module) -> None:
    for module in network.modules():
        if isinstance(module, nn.Linear):
            module.forward = lambda input, m=module: nn.functional.linear(rounded(input), rounded(m.weight), m.bias)


def stored_tensors(
    network: nn.Module, without: tuple[str, ...] = (), scales_of: Callable[[Tensor], Tensor] = row_scales
) -> dict[str, Tensor]:
    """The encoder's tensors keep their Hugging Face names, and all others start with "heads."."""
    matrices = {f"{name}.weight" for name, module in network.named_modules() if isinstance(module, nn.Linear)}
    tensors = {}
    for name, values in network.state_dict().items():
        if name.startswith(without):
            continue
        stored = name.removeprefix("encoder.") if name.startswith("encoder.") else f"heads.{name}"
        tensors[stored] = values.float()
        if name in matrices or "word_embeddings" in name:
            scales = scales_of(values)
            tensors[stored] = (values / scales).round().to(torch.int8)
            tensors[stored.removesuffix("weight") + "scale"] = scales[:, 0]
    return {name: values.cpu().contiguous() for name, values in tensors.items()}


def save_tensors(network: nn.Module, path: Path, without: tuple[str, ...] = ()) -> None:
    save_file(stored_tensors(network, without), path)


def save_model(network: Network, tokenizer: Any, lemma_rules: list[labels.LemmaRule], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    save_tensors(network, folder / "model.safetensors", without=("mention_head.",))
    save_tensors(network.mention_head, folder / "mentions.safetensors")
    vocabulary = tokenizer.get_vocab()
    (folder / "vocab.txt").write_text("".join(f"{piece}\n" for piece in sorted(vocabulary, key=vocabulary.get)))
    shape = [
        "model_type",
        "vocab_size",
        "hidden_size",
        "num_hidden_layers",
        "num_attention_heads",
        "intermediate_size",
        "hidden_act",
        "max_position_embeddings",
        "type_vocab_size",
        "layer_norm_eps",
    ]
    config = {name: getattr(network.encoder.config, name) for name in shape}
    (folder / "config.json").write_text(json.dumps(config, indent=2) + "\n")
    for name in (PORTRAYAL_FILE, QUICK_FILE):  # They fit one encoder alone.
        (folder / name).unlink(missing_ok=True)
    heads = {"format_version": FORMAT_VERSION, "window": WINDOW, "meaning_layer": MEANING_LAYER}
    (folder / "heads.json").write_text(json.dumps(heads | {"lemma_rules": lemma_rules}) + "\n")


def load_tensors(path: Path) -> dict[str, Tensor]:
    """In floats, under the names that they had before they were saved."""
    tensors, state = load_file(path), {}
    for name, values in tensors.items():
        if values.dtype == torch.int8:
            values = values * tensors[name.removesuffix("weight") + "scale"][:, None]
        if not name.endswith(".scale"):
            state[name.removeprefix("heads.") if name.startswith("heads.") else f"encoder.{name}"] = values
    return state


def lemma_rules(folder: Path) -> list[labels.LemmaRule]:
    return [(drop, add) for drop, add in json.loads((folder / "heads.json").read_text())["lemma_rules"]]


def load_model(folder: Path) -> Network:
    encoder = BertModel(BertConfig.from_json_file(folder / "config.json"), add_pooling_layer=False)
    network = Network(encoder, len(lemma_rules(folder)))
    mentions = {f"mention_head.{name}": v for name, v in load_tensors(folder / "mentions.safetensors").items()}
    network.load_state_dict(load_tensors(folder / "model.safetensors") | mentions)
    network.eval()
    return network
