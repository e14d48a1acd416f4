"""What a model folder's encoder makes of sentences, computed once, as the network on top of it never changes that."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
import weights
from batches import Excerpt, Packer
from fitting import DEVICE, on_device
from transformers import BertTokenizer

from text import Array, Text

SENTENCES_AT_ONCE = 40
SENTENCES_IN_FILE = 8000
ALONE = 0.1  # How often a sentence opens a window although it would fit in the last.

Key = tuple[str, bool]  # A sentence, and whether its genders are flipped.


class Store:
    """Has a row for each word of each sentence that it was asked for, in this run or an earlier one."""

    def __init__(self, model: Path, folder: Path) -> None:
        self.network = weights.load_model(model).to(DEVICE, torch.bfloat16)
        self.packer = Packer(BertTokenizer.from_pretrained(model), weights.WINDOW)
        self.folder = folder
        folder.mkdir(exist_ok=True)

    def encode(self, sentences: Sequence[list[str]]) -> list[torch.Tensor]:
        """The early and last states side by side, each word's first piece, and the encoder's own sentiment."""
        parts = []
        for first in range(0, len(sentences), SENTENCES_AT_ONCE):
            excerpts = [Excerpt.of(Text.of("", [words])) for words in sentences[first : first + SENTENCES_AT_ONCE]]
            for excerpt in excerpts:
                excerpt.new_window = random.random() < ALONE
            batch = on_device(self.packer(excerpts))
            present = batch["first"] >= 0
            with torch.no_grad():
                early, last = (states[present] for states in self.network.word_states(batch))
                sentiment = self.network.sentiment(last).float().softmax(-1)
            pieces = batch["pieces"].gather(1, batch["first"].clamp(min=0))[present]
            parts.append((torch.cat([early, last], -1), pieces, sentiment))
        return [torch.cat(column).cpu() for column in zip(*parts, strict=True)]

    def add(self, wanted: dict[Key, Callable[[], list[str]]]) -> None:
        known = {key for path in self.folder.glob("*.pt") for key in torch.load(path, mmap=True)[0]}
        missing = [key for key in wanted if key not in known]
        for first in range(0, len(missing), SENTENCES_IN_FILE):
            sentences = {key: wanted[key]() for key in missing[first : first + SENTENCES_IN_FILE]}
            lengths = {key: len(words) for key, words in sentences.items()}
            torch.save((lengths, *self.encode(list(sentences.values()))), self.folder / "part")
            (self.folder / "part").replace(self.folder / f"{len(known) + first}.pt")

    def load(self) -> dict[Key, Array]:
        files = [torch.load(path, mmap=True) for path in sorted(self.folder.glob("*.pt"))]
        self.states, self.pieces, self.sentiment = (torch.cat([file[at] for file in files]) for at in (1, 2, 3))
        lengths = [item for file in files for item in file[0].items()]
        ends = np.cumsum([length for _, length in lengths])
        return {key: np.arange(end - length, end) for (key, length), end in zip(lengths, ends, strict=True)}
