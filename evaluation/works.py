"""The measures on whole works: the casts of screenplays, and the speakers of novels."""

import ast
import csv
import re
import runpy
from bisect import bisect_right
from collections import Counter
from pathlib import Path
from typing import Any

from cluster_measures import b_cubed, mean_f1
from intervals import f1, report, share
from studies import Connote, Row


def read_csv(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as source:
        return list(csv.DictReader(source))


def holding(rows: list[Row], offset: int) -> Row | None:
    at = bisect_right(rows, offset, key=lambda row: row["start"]) - 1
    return rows[at] if at >= 0 and offset < rows[at]["end"] else None


def cast_gender(connote: Connote, shared: Path) -> None:
    """A listed character is the speaker with the most speeches whose name is part of its name, or holds it.

    The list cuts names at 15 letters. One with no such speaker is not in this draft of the script.
    """
    study = connote.analyze(shared / "data/screenplays/plain")
    entities, quotes = connote.by_document(study, "entities"), connote.by_document(study, "quotes")
    counts: dict[str, list[int]] = {}
    for row in read_csv(shared / "data/screenplays/cast-gender.csv"):
        speeches = Counter(quote["entity_id"] for quote in quotes[row["doc_id"]])
        listed = re.findall(r"\w+", row["name"])
        matches = []
        for entity in entities[row["doc_id"]]:
            words = re.findall(r"\w+", entity["entity"].lower())
            cut = re.findall(r"\w+", entity["entity"].lower()[:15])
            if speeches[entity["entity_id"]] and (set(words) <= set(listed) or set(listed) <= {*words, *cut}):
                matches.append((cut == listed, speeches[entity["entity_id"]], entity["gender"]))
        tally = counts.setdefault(row["doc_id"], [0, 0, 0, 0])
        gender = max(matches)[2] if matches else None
        for at, holds in enumerate((gender == row["gender"], gender == "unknown", bool(matches), True)):
            tally[at] += holds
    rows = list(counts.values())
    report("gender right, screenplay casts", rows, lambda right, unknown, found, listed: share(right, found))
    report("gender unknown, screenplay casts", rows, lambda right, unknown, found, listed: share(unknown, found))
    report("listed characters found in their script", rows, lambda right, unknown, found, listed: share(found, listed))


def script_mentions(connote: Connote, shared: Path) -> None:
    """Entities pair off with characters by shared mentions, the most first. Cues are not counted."""
    scripts = sorted((shared / "data/screenplays/coref").glob("*.txt"))
    study = connote.analyze(*scripts)
    mentions, sentences = connote.by_document(study, "mentions"), connote.by_document(study, "sentences")
    counts = []
    for script in scripts:
        gold = [
            {"start": int(r["begin"]), "end": int(r["end"]), "who": r["entityLabel"]}
            for r in read_csv(script.with_suffix(".csv"))
        ]
        gold = sorted(
            (row for row in gold if holding(sentences[script.stem], row["start"])), key=lambda row: row["start"]
        )
        # Some scripts are labelled only in part.
        found = [m for m in mentions[script.stem] if gold[0]["start"] <= m["head_start"] < gold[-1]["end"]]
        matched = {(m["entity_id"], r["who"], r["start"]) for m in found if (r := holding(gold, m["head_start"]))}
        pairs = Counter((entity, who) for entity, who, _ in matched)
        paired: dict[int, str] = {}
        for (entity, who), _ in sorted(pairs.items(), key=lambda item: (-item[1], item[0])):
            if entity not in paired and who not in paired.values():
                paired[entity] = who
        counts.append(
            [sum(pairs[pair] for pair in paired.items()), sum(m["entity_id"] in paired for m in found), len(gold)]
        )
    report("mention-to-character F1, MovieCoref", counts, f1)


def novel_speakers(connote: Connote, shared: Path, novels: list[Path]) -> None:
    """B³, and the shares that tools/score_speakers.py gives, by novel."""
    study = connote.analyze_each({novel.name: (novel / "novel_text.txt").read_text("utf-8") for novel in novels})
    quotes, mentions = connote.by_document(study, "quotes"), connote.by_document(study, "mentions")
    scorer, counts, results = runpy.run_path(str(shared / "tools/score_speakers.py")), [], []
    for novel in novels:
        direct = [quote for quote in quotes[novel.name] if quote.get("kind") != "indirect"]
        spans = [(q["start"], q["end"], "" if q["entity_id"] is None else str(q["entity_id"])) for q in direct]
        heads = sorted((mention["head_start"], str(mention["entity_id"])) for mention in mentions[novel.name])
        results.append(scorer["hits"](scorer["judged"](novel, spans, heads)))
        gold: dict[Any, Any] = {}
        found: dict[Any, Any] = {}
        for row in read_csv(novel / "quotation_info.csv"):
            start, end = ast.literal_eval(row["quoteByteSpans"])[0]
            quote = holding(direct, (start + end) // 2)
            gold[start] = row["speaker"]
            found[start] = quote["entity_id"] if quote and quote["entity_id"] is not None else ("alone", start)
        counts.append(b_cubed(gold, found))
    report("speakers B³, whole novels", counts, mean_f1)
    for kinds in (("explicit", "anaphoric", "implicit"), ("explicit",), ("anaphoric",), ("implicit",), ("spoken_of",)):
        hits = [[hit for kind, hit in result if kind in kinds] for result in results]
        report(f"right in whole novels, {' and '.join(kinds)}", [[sum(own), len(own)] for own in hits], share)
