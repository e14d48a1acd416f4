"""The turns of novels and articles as connote finds them, with who really speaks each, and to whom."""

import ast
import csv
import itertools
import random
import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

EXCERPTS_OF_NOVEL = 40
LIST_COLUMNS = ("quoteByteSpans", "addressees", "mentionSpansList", "mentionEntitiesList")

Found = dict[str, Any]  # A line of connote-turns. Its turns gain `speaker` and `addressee`: the right chains.


@dataclass
class Novel:
    name: str
    text: str
    characters: dict[str, str]  # By each of their names.
    quotes: list[tuple[int, str, list[str | None]]]  # An offset inside each, its speaker and its addressees.
    is_excerpt: bool = False
    spoken_of: list[tuple[int, int, str]] = field(default_factory=list)  # Phrases in quotes that mean one character.
    extents: list[tuple[int, int, str]] = field(default_factory=list)  # Each part of a quote, with its speaker.

    @classmethod
    def read(cls, folder: Path) -> "Novel":
        characters = {
            alias: row["Main Name"]
            for row in rows_of(folder / "character_info.csv")
            for alias in (*ast.literal_eval(row["Aliases"]), row["Main Name"])
        }
        novel = cls(folder.name, (folder / "novel_text.txt").read_text(encoding="utf-8"), characters, [])
        for row in rows_of(folder / "quotation_info.csv"):
            parts, told, phrases, people = (ast.literal_eval(row[column]) for column in LIST_COLUMNS)
            if speaker := characters.get(row["speaker"]):
                novel.quotes.append((sum(parts[0]) // 2, speaker, [characters.get(name) for name in told]))
                novel.extents += [(start, end, speaker) for start, end in parts]
            for (start, end), who in zip(itertools.chain(*phrases), itertools.chain(*people), strict=False):
                if len(who) == 1 and who[0] in characters:
                    novel.spoken_of.append((start, end, characters[who[0]]))
        return novel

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
    """A chain is the character whom most of its names and tags show it to be."""
    votes: dict[int, Counter[str]] = defaultdict(Counter)
    for _, chain, name in found["mentions"]:
        if name in novel.characters:
            votes[chain][novel.characters[name]] += 1
    rated = [(turn, speaker, told) for offset, speaker, told in novel.quotes if (turn := turn_at(found, offset))]
    for turn, speaker, _ in rated:
        if turn["source"] is not None:
            votes[turn["source"]][speaker] += 1
    chains = defaultdict(list)
    for chain, counts in sorted(votes.items(), key=lambda item: -item[1].total()):
        chains[counts.most_common(1)[0][0]].append(chain)

    def best(turn: Found, character: str | None) -> list[int]:
        return [chain for chain in chains[character or ""] if chain in turn["chains"]][:1]

    for turn, speaker, addressees in rated:
        hearers = [chain for character in addressees for chain in best(turn, character)]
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
                turn["speaker"] = [chain for _, chain, _ in inside if chain in turn["chains"]]
