"""Reads CoNLL-U files."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Word(NamedTuple):
    form: str
    lemma: str
    word_class: str
    tag: str
    features: str
    head: int  # Position in the sentence, or -1 for the root.
    relation: str
    enhanced: list[tuple[int, str]]
    misc: str


Tree = list[Word]


def read_word(fields: list[str]) -> Word:
    edges = [edge.split(":", 1) for edge in fields[8].split("|") if ":" in edge]
    enhanced = [(int(head) - 1, relation) for head, relation in edges if head.isdigit()]
    form, lemma, word_class, tag, features = fields[1:6]
    return Word(form, lemma, word_class, tag, features, int(fields[6]) - 1, fields[7], enhanced, fields[9])


def documents(path: Path) -> Iterator[tuple[str, list[Tree]]]:
    """Each document's id and sentences."""
    for block in path.read_text(encoding="utf-8").split("# newdoc id = ")[1:]:
        sentences = [[line.split("\t") for line in part.split("\n")] for part in block.split("\n\n")]
        trees = [[read_word(row) for row in rows if row[0].isdigit()] for rows in sentences]
        yield block.split("\n", 1)[0], [tree for tree in trees if tree]
