"""Reads the public sets of labelled texts, each in its published splits."""

import csv
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Values: TypeAlias = NDArray[np.float64]


@dataclass
class Split:
    texts: list[str]
    targets: Values  # A column for each label or scale.


@dataclass
class Task:
    kind: str  # As `connote affect --task` names it.
    names: list[str]
    splits: dict[str, Split]  # train, dev and test.


def lines(path: Path) -> list[str]:
    return path.read_text().rstrip("\n").split("\n")


def labelled(rows: list[tuple[str, list[int]]], labels: int) -> Split:
    targets = np.array([[label in given for label in range(labels)] for _, given in rows], float)
    return Split([text for text, _ in rows], targets)


def goemotions(data: Path) -> list[Task]:
    names = lines(data / "goemotions/ekman/labels.txt")
    splits = {}
    for split in ("train", "dev", "test"):
        rows = [line.split("\t") for line in lines(data / f"goemotions/ekman/{split}.tsv")]
        splits[split] = labelled([(row[0], list(map(int, row[1].split(",")))) for row in rows], len(names))
    return [Task("multi-label", names, splits)]


def sst(data: Path) -> list[Task]:
    splits = {}
    for split in ("train", "dev", "test"):
        rows = [line.split("\t") for line in lines(data / f"sst/sst_{split}.txt")]
        splits[split] = labelled([(text, [int(label[-1]) - 1]) for label, text in rows], 5)
    return [Task("single-label", ["awful", "bad", "neutral", "good", "great"], splits)]


def stance(data: Path) -> list[Task]:
    """A task for each target."""
    tasks = []
    for target in ("abortion", "atheism", "climate", "feminist", "hillary"):
        splits = {}
        for split, name in (("train", "train"), ("dev", "val"), ("test", "test")):
            stem = data / "semeval-stance/stance" / target / name
            rows = zip(lines(Path(f"{stem}_text.txt")), lines(Path(f"{stem}_labels.txt")), strict=True)
            splits[split] = labelled([(text, [int(label)]) for text, label in rows], 3)
        tasks.append(Task("single-label", ["none", "against", "favor"], splits))
    return tasks


def emobank(data: Path) -> list[Task]:
    with (data / "emobank/corpus/emobank.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    splits = {}
    for split in ("train", "dev", "test"):
        own = [row for row in rows if row["split"] == split]
        targets = np.array([[float(row[scale]) for scale in "VAD"] for row in own])
        splits[split] = Split([row["text"] for row in own], targets)
    return [Task("numeric", list("VAD"), splits)]
