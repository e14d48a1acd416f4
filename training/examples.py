"""Sentences with their labels of portrayal, from people's sets and from the project's own."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import labels
import numpy as np
from batches import quote_numbers
from passages import VERB_KINDS, Passage, json_lines
from swaps import Swapper, restyle

from text import Array

OWN_LABELS = Path(__file__).parent / "portrayal"
STATUSES = "hapn"  # The order of Status in src/text/annotation.h.
# What each task labels, and its number of classes. `news` is NewsMTSC's sentiment, `volition` and `happened` are
# those of UDS, and `speech` says whether a word is PolNeAR's speech, another attribution or neither.
TASKS = {
    "sentiment": ("mentions", 3),
    "news": ("mentions", 3),
    "power": ("ties", 3),
    "agency": ("ties", 3),
    "volition": ("ties", 3),
    "bears": ("ties", 2),
    "status": ("words", 4),
    "happened": ("words", 2),
    "speech": ("words", 3),
}
# "Somewhat" is as likely to be taken for neither.
LEVELS = {"1": (1, 0, 0), "2": (0.5, 0.5, 0), "3": (0, 1, 0), "4": (0, 0.5, 0.5), "5": (0, 0, 1)}
CLEAR_RATING = 0.5
MOST_WORDS = 90
ELSEWHERE = -1
UNRATED = [0] * 5


@dataclass
class Example:
    """One sentence. Its arrays are as in Passage, but count from its first word."""

    source: str
    held_out: bool
    words: list[str]
    ratings: Array  # For each word, its row of word_ratings or else zeros.
    classes: Array
    forms: Array
    heads: Array
    relations: Array
    names: Array
    mentions: Array  # Their head words.
    referents: Array  # For each mention, the first of the same entity that is also inside quotations, or outside.
    ties: Array  # The word, the position among the mentions, and the kind.
    # For each task that has labels, a distribution for each thing that it labels: all zeros where there is none.
    targets: dict[str, Array] = field(default_factory=dict)
    speakers: Array | None = None  # For each word of an attribution, one more than the head of its source.

    def label(self, task: str, at: int, distribution: Any) -> None:
        unit, classes = TASKS[task]
        if task not in self.targets:
            self.targets[task] = np.zeros((len(getattr(self, unit)), classes), np.float32)
        self.targets[task][at] = distribution

    def ties_between(self, word: int, mention: int) -> list[int]:
        return [at for at, tie in enumerate(self.ties.tolist()) if (tie[0], self.mentions[tie[1]]) == (word, mention)]

    def label_mention(self, task: str, word: int, distribution: Any) -> None:
        for at in (self.mentions == word).nonzero()[0]:
            self.label(task, at, distribution)

    def label_tie(self, word: int, mention: int, answer: str) -> None:
        if len(answer) == 3 and self.classes[word] == labels.VERB:
            self.label("status", word, np.eye(4)[STATUSES.index(answer[2])])
        for at in self.ties_between(word, mention):
            if self.ties[at, 2] >= VERB_KINDS:
                self.label("bears", at, np.eye(2)[int(answer != "x")])
            if answer != "x":
                self.label("power", at, LEVELS[answer[0]])
                self.label("agency", at, LEVELS[answer[1]])

    def disguised(self, swapper: Swapper, flip: bool) -> list[str]:
        """With other names, with `flip` the other gender, and sometimes in other letter case."""
        words = swapper.swap(self.words, self.names, self.forms, self.classes, flip)
        return restyle(words, self.names)


@cache
def word_ratings() -> dict[tuple[str, int], list[int]]:
    """By lemma and word class: five levels, from 1 to 5."""
    rows = (line.split() for line in (OWN_LABELS / "words.txt").read_text(encoding="utf-8").splitlines())
    return {(lemma, labels.WORD_CLASSES.index(kind)): [*map(int, levels)] for lemma, kind, levels in rows}


class Sentences:
    """The examples of one passage, found by the offsets in its text."""

    def __init__(self, passage: Passage) -> None:
        self.passage, self.examples, words = passage, [], passage.written()
        lemmas = zip(passage.lemmas, passage.classes.tolist(), strict=True)
        ratings = np.array([word_ratings().get(lemma, UNRATED) for lemma in lemmas], np.int8)
        quoted = np.array(quote_numbers(words)) > 0
        for first, end in pairwise(passage.sentences.tolist()):
            mentions, _, entities = passage.mentions[
                (passage.mentions[:, 0] >= first) & (passage.mentions[:, 0] < end)
            ].T
            keys = list(zip(entities.tolist(), quoted[mentions].tolist(), strict=True))
            referents = np.array([keys.index(key) for key in keys], int)
            ties = passage.ties[np.isin(passage.ties[:, 1], mentions)]
            ties = np.stack([ties[:, 0] - first, np.searchsorted(mentions, ties[:, 1]), ties[:, 2]], 1)
            classes, forms, heads, relations, names = (
                getattr(passage, row)[first:end] for row in ("classes", "forms", "heads", "relations", "names")
            )
            parse = ratings[first:end], classes, forms, heads - first, relations, names
            self.examples.append(
                Example(passage.source, passage.held_out, words[first:end], *parse, mentions - first, referents, ties)
            )

    def at(self, offset: int) -> tuple[Example, int]:
        word = self.passage.word_at(offset)
        sentence = int(np.searchsorted(self.passage.sentences, word, "right")) - 1
        return self.examples[sentence], word - int(self.passage.sentences[sentence])

    def within(self, spans: list[list[int]]) -> Iterator[tuple[Example, int]]:
        starts = self.passage.words[:, 0]
        for span in spans:
            yield from map(self.at, starts[slice(*np.searchsorted(starts, span))])


def add_newsmtsc(texts: dict[str, Sentences], shared: Path) -> None:
    for at, row in enumerate(json_lines(shared / "labelled/newsmtsc/train.jsonl")):
        for target in row["targets"]:
            for example, word in texts[f"newsmtsc:{at}"].within([[target["from"], target["to"]]]):
                example.label_mention("news", word, np.eye(3)[int(target["polarity"]) // 2 - 1])


def add_uds(texts: dict[str, Sentences], shared: Path) -> None:
    for row in json_lines(shared / "portrayal/uds-train.jsonl.gz"):
        text = texts[f"uds:{row['id']}"]
        for rated in row["happened"]:
            example, word = text.at(rated["verb_start"])
            if abs(rated["value"]) > CLEAR_RATING:
                example.label("happened", word, np.eye(2)[int(rated["value"] < 0)])
        for rated in row["participants"]:
            (example, verb), (other, head) = text.at(rated["verb_start"]), text.at(rated["head_start"])
            if example is other and "volition" in rated and "instigation" in rated:
                value = math.tanh((rated["volition"] + rated["instigation"]) / 2)
                for at in example.ties_between(verb, head):
                    example.label("volition", at, (max(-value, 0), 1 - abs(value), max(value, 0)))


def add_polnear(texts: dict[str, Sentences], shared: Path) -> None:
    for row in json_lines(shared / "portrayal/polnear-train.jsonl.gz"):
        text = texts[f"polnear:{row['id']}"]
        for example in text.examples:
            example.label("speech", 0, 0)
            example.targets["speech"][:, 0] = 1
            example.speakers = np.full(len(example.words), labels.UNKNOWN)
        for attribution in row["attributions"]:
            source = defaultdict(list)
            for example, word in text.within(attribution["source"]):
                source[id(example)].append(word)
            for example, word in text.within(attribution["content"]):
                example.label("speech", word, np.eye(3)[1 if attribution["speech"] else 2])
                assert example.speakers is not None
                example.speakers[word] = 1 + top_word(example, source[id(example)])


def top_word(example: Example, words: list[int]) -> int:
    """The head of a phrase. With no words it is ELSEWHERE."""
    tops = [word for word in words if example.heads[word] not in words or example.heads[word] == word]
    nominal = [labels.WORD_CLASSES.index(name) for name in ("NOUN", "PROPN", "PRON")]
    return min(tops, key=lambda word: example.classes[word] not in nominal, default=ELSEWHERE)


def add_labelled(texts: dict[str, Sentences]) -> None:
    for row in json_lines(OWN_LABELS / "labelled.jsonl"):
        text = texts[row["id"]]
        for offset, level in row["sentiment"]:
            example, word = text.at(offset)
            example.label_mention("sentiment", word, LEVELS[str(level)])
        for offset, mention, answer in row["ties"]:
            example, word = text.at(offset)
            example.label_tie(word, text.at(mention)[1], answer)


def written_lines() -> dict[str, list[str]]:
    """Each written sentence, and then what is said of each of its mentions."""
    lines = (OWN_LABELS / "written.txt").read_text(encoding="utf-8").splitlines()
    return {f"written:{at}": line.split(" # ") for at, line in enumerate(lines)}


def add_written(texts: dict[str, Sentences]) -> None:
    def find(text: Sentences, name: str) -> tuple[Example, int] | None:
        word, _, number = name.partition("/")
        places = [found.start() for found in re.finditer(rf"\b{re.escape(word)}\b", text.passage.text, re.IGNORECASE)]
        at = int(number) - 1 if number.isdigit() else 0
        return text.at(places[at]) if at < len(places) else None

    for name, (_, *mentions) in written_lines().items():
        for who, level, *rest in (mention.split() for mention in mentions):
            if not (found := find(texts[name], who)):
                continue
            example, head = found
            while head not in example.mentions and head > 0 and example.names[head] and example.names[head - 1]:
                head -= 1
            example.label_mention("sentiment", head, LEVELS[level])
            for word, answer in zip(rest[::2], rest[1::2], strict=True):
                if (other := find(texts[name], word)) and other[0] is example:
                    example.label_tie(other[1], head, answer)


def gather(passages: list[Passage], shared: Path) -> list[Example]:
    texts = {passage.id: Sentences(passage) for passage in passages}
    add_newsmtsc(texts, shared)
    add_uds(texts, shared)
    add_polnear(texts, shared)
    add_labelled(texts)
    add_written(texts)
    return [example for text in texts.values() for example in text.examples if len(example.words) <= MOST_WORDS]
