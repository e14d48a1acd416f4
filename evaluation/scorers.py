"""The measures that have a published scorer: events, sentence cases and sentiment."""

import csv
import json
import runpy
from pathlib import Path
from typing import Any

from intervals import f1, report
from studies import Connote, read_lines

LABELS = {2: "negative", 4: "neutral", 6: "positive"}


def events(connote: Connote, shared: Path, roles: str) -> None:
    """Calls the scorer on one document at a time, with counts in place of its F1, to resample documents."""
    gold = shared / "data/events-gold/gum-dev.jsonl"
    score = runpy.run_path(str(shared / "tools/score_events.py"))["score"]
    score.__globals__["f1"] = lambda found, right: [len(found & right), len(found), len(right)]
    with connote.csv(connote.analyze(gold, "--roles", roles), "events").open(encoding="utf-8", newline="") as source:
        rows = list(csv.DictReader(source))
    folder, results = connote.new_folder(), []
    # A document without named people has no attribution to find, but a wrong one still counts against it.
    anchor = {"id": "", "targets": [{"person": "0"}], "people": {"0": []}}
    anchor["events"] = [{"verb_start": 0, "role": "none", "target": 0}]
    for document in read_lines(gold):
        (folder / "gold").write_text(f"{json.dumps(document)}\n{json.dumps(anchor)}\n")
        with (folder / "found").open("w", encoding="utf-8", newline="") as sink:
            writer = csv.DictWriter(sink, list(rows[0]))
            writer.writeheader()
            writer.writerows(row for row in rows if row["doc_id"] == document["id"])
        counts = score(folder / "gold", folder / "found")
        counts["roles"][2] -= 1
        counts["attribution"][2] -= 1
        results.append(counts)
    for measure in ("roles", "agent", "patient", "attribution"):
        report(f"{measure} F1, gum-dev, --roles {roles}", [counts[measure] for counts in results], f1)


def cases(connote: Connote, shared: Path) -> None:
    path = shared / "cases/sentences.jsonl"
    score = runpy.run_path(str(shared / "tools/score_cases.py"))["score"]
    print("sentence cases:", score(path, connote.csv(connote.analyze(path), "events")))


def macro_f1(*counts: float) -> float:
    return sum(f1(*counts[at : at + 3]) for at in (0, 3, 6)) / 3


def sentiment(connote: Connote, shared: Path) -> None:
    """As tools/score_sentiment.py, by sentence."""
    gold = read_lines(shared / "data/labelled/newsmtsc/devtest_mt.jsonl")
    study = connote.analyze_each({str(at): row["sentence_normalized"] for at, row in enumerate(gold)})
    mentions = connote.by_document(study, "mentions")
    counts: list[list[Any]] = []
    for at, row in enumerate(gold):
        pairs = []
        for target in row["targets"]:
            inside = [
                m["sentiment_label"] for m in mentions[str(at)] if target["from"] <= m["head_start"] < target["to"]
            ]
            pairs.append((LABELS[int(target["polarity"])], inside[0] if inside else "neutral"))
        right, found = zip(*pairs, strict=True)
        counts.append([n for c in LABELS.values() for n in (pairs.count((c, c)), found.count(c), right.count(c))])
    report("sentiment macro-F1, NewsMTSC devtest_mt", counts, macro_f1)
