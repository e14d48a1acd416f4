"""A text with whatever labels it has, and a folder of them on disk."""

import lzma
import pickle
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from labels import UNKNOWN, UNTYPED, LemmaRule
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

# The rows of Text.labels. `head` is the offset to a word's head plus HEAD_ZERO; a root is its own head.
# `roles_known` is 1 where all of a verb's participants are listed. A mention is labelled at its head word,
# and its sentiment is three percentages.
ROWS = [
    "word_class",
    "form",
    "lemma",
    "head",
    "relation",
    "name",
    "mention",
    "cluster",
    "roles_known",
    "negative",
    "neutral",
    "positive",
]
HEAD_ZERO = 500
SHARDS = 4


class Span(NamedTuple):
    """A labelled mention whose head word is not known yet."""

    start: int
    end: int
    # Sets that label only some of their mentions give no type, or every word like them would be taken for one.
    type: int = UNTYPED
    cluster: int = UNKNOWN
    sentiment: int = UNKNOWN


@dataclass
class Text:
    source: str
    words: list[str]
    starts: list[int]  # Of each sentence, and lastly the number of words.
    labels: Array
    held_out: bool = False
    roles: Array = field(default_factory=lambda: np.zeros((0, 3), np.int16))  # Verb, participant and role.
    spans: list[Span] = field(default_factory=list)
    lemmas: dict[int, str] = field(default_factory=dict)  # Until the rules are chosen.

    @classmethod
    def of(cls, source: str, sentences: Sequence[Sequence[str]], held_out: bool = False) -> "Text":
        words = [word for sentence in sentences for word in sentence]
        starts = [0, *accumulate(map(len, sentences))]
        return cls(source, words, starts, np.full((len(ROWS), len(words)), UNKNOWN, np.int16), held_out)

    def __getitem__(self, row: str) -> Array:
        values: Array = self.labels[ROWS.index(row)]
        return values

    def heads(self) -> Array:
        heads: Array = np.arange(len(self.words)) + self["head"] - HEAD_ZERO
        return heads


@dataclass
class Corpus:
    texts: list[Text]
    lemma_rules: list[LemmaRule]
    verbs: set[str]  # WordNet's.
    first_names: dict[str, tuple[int, int]]  # Girls and boys so named.

    def save(self, folder: Path) -> None:
        def write(shard: int) -> None:
            part = Corpus(self.texts[shard::SHARDS], self.lemma_rules, self.verbs, self.first_names)
            (folder / f"corpus-{shard}.xz").write_bytes(lzma.compress(pickle.dumps(part), preset=2))

        folder.mkdir(parents=True, exist_ok=True)
        with ThreadPoolExecutor() as pool:
            list(pool.map(write, range(SHARDS)))

    @classmethod
    def load(cls, folder: Path) -> "Corpus":
        paths = [folder / f"corpus-{shard}.xz" for shard in range(SHARDS)]
        with ThreadPoolExecutor() as pool:
            parts: list[Corpus] = list(pool.map(lambda p: pickle.loads(lzma.decompress(p.read_bytes())), paths))
        parts[0].texts = [text for part in parts for text in part.texts]
        return parts[0]
