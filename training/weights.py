"""The int8 model folder: simulating its arithmetic, writing it and reading it back."""

import json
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


def row_scales(matrix: Tensor) -> Tensor:
    return matrix.detach().abs().amax(-1, keepdim=True).float().clamp(min=1e-12) / 127


def rounded(matrix: Tensor) -> Tensor:
    """The values that int8 would give, with the gradient of the originals."""
    scales = row_scales(matrix)
    return matrix + ((matrix / scales).round() * scales - matrix).detach().to(matrix.dtype)


def simulate_int8(network: nn.Module) -> None:
    for module in network.modules():
        if isinstance(module, nn.Linear):
            module.forward = lambda input, m=module: nn.functional.linear(rounded(input), rounded(m.weight), m.bias)


def save_tensors(network: nn.Module, path: Path, without: tuple[str, ...] = ()) -> None:
    """The encoder's tensors keep their Hugging Face names, and all others start with "heads."."""
    matrices = {f"{name}.weight" for name, module in network.named_modules() if isinstance(module, nn.Linear)}
    tensors = {}
    for name, values in network.state_dict().items():
        if name.startswith(without):
            continue
        stored = name.removeprefix("encoder.") if name.startswith("encoder.") else f"heads.{name}"
        tensors[stored] = values.float()
        if name in matrices or "word_embeddings" in name:
            scales = row_scales(values)
            tensors[stored] = (values / scales).round().to(torch.int8)
            tensors[stored.removesuffix("weight") + "scale"] = scales[:, 0]
    save_file({name: values.cpu().contiguous() for name, values in tensors.items()}, path)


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
    # A network for portrayal fits one encoder alone.
    (folder / "portrayal.safetensors").unlink(missing_ok=True)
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
