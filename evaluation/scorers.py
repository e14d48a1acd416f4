"""The measures that have a published scorer: events, sentence cases and sentiment."""

import csv
import json
import runpy
from pathlib import Path
from typing import Any

from intervals import f1, report, report_pooled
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
    score = runpy.run_path(str(shared / "tools/score_cases.py"))["score"]
    for name in ("sentences", "voice-and-status"):
        path = shared / f"cases/{name}.jsonl"
        print(f"{name} cases:", score(path, connote.csv(connote.analyze(path), "events")))


def macro_f1(*counts: float) -> float:
    return sum(f1(*counts[at : at + 3]) for at in (0, 3, 6)) / 3


def calibration_error(judged: list[tuple[float, bool]]) -> float:
    """How far the share of right labels is from their probability, over ten bins of that."""
    gaps = [0.0] * 11
    for probability, right in judged:
        gaps[int(10 * probability)] += probability - right
    return sum(map(abs, gaps)) / len(judged)


def sentiment(connote: Connote, shared: Path) -> None:
    """As tools/score_sentiment.py, by sentence."""
    gold = read_lines(shared / "data/labelled/newsmtsc/devtest_mt.jsonl")
    study = connote.analyze_each({str(at): row["sentence_normalized"] for at, row in enumerate(gold)})
    mentions = connote.by_document(study, "mentions")
    counts: list[list[Any]] = []
    judged: list[list[tuple[float, bool]]] = [[] for _ in gold]
    for at, row in enumerate(gold):
        pairs = []
        for target in row["targets"]:
            inside = [m for m in mentions[str(at)] if target["from"] <= m["head_start"] < target["to"]]
            pairs.append((LABELS[int(target["polarity"])], inside[0]["sentiment_label"] if inside else "neutral"))
            for mention in inside[:1]:
                sides = mention["sentiment_negative"], mention["sentiment_positive"]
                judged[at].append((max(*sides, 1 - sum(sides)), pairs[-1][0] == pairs[-1][1]))
        right, found = zip(*pairs, strict=True)
        counts.append([n for c in LABELS.values() for n in (pairs.count((c, c)), found.count(c), right.count(c))])
    report("sentiment macro-F1, NewsMTSC devtest_mt", counts, macro_f1)
    report_pooled("calibration error of sentiment", judged, calibration_error)
