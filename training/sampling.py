"""An endless, seeded stream of training batches."""

import random
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

import labels
import numpy as np
import torch
from batches import Batch, Excerpt, Packer
from swaps import Swapper, restyle

from text import Corpus, Text

CONTENT = [labels.WORD_CLASSES.index(name) for name in ("ADJ", "ADV", "NOUN", "VERB")]


@dataclass
class Mix:
    weights: dict[str, float]  # How often a word of each source is seen.
    words: int  # In a batch.
    rewrite: bool = False  # Whether to swap people and vary letter case.
    vocabulary: dict[str, int] | None = None  # Lemmas that have a meaning to distil, verbs as "to go".
    excerpt: int = 900  # Words in a row.
    swapped: float = 0.7  # The share of rewritten excerpts whose people are swapped.


class Stream(torch.utils.data.IterableDataset[Batch]):
    def __init__(self, corpus: Corpus, packer: Packer, mix: Mix) -> None:
        self.packer, self.mix, self.rules = packer, mix, corpus.lemma_rules
        names = ((text.words, text["name"]) for text in corpus.texts)
        self.swapper = Swapper(names, corpus.first_names) if mix.rewrite else None
        self.texts = [text for text in corpus.texts if not text.held_out and text.source in mix.weights]
        self.shares = list(accumulate(mix.weights[t.source] * max(1, len(t.words) / mix.excerpt) for t in self.texts))
        self.lemmas: dict[tuple[str, int, int], int] = {}

    def meanings(self, excerpt: Excerpt, vocabulary: dict[str, int]) -> list[int]:
        keys = list(zip(excerpt.words, excerpt["lemma"].tolist(), excerpt["word_class"].tolist(), strict=True))
        for word, rule, word_class in set(keys).difference(self.lemmas):
            lemma = "to " * (word_class == labels.VERB) + labels.apply_rule(word, self.rules[rule])
            found = vocabulary.get(lemma, labels.UNKNOWN)
            self.lemmas[word, rule, word_class] = found if word_class in CONTENT else labels.UNKNOWN
        return [self.lemmas[key] for key in keys]

    def rewrite(self, excerpt: Excerpt, swapper: Swapper) -> None:
        original = excerpt.words
        if excerpt.text.source == "newsmtsc" or random.random() < self.mix.swapped:
            flip = random.random() < 0.5
            excerpt.words = swapper.swap(original, excerpt["name"], excerpt["form"], excerpt["word_class"], flip)
            changed = np.array([a != b for a, b in zip(original, excerpt.words, strict=True)])
            excerpt["lemma"][changed & (excerpt["name"] <= 0)] = labels.UNKNOWN
        else:
            # Sentiment is only ever learned with people swapped.
            excerpt["neutral"][:] = labels.UNKNOWN
        excerpt.words = restyle(excerpt.words, excerpt["name"])

    def draw(self, text: Text) -> Excerpt:
        size = self.mix.excerpt
        # Excerpts are clipped at both ends of a text, so that its middle is seen no more than its edges.
        start = random.randrange(-size // 2, len(text.words) - size // 2)
        start = max(0, start) if len(text.words) > size else 0
        first = min(bisect_left(text.starts, start), len(text.starts) - 2)
        excerpt = Excerpt.of(text, first, max(first + 1, bisect_left(text.starts, start + size)) + 1)
        # The sentence splitter sometimes misses an end.
        inner = [start for start in excerpt.starts[1:-1] if random.random() > 0.02]
        excerpt.starts = [excerpt.starts[0], *inner, excerpt.starts[-1]]
        excerpt.new_window = random.random() < min(0.5, 0.05 + len(excerpt.words) / 120)
        if self.mix.vocabulary is not None:
            excerpt.meanings = np.array(self.meanings(excerpt, self.mix.vocabulary))
        if self.swapper:
            self.rewrite(excerpt, self.swapper)
        return excerpt

    def __iter__(self) -> Iterator[Batch]:
        # The data loader seeds `random` in each worker from PyTorch's seed.
        while True:
            excerpts, words = [], 0
            while words < self.mix.words:
                excerpts.append(self.draw(random.choices(self.texts, cum_weights=self.shares)[0]))
                words += len(excerpts[-1].words)
            yield self.packer(excerpts)
