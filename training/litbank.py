"""Reads LitBank's coreference and quotations, and fixes a split by book."""

import zlib
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

# Evaluations use these novels whole, so they are test books here.
MEASURED = {"1342", "145", "158", "160", "45"}


class Mention(NamedTuple):
    start: int
    end: int
    type: str
    entity: str


class Book(NamedTuple):
    name: str
    sentences: list[list[str]]
    mentions: list[Mention]
    appositions: list[tuple[str, str]]  # Pairs of entities.
    quotes: list[tuple[int, int, str]]  # Start, end and the speaking entity.


def split(data: Path) -> dict[str, list[str]]:
    """The names of 80 books to train on, 10 to choose by and 10 to report."""
    names = [path.name.removesuffix("_brat.ann") for path in (data / "litbank/coref/tsv").glob("*.ann")]
    names.sort(key=lambda name: (name.split("_")[0] not in MEASURED, zlib.crc32(name.encode())))
    return {"test": names[:10], "dev": names[10:20], "train": names[20:]}


def read_layer(folder: Path, name: str) -> tuple[list[list[str]], list[list[str]], list[int]]:
    sentences = [line.split(" ") for line in (folder / f"{name}_brat.txt").read_text().splitlines()]
    rows = [line.split("\t") for line in (folder / f"{name}_brat.ann").read_text().splitlines()]
    return sentences, rows, [0, *accumulate(map(len, sentences))]


def extent(row: list[str], starts: list[int]) -> tuple[int, int]:
    return starts[int(row[2])] + int(row[3]), starts[int(row[4])] + int(row[5]) + 1


def books(data: Path, part: str) -> Iterator[Book]:
    for name in split(data)[part]:
        sentences, rows, starts = read_layer(data / "litbank/coref/tsv", name)
        entity = {row[1]: row[1] for row in rows} | {row[1]: row[2] for row in rows if row[0] == "COREF"}
        mentions = [Mention(*extent(row, starts), row[7], entity[row[1]]) for row in rows if row[0] == "MENTION"]
        appositions = [(entity[row[1]], entity.get(row[2], row[2])) for row in rows if row[0] == "APPOS"]
        _, rows, starts = read_layer(data / "litbank/quotations/tsv", name)
        speaker = {row[1]: row[2] for row in rows if row[0] == "ATTRIB"}
        quotes = [(*extent(row, starts), speaker[row[1]]) for row in rows if row[0] == "QUOTE"]
        yield Book(name, sentences, sorted(mentions), appositions, sorted(quotes))
