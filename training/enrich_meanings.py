"""Adds to the verbs of meanings.py what a masked language model and WordNet know of them. No rating is used."""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
import wordnet
from fitting import DEVICE
from network import MEANING_SIZE
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

# The states at the verb say what kind of act it is, and those at the mask what it does to its object.
PROMPT = "He {} them. They were<mask>."
PIECES_BEFORE_VERB, PIECES_FROM_VERB_TO_MASK = 2, 4
VERB_LAYERS, MASK_LAYERS = [14, 20], [20, 24]
SHARES = {"verb": 1.0, "mask": 0.7, "wordnet": 0.45}  # Beside the given vectors; chosen on development splits.


def unit(rows: Tensor) -> Tensor:
    """Centred, with a mean squared length of one."""
    rows = rows - rows.mean(0)
    return rows / rows.square().sum(1).mean().sqrt()


def prompt_states(pasts: list[str], name: str) -> dict[str, Tensor]:
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModel.from_pretrained(name, add_pooling_layer=False, dtype=torch.bfloat16).to(DEVICE).eval()
    prompts = tokenizer([PROMPT.format(past) for past in pasts]).input_ids
    by_length = defaultdict(list)
    for at, prompt in enumerate(prompts):
        by_length[len(prompt)].append(at)
    states = {part: torch.zeros(2, len(pasts), model.config.hidden_size) for part in ("verb", "mask")}
    for rows in (rows for same in by_length.values() for rows in torch.tensor(same).split(64)):
        layers = model(
            torch.tensor([prompts[at] for at in rows], device=DEVICE), output_hidden_states=True
        ).hidden_states
        mask = prompts[rows[0]].index(tokenizer.mask_token_id)
        verb = slice(PIECES_BEFORE_VERB, mask - PIECES_FROM_VERB_TO_MASK)
        states["verb"][:, rows] = torch.stack([layers[at][:, verb].float().mean(1) for at in VERB_LAYERS]).cpu()
        states["mask"][:, rows] = torch.stack([layers[at][:, mask].float() for at in MASK_LAYERS]).cpu()
    return {part: (both / both.std(1, keepdim=True)).sum(0) for part, both in states.items()}


def wordnet_features(data: Path) -> Tensor:
    """The share of each verb's senses in each semantic field and sentence frame, early senses counting most."""
    files = sorted(path.name for path in (data / "oewn").glob("verb.*.yaml"))
    fields = {synset: name for name in files for synset in wordnet.load(data, name)}
    senses = [[{fields[s["synset"]], *s.get("subcat", [])} for s in e["sense"]] for e in wordnet.verbs(data).values()]
    names = sorted({name for verb in senses for sense in verb for name in sense})
    rows = []
    for verb in senses:
        weights = 1 / torch.arange(1, len(verb) + 1)
        rows.append(
            weights @ torch.tensor([[float(name in sense) for name in names] for sense in verb]) / weights.sum()
        )
    return torch.stack(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds oewn")
    parser.add_argument("meanings", type=Path, help="the output of meanings.py")
    parser.add_argument("output", type=Path, help="an .npz file")
    parser.add_argument("--model", default="FacebookAI/roberta-large")
    arguments = parser.parse_args()
    torch.set_grad_enabled(False)
    given, entries = np.load(arguments.meanings), wordnet.verbs(arguments.data)
    verbs, words = torch.from_numpy(given["vectors"]).float().tensor_split([len(entries)])
    pasts = [wordnet.inflections(verb, entry.get("form", []))["past"] for verb, entry in entries.items()]
    parts = prompt_states(pasts, arguments.model) | {"wordnet": wordnet_features(arguments.data)}
    added = torch.cat([SHARES[name] * unit(part) for name, part in parts.items()], 1)
    verbs, words = unit(verbs), unit(words)
    # Other words get what their vectors predict of the added part, so all words stay in one space.
    predicted = words @ torch.linalg.solve(verbs.T @ verbs + 10 * torch.eye(verbs.shape[1]), verbs.T @ added)
    verbs, words = torch.cat([verbs, added], 1), torch.cat([words, predicted], 1)
    _, axes = torch.linalg.eigh(3 * verbs.T @ verbs + words.T @ words)
    vectors = torch.cat([unit(group @ axes[:, -MEANING_SIZE:]) for group in (verbs, words)])
    vectors /= vectors.std()
    scale = vectors.abs().max().item() / 127
    rounded = (vectors / scale).round().to(torch.int8).numpy()
    np.savez_compressed(arguments.output, lemmas=given["lemmas"], vectors=rounded, scale=scale)


if __name__ == "__main__":
    main()
