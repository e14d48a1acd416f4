"""The measures of who is who: across the documents of a corpus, in the casts of novels, and in small cases."""

import ast
import json
import re
import runpy
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path

import pyarrow.compute
import pyarrow.parquet
from intervals import report, share
from studies import Connote, Row, read_lines
from works import read_csv

LABELS = Path(__file__).parent / "identity-labels.jsonl"
FEWEST_USES = 5


def words_of(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()))


def names_of_entities(
    connote: Connote, study: Path, documents: set[str]
) -> tuple[dict[tuple[str, int], int], dict[tuple[str, ...], Counter[int]]]:
    """The entity at each start of a name in some documents, and for each name the entities that it goes to."""
    path = connote.new_folder() / "mentions.parquet"
    connote.run("export", study, "mentions", "-o", path)
    table = pyarrow.parquet.read_table(
        path, columns=["doc_id", "head_start", "mention", "entity_id"], filters=[("form", "=", "name")]
    )
    own = table.filter(pyarrow.compute.field("doc_id").isin(documents)).to_pylist()
    bearers: dict[tuple[str, ...], Counter[int]] = defaultdict(Counter)
    for row in table.group_by(["mention", "entity_id"]).aggregate([([], "count_all")]).to_pylist():
        words = words_of(row["mention"])
        for first in range(len(words) - 1):
            bearers[words[first:]][row["entity_id"]] += row["count_all"]
    return {(row["doc_id"], row["head_start"]): row["entity_id"] for row in own}, bearers


def judge_corpus(
    labels: list[Row], found: list[int | None], bearers: dict[tuple[str, ...], Counter[int]]
) -> list[bool]:
    """A person's entity is the one that has most uses of their full name, and is no better-known person's.

    Namesakes, whose labels end in brackets, may have any entity with that name.
    """
    entity_of: dict[str, int] = {}
    pairs = Counter((label["who"], entity) for label, entity in zip(labels, found, strict=True) if entity is not None)
    for (who, entity), _ in pairs.most_common():
        holders = [holder for holder, _ in bearers[words_of(who.split(" (")[0])].most_common(None if "(" in who else 1)]
        if who not in entity_of and entity not in entity_of.values() and (entity in holders or not holders):
            entity_of[who] = entity
    return [
        entity is not None and entity_of.get(label["who"]) == entity
        for label, entity in zip(labels, found, strict=True)
    ]


def across_documents(connote: Connote, study: Path) -> None:
    """`study` is that of the `content` of Article-Bias-Prediction's 37,554 articles. Articles are resampled."""
    labels = read_lines(LABELS)
    at, bearers = names_of_entities(connote, study, {label["doc_id"] for label in labels})
    found = [
        next(
            (at[key] for offset in range(label["start"], label["end"]) if (key := (label["doc_id"], offset)) in at),
            None,
        )
        for label in labels
    ]
    if found.count(None) > len(found) / 2:
        raise SystemExit(f"Most labels fall on no name of {study}. Analyse the articles with --text-column content.")
    hits = judge_corpus(labels, found, bearers)
    for part in ("random", "hard"):
        by_article = defaultdict(list)
        for label, hit in zip(labels, hits, strict=True):
            if label["part"] == part:
                by_article[label["doc_id"]].append(hit)
        report(f"right person across documents, {part}", [[sum(own), len(own)] for own in by_article.values()], share)


def judge_cast(novel: Path, mentions: list[Row]) -> list[int]:
    """The main characters who share an entity, those who are split, and all of them.

    They are the corpus's major and intermediate ones. A character's entity is the one with most of their names,
    and they are split if another has a tenth of those, and at least five. Aliases that several share do not count.
    """
    characters = read_csv(novel / "character_info.csv")
    owners = defaultdict(set)
    for row in characters:
        for alias in (*ast.literal_eval(row["Aliases"]), row["Main Name"]):
            owners[words_of(alias.removeprefix("The "))].add(row["Main Name"])
    entities: dict[str, Counter[int]] = {
        row["Main Name"]: Counter() for row in characters if row["Category"] != "minor"
    }
    for mention in mentions:
        own = owners.get(words_of(mention["mention"]), set()) if mention["form"] == "name" else set()
        if len(own) == 1 and own <= entities.keys():
            entities[min(own)][mention["entity_id"]] += 1
    casts = [counts.most_common() for counts in entities.values() if counts.total() >= FEWEST_USES]
    shared = Counter(counts[0][0] for counts in casts)
    split = sum(
        any(uses >= max(FEWEST_USES, sum(dict(counts).values()) / 10) for _, uses in counts[1:]) for counts in casts
    )
    return [sum(count for count in shared.values() if count > 1), split, len(casts)]


def casts(connote: Connote, novels: list[Path]) -> None:
    study = connote.analyze_each({novel.name: (novel / "novel_text.txt").read_text("utf-8") for novel in novels})
    mentions = connote.by_document(study, "mentions")
    counts = [judge_cast(novel, mentions[novel.name]) for novel in novels]
    print("main characters merged, split and in all:", *map(sum, zip(*counts, strict=True)))
    report("main characters merged", counts, lambda merged, split, total: share(merged, total))
    report("main characters split", counts, lambda merged, split, total: share(split, total))


def cases(connote: Connote, shared: Path) -> None:
    path = shared / "cases/people.jsonl"
    study = connote.analyze(path, "--keep-duplicates")
    score = runpy.run_path(str(shared / "tools/score_people_cases.py"))["score"]
    print("people cases:", json.dumps(score(path, connote.csv(study, "mentions"), connote.csv(study, "quotes"))))
