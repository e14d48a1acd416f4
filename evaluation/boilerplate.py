"""Measures how much boilerplate goes, and how much of the articles' own text.

    python evaluation/boilerplate.py DATA/news/allsides-3000.jsonl.gz [--connote PROGRAM]

boilerplate-labels.jsonl has the ids of 200 of those articles, drawn at random, and the offsets of their boilerplate.
They are model-labelled, from each paragraph's opening and, where that was in doubt, more of it. Boilerplate is
captions, credits, bylines, authors' notes, appeals, links to other stories, lists of highlights and the page's labels.
Headlines, subheadings, quoted posts and corrections are the article's own.
"""

import argparse
import gzip
import json
import random
import re
from collections import defaultdict
from pathlib import Path

from reading import extract

Span = tuple[int, int]
RESAMPLES = 2000


def counts(text: str, labelled: list[Span], left_out: list[Span]) -> tuple[int, int, int, int]:
    """The words of boilerplate that go and all of them, then the same for the article's own."""
    words = [(word.start() + word.end()) // 2 for word in re.finditer(r"\S+", text)]
    boilerplate = {word for word in words if any(start <= word < end for start, end in labelled)}
    gone = {word for word in words if any(start <= word < end for start, end in left_out)}
    return len(gone & boilerplate), len(boilerplate), len(gone - boilerplate), len(words) - len(boilerplate)


def share(pairs: list[tuple[int, int]]) -> str:
    """With a 95% interval from resampling articles."""

    def of(sample: list[tuple[int, int]]) -> float:
        return sum(part for part, _ in sample) / sum(whole for _, whole in sample)

    draws = random.Random(0)
    shares = sorted(of(draws.choices(pairs, k=len(pairs))) for _ in range(RESAMPLES))
    low, high = shares[RESAMPLES // 40], shares[-RESAMPLES // 40]
    return f"{of(pairs):.2%} ({low:.2%} to {high:.2%}) of {sum(whole for _, whole in pairs):,} words"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("articles", type=Path)
    parser.add_argument("--connote", default="build/release/bin/connote")
    arguments = parser.parse_args()

    with gzip.open(arguments.articles, "rt", encoding="utf-8") as file:
        texts = {article["id"]: article["text"] for article in map(json.loads, file)}
    left_out: dict[str, list[Span]] = defaultdict(list)
    for passage in extract(arguments.connote, arguments.articles, "--list-boilerplate"):
        left_out[passage["doc_id"]].append((passage["start"], passage["end"]))
    labels = map(json.loads, (Path(__file__).parent / "boilerplate-labels.jsonl").read_text().splitlines())
    rows = [counts(texts[label["id"]], label["spans"], left_out[label["id"]]) for label in labels]
    print("boilerplate left out:", share([row[:2] for row in rows]))
    print("own text left out:", share([row[2:] for row in rows]))


if __name__ == "__main__":
    main()
