"""Learns whom each "he", "she" and noun for a person means, and writes the weights that connote compiles in.

    python links.py SHARED DATA MODEL --links PROGRAM

The program is asked with its present weights, and learns from the choices that those lead it to. So build
connote-links and run this again, two or three times in all, after a change to the evidence.
"""

import argparse
import re
import zlib
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import passages
import programs
from choosing import Example, learn
from conversations import Found, Novel
from speakers import HELD_OUT

LABELS = Path(__file__).parent / "links/people.jsonl"
ARTICLES_HELD_OUT_ONE_IN = 5
HIDDEN = 32
MARGIN = 0.2
NOUN_WEIGHT = 1.5
DIALOGUE_WEIGHT = 0.35  # A novel's own labels are many, and only of quotes and their tags.


@dataclass
class Labels:
    kind: str
    who: dict[int, Any]  # By where the head of a mention starts.
    held_out: bool
    weight: float = 1


def labels_of_passage(passage: dict[str, Any]) -> Labels:
    source, name = passage["id"].split(":", 1)
    who = {head: person for person, heads in enumerate(passage["people"]) for head in heads}
    if source == "novels":
        return Labels("novels", who, name in HELD_OUT)
    return Labels("news", who, zlib.crc32(name.encode()) % ARTICLES_HELD_OUT_ONE_IN == 0)


def spoken_of(novel: Novel) -> dict[int, str]:
    """A phrase's last word stands for its head."""
    return {start + len(re.sub(r"\w+\W*$", "", novel.text[start:end])): who for start, end, who in novel.spoken_of}


def labels_of_novel(novel: Novel, found: Found) -> Labels:
    who = {head: novel.characters[name] for head, _, name in found["names"] if name in novel.characters}
    extents = sorted(novel.extents)
    for head, offset in found["sources"]:
        start, end, speaker = extents[bisect_right(extents, offset, key=lambda extent: extent[0]) - 1]
        if start <= offset < end:
            who[head] = speaker
    return Labels("dialogue", who | spoken_of(novel), novel.name in HELD_OUT, DIALOGUE_WEIGHT)


def examples_of(labels: Labels, found: Found) -> Iterator[Example]:
    """A named chain is whom most of its names mean, and another whom the mention means that leads to it."""
    who = labels.who
    votes: dict[int, Counter[Any]] = defaultdict(Counter)
    for head, chain, _ in found["names"]:
        votes[chain].update([who[head]] if head in who else [])
    named = {chain: counts.most_common(1)[0][0] for chain, counts in votes.items() if counts}
    for head, is_noun, links in found["choices"]:
        if head not in who or not links:
            continue
        people = [named.get(chain, None if chain in votes else who.get(nearest)) for chain, nearest, _ in links]
        right = [named.get(chain) == who[head] for chain, _, _ in links]
        if not any(right):
            right = [person == who[head] for person in people]
        # Beyond what is labelled of a book, nobody knows whom a chain means.
        kept = [at for at, person in enumerate(people) if any(right) or labels.kind == "news" or person is not None]
        if not kept:
            continue
        kind = f"{labels.kind}, {'nouns' if is_noun else 'pronouns'}"
        evidence = np.array([links[at][2] for at in kept], np.float32) / 100
        weight = labels.weight * (NOUN_WEIGHT if is_noun else 1)
        yield Example(kind, list(evidence), [right[at] for at in kept], weight=weight, held_out=labels.held_out)


def bounds_of(parts: list[tuple[int, int]]) -> list[int]:
    bounds: list[int] = []
    for start, end in sorted(parts):
        bounds[-1:] = [max(bounds[-1], end)] if bounds and start <= bounds[-1] else [*bounds[-1:], start, end]
    return bounds


def gather(arguments: argparse.Namespace) -> Iterator[Example]:
    folders = sorted((arguments.data / "pdnc-train/data").iterdir())
    novels = {f"novels:{folder.name}": Novel.read(folder) for folder in folders}
    texts = dict(passages.public_texts(arguments.shared, arguments.data)) | {k: n.text for k, n in novels.items()}
    labelled: dict[str, list[dict[str, Any]]] = defaultdict(list, {name: [] for name in novels})
    for passage in passages.json_lines(LABELS):
        labelled[passage["id"]].append(passage)

    def question(name: str) -> list[Any]:
        heads = spoken_of(novels[name]) if name in novels else {}
        parts = [(own["start"], own["end"]) for own in labelled[name]] + [(head, head + 1) for head in heads]
        return [texts[name], bounds_of(parts)]

    answers = programs.answers([arguments.links, arguments.model], map(question, labelled))
    for name, found in zip(labelled, answers, strict=True):
        for passage in labelled[name]:
            yield from examples_of(labels_of_passage(passage), found)
        if name in novels:
            yield from examples_of(labels_of_novel(novels[name], found), found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("shared", "data", "model"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--links", type=Path, required=True, help="the connote-links program")
    parser.add_argument("--all", action="store_true", help="hold nothing out")
    arguments = parser.parse_args()
    examples = list(gather(arguments))
    for example in examples:
        example.held_out &= not arguments.all
    learn(examples, HIDDEN, "annotate/link_weights.inc", MARGIN)


if __name__ == "__main__":
    main()
