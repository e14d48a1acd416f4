"""The three scores, status and speech, against people's ratings and the model-labelled cases."""

import re
import runpy
from collections.abc import Callable
from pathlib import Path
from statistics import correlation
from typing import Any

from intervals import f1, report, report_pooled
from studies import Connote, Row, read_lines

TABLES = ("events", "mentions", "quotes", "descriptors")
# The heroes and the plain villains, chosen from the plots before any score was seen. The Awakening has no villain.
CASTS = {
    "AnneOfGreenGables": (["Anne", "Matthew", "Diana"], ["Josie"]),
    "Emma": (["Emma", "Knightley"], ["Mrs. Elton|Augusta"]),
    "HardTimes": (["Sissy|Cecilia", "Stephen", "Rachael"], ["Bounderby", "^Tom|^Thomas$", "Harthouse", "Sparsit"]),
    "PrideAndPrejudice": (["Elizabeth", "Jane", "Darcy"], ["Wickham", "Catherine"]),
    "TheSignOfTheFour": (["Holmes", "Miss Morstan|Mary"], ["Small", "Major|John Sholto"]),
}


class Rated:
    """A set of ratings, the program's tables for its texts, and the published scorer's functions."""

    def __init__(self, connote: Connote, shared: Path, name: str) -> None:
        self.gold = read_lines(shared / f"data/portrayal/{name}-dev.jsonl")
        self.scorer = runpy.run_path(str(shared / "tools/score_portrayal.py"))["score"].__globals__
        study = connote.analyze_each({row["id"]: row["text"] for row in self.gold})
        self.tables = {table: self.scorer["by_document"](connote.csv(study, table)) for table in TABLES}
        self.spearman: Callable[[list[tuple[float, float]]], float] = self.scorer["spearman"]
        # The scorer then gives its pairs and counts in place of its figures, so that documents can be resampled.
        self.scorer.update(spearman=list, f1=lambda *counts: counts)

    def each(self, measure: str, *tables: Any) -> list[Row]:
        return [self.scorer[measure]([row], *tables) for row in self.gold]


def agency(connote: Connote, shared: Path) -> None:
    rated = Rated(connote, shared, "agency-sentences")
    rated.scorer.update(correlation=lambda *sides: list(zip(*sides, strict=True)), round=lambda value, _: value)
    pairs = [row["agency"] for row in rated.each("agency", rated.tables["events"], rated.tables["descriptors"])]
    report_pooled("agency of sentences, r", pairs, lambda pooled: correlation(*zip(*pooled, strict=True)))


def events(connote: Connote, shared: Path) -> None:
    rated = Rated(connote, shared, "uds")
    rows = rated.each("events_in_context", rated.tables["events"])
    report("verbs that did not happen, F1", [row["happened"] for row in rows], f1)
    report_pooled("agency against volition, rho", [row["volition"] for row in rows], rated.spearman)
    for found in rated.tables["events"].values():
        found[:] = [row for row in found if row["role"] == "agent"]
    rows = rated.each("events_in_context", rated.tables["events"])
    report_pooled("the same for agents alone", [row["volition"] for row in rows], rated.spearman)


def articles(connote: Connote, shared: Path) -> None:
    rated = Rated(connote, shared, "persent")
    pairs = [row["toward"] for row in rated.each("toward", rated.tables["mentions"])]
    report_pooled("sentiment of articles, PerSenT, rho", pairs, rated.spearman)


def speech(connote: Connote, shared: Path) -> None:
    rated = Rated(connote, shared, "polnear")
    # The scorer divides by the words of speech, so each document is scored with one more, which nothing finds.
    extra = {"id": "", "text": "a", "attributions": [{"content": [[0, 1]], "speech": True}]}
    rows = [
        rated.scorer["speech"]([row, extra], rated.tables["mentions"], rated.tables["quotes"]) for row in rated.gold
    ]
    for measure in ("speech", "speech_with_source"):
        counts = [(hits, found, gold - 1) for hits, found, gold in (row[measure] for row in rows)]
        report(f"{measure.replace('_', ' ')}, PolNeAR, F1", counts, f1)


def cases(connote: Connote, shared: Path) -> None:
    path = shared / "cases/portrayal.jsonl"
    people = connote.new_folder() / "people.csv"
    question = "--top 0 --by doc_id --dimension power,agency,sentiment --format csv"
    people.write_bytes(connote.run("people", connote.analyze(path, "--keep-duplicates"), *question.split()))
    print("portrayal cases:", runpy.run_path(str(shared / "tools/score_portrayal_cases.py"))["score"](path, people))


def villains(connote: Connote, data: Path) -> None:
    texts = {novel: (data / f"pdnc/data/{novel}/novel_text.txt").read_text(encoding="utf-8") for novel in CASTS}
    people = connote.rows("people", connote.analyze_each(texts), "--top", "0", "--by", "doc_id")
    people.sort(key=lambda row: -row["mentions"])
    for novel, sides in CASTS.items():
        cast = [row for row in people if row["doc_id"] == novel]
        heroes, foes = (
            [next(row for row in cast if re.search(name, row["entity"])) for name in side] for side in sides
        )
        under = sum(foe["sentiment"] < hero["sentiment"] for hero in heroes for foe in foes)
        scores = (", ".join(f"{row['entity']} {row['sentiment']:+.3f}" for row in side) for side in (heroes, foes))
        print(
            f"{novel}: the villain is under the hero in {under} of {len(heroes) * len(foes)} pairs:",
            *scores,
            sep="\n  ",
        )
