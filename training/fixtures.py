"""Writes what PyTorch and the Hugging Face tokeniser give, for the tests to hold the C++ code to.

Run it again whenever the weights change: python fixtures.py ../models ../tests/fixtures --ties PROGRAM
"""

import argparse
import copy
import json
from pathlib import Path

import torch
import weights
from head_fixtures import expected_heads
from safetensors.torch import save_file
from torch import Tensor
from transformers import BertConfig, BertModel, BertTokenizer

EARLIER_LAYERS = 1
ROW_STEP = 8  # Every row depends on all the others of its window, so a few of them test as much as all.

VISIBLE_WORDS = """
The SHOUTED unaffable antidisestablishmentarianism n't 's ’s U.S. 3.14 1,000 #MeToo co-worker a_b
$ + < = > ^ ` | ~ ... — … “ ¿qué? «oui» € © ½ x² ﬁnal Ａｂ ™
Beyoncé naïve ÅNGSTRÖM İstanbul Straße ΟΔΥΣΣΕΥΣ Москва Nguyễn 한국어 がんばれ हिन्दी العربية
北京大学 a中b 𠀀x 😀 ok😀 👩‍👩‍👧
"""
WORDS = [
    *VISIBLE_WORDS.split(),
    *["e\u0301te\u0301", "\u0301", "soft\u00adhyphen", "\u200b", "nul\x00l", "bad\ufffdbyte", "\ue000", "\x7f", ""],
    *["two words", "tab\tbed", "no\u00a0break", "line\u2028break", "next\x85line", "a\u0378b"],
    *["a" * 100, "a" * 101, "é" * 100, "я" * 100, "я" * 101, "a" * 101 + "-b"],
]
SENTENCES = [
    "Maya shoved Derek, and he fell.",
    "The committee, which had ignored her letters for a year, finally invited Ingrid Valdemar to speak. " * 9,
]


def states_of(model: BertModel, pieces: Tensor) -> dict[str, Tensor]:
    ids, types = pieces.T[:, None]
    states = model(ids, token_type_ids=types, output_hidden_states=True).hidden_states
    return {"earlier": states[EARLIER_LAYERS][0, ::ROW_STEP], "last": states[-1][0, ::ROW_STEP]}


def expected_states(model: BertModel, windows: list[list[int]]) -> dict[str, Tensor]:
    """The states in floats, and the relative error that PyTorch's own imitation of int8 has in them."""
    in_int8 = copy.deepcopy(model)
    weights.simulate_int8(in_int8)
    tensors = {}
    for number, window in enumerate(windows):
        types = torch.arange(len(window)) // 3 % model.config.type_vocab_size
        pieces = torch.stack([torch.tensor(window), types], 1)
        tensors[f"{number}.pieces"] = pieces.float()
        rounded = states_of(in_int8, pieces)
        for name, exact in states_of(model, pieces).items():
            tensors[f"{number}.{name}"] = exact.contiguous()
            tensors[f"{number}.{name}.int8_error"] = (rounded[name] - exact).norm() / exact.norm()
    return tensors


def write_odd_model(folder: Path) -> None:
    """A random model in floats, with sizes that fill no vector."""
    torch.manual_seed(0)
    sizes = {"hidden_size": 38, "num_attention_heads": 1, "intermediate_size": 21, "num_hidden_layers": 2}
    sizes |= {"vocab_size": 20, "max_position_embeddings": 45, "type_vocab_size": 3}
    model = BertModel(BertConfig.from_dict(sizes), add_pooling_layer=False).eval()
    for name, values in model.named_parameters():
        values.normal_(1.0 if "LayerNorm.weight" in name else 0.0, 0.2)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(json.dumps(sizes) + "\n")
    save_file(model.state_dict(), folder / "model.safetensors")
    windows = [torch.randint(20, [length]).tolist() for length in (9, 45)]
    save_file(expected_states(model, windows), folder / "states.safetensors")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--ties", type=Path, required=True, help="the connote-ties program")
    arguments = parser.parse_args()
    torch.set_grad_enabled(False)
    write_odd_model(arguments.output / "odd-model")

    tokenizer = BertTokenizer.from_pretrained(arguments.model)
    pieces = [json.dumps([word, tokenizer.encode(word, add_special_tokens=False)]) for word in WORDS]
    (arguments.output / "word-pieces.jsonl").write_text("\n".join(pieces) + "\n")

    windows = [tokenizer.encode(text, truncation=True, max_length=weights.WINDOW) for text in SENTENCES]
    encoder = weights.load_model(arguments.model).encoder
    save_file(expected_states(encoder, windows), arguments.output / "encoder-states.safetensors")
    (arguments.output / "heads.json").write_text(json.dumps(expected_heads(arguments.model, arguments.ties)) + "\n")


if __name__ == "__main__":
    main()
