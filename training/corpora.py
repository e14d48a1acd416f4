"""Reads the training sets that have no trees."""

import csv
import json
import zlib
from collections.abc import Iterator
from pathlib import Path

import labels
import litbank
from segmenter import Segmenter, words_within
from treebanks import name_index

from text import Span, Text

LITBANK_TYPES = {"PER": 1, "ORG": 2, "GPE": 3, "LOC": 3, "FAC": 3, "VEH": labels.UNTYPED}
PIECE_CHARACTERS = 6000


def novels(data: Path, part: str) -> Iterator[Text]:
    for book in litbank.books(data, part):
        text = Text.of("litbank", book.sentences, held_out=part != "train")
        text["mention"][:] = 0
        clusters = {entity: at for at, entity in enumerate(sorted({m.entity for m in book.mentions}))}
        for first, second in book.appositions:
            if first in clusters and second in clusters:
                old, new = clusters[first], clusters[second]
                clusters = {entity: new if at == old else at for entity, at in clusters.items()}
        text.spans = [Span(m.start, m.end, LITBANK_TYPES[m.type], clusters[m.entity]) for m in book.mentions]
        yield text


def gap(data: Path, segment: Segmenter) -> Iterator[Text]:
    with (data / "gap/gap-development.tsv").open(encoding="utf-8") as source:
        rows = list(csv.DictReader(source, delimiter="\t", quoting=csv.QUOTE_NONE))
    for row, (text, offsets) in zip(rows, segment.with_offsets("gap", [r["Text"] for r in rows]), strict=True):
        for cluster, column in enumerate(("Pronoun", "A", "B")):
            start = int(row[f"{column}-offset"])
            extent = words_within(offsets, start, start + len(row[column]))
            text.spans.append(Span(*extent, cluster=0 if row.get(f"{column}-coref") == "TRUE" else cluster))
        yield text


def newsmtsc(shared: Path, segment: Segmenter) -> Iterator[Text]:
    lines = (shared / "labelled/newsmtsc/train.jsonl").read_text(encoding="utf-8").split("\n")
    rows = [json.loads(line) for line in lines if line]
    texts = segment.with_offsets("newsmtsc", [row["sentence_normalized"] for row in rows])
    for row, (text, offsets) in zip(rows, texts, strict=True):
        text.held_out = zlib.crc32(row["sentence_normalized"].encode()) % 12 == 0
        for target in row["targets"]:
            extent = words_within(offsets, target["from"], target["to"])
            text.spans.append(Span(*extent, sentiment=int(target["polarity"]) // 2 - 1))
        yield text


def wikigold(data: Path) -> Iterator[Text]:
    content = (data / "ner-misc/wikigold/CONLL-format/data/wikigold.conll.txt").read_text(encoding="utf-8")
    for article in content.split("-DOCSTART- O"):
        sentences = [[line.split() for line in part.splitlines()] for part in article.strip().split("\n\n")]
        tags = [row[1] for rows in sentences for row in rows]
        if tags:
            text = Text.of("wikigold", [[row[0] for row in rows] for rows in sentences])
            before = ["O", *tags]
            text["name"][:] = [name_index(t if t == before[at] else "B" + t[1:]) for at, t in enumerate(tags)]
            yield text


def wikinews_articles(shared: Path) -> Iterator[str]:
    for path in sorted((shared / "news").glob("wikinews_*.csv")):
        with path.open(encoding="utf-8", newline="") as source:
            yield from (f"{row['title']}\n\n{row['text']}" for row in csv.DictReader(source))


def wikinews(shared: Path, segment: Segmenter) -> list[Text]:
    return segment("wikinews", [piece for article in wikinews_articles(shared) for piece in pieces(article)])


def pieces(content: str) -> Iterator[str]:
    """Cuts a long text at paragraph ends."""
    start = 0
    while start < len(content):
        end = content.find("\n\n", start + PIECE_CHARACTERS, start + 3 * PIECE_CHARACTERS)
        end = end if end >= 0 else start + 3 * PIECE_CHARACTERS
        yield content[start:end]
        start = end


def unlabelled(folder: Path, segment: Segmenter) -> list[Text]:
    contents = [path.read_text(encoding="utf-8-sig") for path in sorted(folder.glob("*.txt"))]
    return segment(folder.name, [piece for content in contents for piece in pieces(content)])
