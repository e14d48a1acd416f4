"""The texts that portrayal is learned from, as the program reads them."""

import csv
import gzip
import json
import pickle
import sys
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import corpora
import litbank
import numpy as np
import programs
import wordnet

from text import Array

# The order of TieKind in src/model/reading.h. The first three are of verbs.
TIE_KINDS = ["agent", "patient", "oblique", "modifier", "apposition", "predicate", "possession", "complement"]
VERB_KINDS = 3
HELD_OUT_ONE_IN = 12
NOVEL_PIECES_ONE_IN = 3


@dataclass
class Passage:
    """Words are named by their positions. The other fields are as training/ties.cpp gives them."""

    id: str  # It starts with the source and a colon.
    text: str
    lemmas: list[str]
    words: Array
    classes: Array
    forms: Array
    heads: Array
    relations: Array
    names: Array
    sentences: Array  # The first word of each, and lastly the number of words.
    mentions: Array
    ties: Array

    @property
    def source(self) -> str:
        return self.id.split(":")[0]

    @property
    def held_out(self) -> bool:
        """For NewsMTSC these are the sentences that the encoder never saw."""
        return zlib.crc32(self.text.encode()) % HELD_OUT_ONE_IN == 0

    def written(self) -> list[str]:
        return [self.text[start:end] for start, end in self.words.tolist()]

    def word_at(self, offset: int) -> int:
        return max(0, int(np.searchsorted(self.words[:, 0], offset, "right")) - 1)


def json_lines(path: Path) -> list[dict[str, Any]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as source:
        return [json.loads(line) for line in source]


def public_texts(shared: Path, data: Path) -> Iterator[tuple[str, str]]:
    for at, row in enumerate(json_lines(shared / "labelled/newsmtsc/train.jsonl")):
        yield f"newsmtsc:{at}", row["sentence_normalized"]
    for source in ("uds", "polnear"):
        for row in json_lines(shared / f"portrayal/{source}-train.jsonl.gz"):
            yield f"{source}:{row['id']}", row["text"]
    for at, article in enumerate(corpora.wikinews_articles(shared)):
        yield f"wikinews:{at}", article
    for genre in ("bio", "court", "interview", "news", "speech", "vlog"):
        for path in sorted((data / "gum/train").glob(f"GUM_{genre}_*.conllu")):
            lines = path.read_text(encoding="utf-8").split("\n")
            yield f"gum:{path.stem}", "\n\n".join(line[9:] for line in lines if line.startswith("# text = "))
    for book in litbank.books(data, "train"):
        yield f"litbank:{book.name}", " ".join(word for sentence in book.sentences for word in sentence)
    for path in sorted((data / "pdnc-train/data").glob("*/novel_text.txt")):
        for at, piece in enumerate(corpora.pieces(path.read_text(encoding="utf-8"))):
            if at % NOVEL_PIECES_ONE_IN == 1:
                yield f"novels:{path.parent.name}:{at}", piece
    with (data / "gap/gap-development.tsv").open(encoding="utf-8") as rows:
        for row in csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE):
            yield f"gap:{row['ID']}", row["Text"]
    for at, example in enumerate(wordnet.examples(data)):
        yield f"wordnet:{at}", example


def read(texts: list[tuple[str, str]], program: Path, model: Path) -> list[Passage]:
    passages = []
    for (name, text), found in zip(texts, programs.answers([program, model], (text for _, text in texts)), strict=True):
        found["sentences"].append(len(found["words"]))
        lemmas = [sys.intern(lemma) for lemma in found.pop("lemmas")]
        lists = {key: np.array(values, np.int32) for key, values in found.items()}
        for key, columns in (("words", 2), ("mentions", 3), ("ties", 3)):
            lists[key] = lists[key].reshape(-1, columns)
        if found["words"]:
            passages.append(Passage(name, text, lemmas, **lists))
    return passages


def save(value: object, path: Path) -> None:
    """A run that is stopped leaves no half of a file."""
    part = path.with_suffix(".part")
    part.write_bytes(pickle.dumps(value))
    part.replace(path)


def load(path: Path) -> Any:
    return pickle.loads(path.read_bytes())


def kept(path: Path, make: Callable[[], Any]) -> Any:
    if not path.exists():
        save(make(), path)
    return load(path)
