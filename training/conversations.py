"""The turns of novels and articles as connote finds them, with who really speaks each, and to whom."""

import ast
import csv
import random
import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

EXCERPTS_OF_NOVEL = 40

Found = dict[str, Any]  # A line of connote-turns. Its turns gain `speaker` and `addressee`: the right clusters.


@dataclass
class Novel:
    name: str
    text: str
    characters: dict[str, str]  # By each of their names.
    quotes: list[tuple[int, str, list[str | None]]]  # An offset inside each, its speaker and its addressees.
    is_excerpt: bool = False

    @classmethod
    def read(cls, folder: Path) -> "Novel":
        characters = {
            alias: row["Main Name"]
            for row in rows_of(folder / "character_info.csv")
            for alias in (*ast.literal_eval(row["Aliases"]), row["Main Name"])
        }
        quotes = [
            (
                sum(ast.literal_eval(row["quoteByteSpans"])[0]) // 2,
                characters[row["speaker"]],
                [characters.get(name) for name in ast.literal_eval(row["addressees"])],
            )
            for row in rows_of(folder / "quotation_info.csv")
            if row["speaker"] in characters
        ]
        return cls(folder.name, (folder / "novel_text.txt").read_text(encoding="utf-8"), characters, quotes)

    def excerpts(self) -> Iterator["Novel"]:
        """A few paragraphs that open with narration, as in a short text little is known of anyone."""
        rng = random.Random(self.name)
        starts = [found.end() for found in re.finditer(r"\n\n+", self.text)]
        spoken = {bisect_right(starts, offset) - 1 for offset, _, _ in self.quotes}
        openings = [at for at in range(len(starts) - 30) if at not in spoken and at + 1 in spoken]
        for first in rng.sample(openings, min(EXCERPTS_OF_NOVEL, len(openings))):
            start, end = starts[first], starts[first + rng.choice((3, 4, 5, 6, 8, 12, 20))]
            quotes = [(at - start, speaker, told) for at, speaker, told in self.quotes if start <= at < end]
            yield Novel(self.name, self.text[start:end], self.characters, quotes, is_excerpt=True)


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as source:
        return list(csv.DictReader(source))


def turn_at(found: Found, offset: int) -> Found | None:
    at = bisect_right(found["turns"], offset, key=lambda turn: turn["quotes"][0][0]) - 1
    return found["turns"][at] if at >= 0 and offset < found["turns"][at]["quotes"][-1][1] else None


def label_novel(found: Found, novel: Novel) -> None:
    """A cluster is the character whom most of its names and tags show it to be."""
    votes: dict[int, Counter[str]] = defaultdict(Counter)
    for _, cluster, name in found["mentions"]:
        if name in novel.characters:
            votes[cluster][novel.characters[name]] += 1
    rated = [(turn, speaker, told) for offset, speaker, told in novel.quotes if (turn := turn_at(found, offset))]
    for turn, speaker, _ in rated:
        if turn["source"] is not None:
            votes[turn["source"]][speaker] += 1
    clusters = defaultdict(list)
    for cluster, counts in sorted(votes.items(), key=lambda item: -item[1].total()):
        clusters[counts.most_common(1)[0][0]].append(cluster)

    def best(turn: Found, character: str | None) -> list[int]:
        return [cluster for cluster in clusters[character or ""] if cluster in turn["clusters"]][:1]

    for turn, speaker, addressees in rated:
        hearers = [cluster for character in addressees for cluster in best(turn, character)]
        for role, right in (("speaker", best(turn, speaker)), ("addressee", hearers)):
            # An excerpt may have lost the paragraph that introduces someone, as a whole short text has not.
            if right or not novel.is_excerpt:
                turn[role] = right


def label_article(found: Found, article: dict[str, Any]) -> None:
    """PolNeAR has no addressees."""
    heads = [mention[0] for mention in found["mentions"]]
    for attribution in article["attributions"]:
        inside = [
            m
            for span in attribution["source"]
            for m in found["mentions"][slice(*(bisect_left(heads, at) for at in span))]
        ]
        for turn in found["turns"]:
            middle = sum(turn["quotes"][0]) // 2
            if attribution["source"] and any(start <= middle < end for start, end in attribution["content"]):
                turn["speaker"] = [cluster for _, cluster, _ in inside if cluster in turn["clusters"]]
