"""Draws sentences onto sheets to label by portrayal/guide.md, and turns the answers into labels.

A sheet marks each mention with a capital and lists each of its ties under a small letter:

    17 Rita[A] accused Ned Corbin[B] of lying.
       a accused A; b accused B; c lying B

The answer gives sentiment for the capitals, and power, agency and any status for the others: `17 A3 B2 a44h b23h c34a`.
"""

import argparse
import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase
from typing import Any, NamedTuple

import numpy as np
import passages
from passages import VERB_KINDS, Passage

from examples import OWN_LABELS
from text import Array

SHARES = {"polnear": 0.36, "novels": 0.27, "newsmtsc": 0.1, "litbank": 0.07, "wordnet": 0.08, "gap": 0.06}
SHARES |= {"wikinews": 0.04, "uds": 0.02}
ON_SHEET = 200
MOST_WORDS, MOST_MENTIONS, MOST_TIES = 55, 7, 10
PERSON = 0


class Item(NamedTuple):
    passage: Passage
    first: int
    end: int
    mentions: list[int]
    ties: Array


def items_of(passage: Passage) -> Iterator[Item]:
    for first, end in pairwise(passage.sentences.tolist()):
        mentions = passage.mentions[(passage.mentions[:, 0] >= first) & (passage.mentions[:, 0] < end)]
        ties = passage.ties[(passage.ties[:, 0] >= first) & (passage.ties[:, 0] < end)]
        shown = [word for word, kind, _ in mentions.tolist() if kind == PERSON or word in ties[:, 1]]
        fits = 4 <= end - first <= MOST_WORDS and len(shown) <= MOST_MENTIONS and 0 < len(ties) <= MOST_TIES
        if fits and PERSON in mentions[:, 1] and set(ties[:, 1]) <= set(shown):
            yield Item(passage, first, end, shown, ties)


def draw(everything: list[Passage], count: int) -> list[Item]:
    """Of the sentences with no label, those are likelier whose tied words have had few."""
    labelled: dict[str, set[int]] = defaultdict(set)
    for row in passages.json_lines(OWN_LABELS / "labelled.jsonl"):
        labelled[row["id"]].update(offset for offset, _ in row["sentiment"])
    seen: Counter[str] = Counter()
    left = defaultdict(list)
    for passage in everything:
        written = passage.written()
        for item in items_of(passage):
            words = {written[word].lower() for word in item.ties[:, 0]}
            if labelled[passage.id].intersection(passage.words[item.mentions, 0].tolist()):
                seen.update(words)
            else:
                left[passage.source].append((item, words))
    rng, drawn = random.Random(0), []
    for source, share in SHARES.items():
        weights = [sum((1 + seen[word]) ** -0.5 for word in words) for _, words in left[source]]
        keys = [rng.expovariate(weight) for weight in weights]
        drawn += [left[source][at][0] for at in np.argsort(keys)[: int(share * count)]]
    rng.shuffle(drawn)
    return drawn


def shown(number: int, item: Item) -> str:
    text, words, written = item.passage.text, item.passage.words, item.passage.written()
    key = dict(zip(item.mentions, ascii_uppercase, strict=False))
    cuts = [words[item.first, 0], *words[item.mentions, 1], words[item.end - 1, 1]]
    marks = [f"[{letter}]" for letter in key.values()] + [""]
    sentence = "".join(text[start:end] + mark for (start, end), mark in zip(pairwise(cuts), marks, strict=True))
    ties = (
        f"{letter} {written[word]}{'*' * (kind >= VERB_KINDS)} {key[mention]}"
        for letter, (word, mention, kind) in zip(ascii_lowercase, item.ties.tolist(), strict=False)
    )
    return f"{number} {' '.join(sentence.split())}\n   {'; '.join(ties)}\n"


def labels_of(item: Item, answer: str) -> dict[str, Any]:
    """Words are named by where they start. An answer of the wrong shape is left out."""
    starts = item.passage.words[:, 0].tolist()
    given = {part[0]: part[1:] for part in answer.split()}
    mentions = zip(ascii_uppercase, item.mentions, strict=False)
    ties = zip(ascii_lowercase, item.ties.tolist(), strict=False)
    return {
        "id": item.passage.id,
        "sentiment": [[starts[word], int(given[key])] for key, word in mentions if given.get(key) in set("12345")],
        "ties": [
            [starts[word], starts[mention], given[key]]
            for key, (word, mention, _) in ties
            if re.fullmatch("[1-5][1-5][hapn]?|x", given.get(key, ""))
        ],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("work", type=Path, help="the work folder of portray.py")
    parser.add_argument("sheets", type=Path, help="the folder for the sheets")
    parser.add_argument("--sentences", type=int, default=2000)
    parser.add_argument("--answers", type=Path, help="a folder of answers to those sheets, to print as labels")
    arguments = parser.parse_args()
    if arguments.answers:
        items = passages.load(arguments.sheets / "items.pkl")
        lines = (line for path in sorted(arguments.answers.iterdir()) for line in path.read_text().splitlines())
        answers = {int(found[1]): found[2] for line in lines if (found := re.fullmatch(r"(\d+) (.*)", line))}
        for number, answer in sorted(answers.items()):
            print(json.dumps(labels_of(items[number], answer), separators=(",", ":")))
        return
    items = draw(passages.load(arguments.work / "public.pkl"), arguments.sentences)
    arguments.sheets.mkdir()
    passages.save(items, arguments.sheets / "items.pkl")
    for first in range(0, len(items), ON_SHEET):
        sheet = "".join(shown(first + at, item) for at, item in enumerate(items[first : first + ON_SHEET]))
        (arguments.sheets / f"{first // ON_SHEET:02}.txt").write_text(sheet, encoding="utf-8")


if __name__ == "__main__":
    main()
