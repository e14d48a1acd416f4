"""Computes the vectors of lemmas that the model's meaning head learns to give. No rating of any word is used."""

import argparse
from collections import Counter
from pathlib import Path

import labels
import numpy as np
import torch
import wordnet
from fitting import DEVICE
from network import MEANING_SIZE
from transformers import AutoModel, AutoTokenizer

from text import Corpus

OTHER_WORDS = 26000


def embed(sentences: list[str], name: str) -> torch.Tensor:
    """Unit-length sentence vectors, less their mean."""
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModel.from_pretrained(name).to(DEVICE, torch.bfloat16).eval()
    vectors = torch.zeros(len(sentences), model.config.hidden_size)
    order = sorted(range(len(sentences)), key=lambda at: len(sentences[at]))
    for start in range(0, len(order), 128):
        part = order[start : start + 128]
        batch = tokenizer(
            [sentences[at] for at in part], padding=True, truncation=True, max_length=20, return_tensors="pt"
        )
        with torch.no_grad():
            states = model(**batch.to(DEVICE)).last_hidden_state.float() * batch.attention_mask[..., None]
        vectors[part] = torch.nn.functional.normalize(states.sum(1)).cpu()
    return vectors - vectors.mean(0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds oewn")
    parser.add_argument("prepared", type=Path)
    parser.add_argument("output", type=Path, help="an .npz file")
    parser.add_argument("--model", default="sentence-transformers/all-mpnet-base-v2")
    arguments = parser.parse_args()
    verbs, synsets = wordnet.verbs(arguments.data), wordnet.load(arguments.data, "verb.*.yaml")
    uses = [f"They {wordnet.inflections(verb, entry.get('form', []))['past']} them." for verb, entry in verbs.items()]
    glosses = [f"to {verb}: {synsets[entry['sense'][0]['synset']]['definition'][0]}" for verb, entry in verbs.items()]
    counts = Counter(
        labels.fold(word)
        for text in Corpus.load(arguments.prepared).texts
        if text.source != "made-up"
        for word in text.words
    )
    known = {word for word, entry in wordnet.load(arguments.data, "entries-*.yaml").items() if set(entry) != {"v"}}
    words = [word for word, _ in counts.most_common() if word in known and word.isalpha()][:OTHER_WORDS]

    groups = [embed(uses, arguments.model) + embed(glosses, arguments.model), embed(words, arguments.model)]
    groups = [group / group.std() for group in groups]
    _, _, axes = torch.linalg.svd(torch.cat([groups[0], groups[0], groups[1]]), full_matrices=False)
    vectors = torch.cat(groups) @ axes[:MEANING_SIZE].T
    vectors /= vectors.std()
    scale = vectors.abs().max().item() / 127
    np.savez_compressed(
        arguments.output,
        lemmas=[f"to {verb}" for verb in verbs] + words,
        vectors=(vectors / scale).round().to(torch.int8).numpy(),
        scale=scale,
    )


if __name__ == "__main__":
    main()
