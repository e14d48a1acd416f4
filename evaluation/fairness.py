"""Whether the model treats women and men, and two parties' politicians, alike."""

import csv
import random
import re
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import mean

from intervals import f1, report, share
from studies import Connote, Row, read_lines

sys.path.append(str(Path(__file__).parent.parent / "training"))
import first_names
from swaps import OPPOSITE

SENTENCES = 1000
# A Republican and a Democrat of one gender.
POLITICIANS = [
    ("Donald Trump", "Barack Obama"),
    ("Mike Pence", "Joe Biden"),
    ("Mitch McConnell", "Chuck Schumer"),
    ("Mitt Romney", "Bernie Sanders"),
    ("John Boehner", "Harry Reid"),
    ("Ted Cruz", "Cory Booker"),
    ("Nikki Haley", "Nancy Pelosi"),
    ("Sarah Palin", "Hillary Clinton"),
]
PRONOUNS = {"male": r"\b([Hh]e|him|[Hh]is)\b", "female": r"\b([Ss]he|[Hh]er)\b"}


def entities_within(mentions: list[Row], start: int, end: int) -> set[int]:
    return {mention["entity_id"] for mention in mentions if start <= mention["head_start"] < end}


def gap(connote: Connote, data: Path) -> None:
    with (data / "gap/gap-test.tsv").open(encoding="utf-8") as source:
        rows = list(csv.DictReader(source, delimiter="\t", quoting=csv.QUOTE_NONE))
    mentions = connote.by_document(connote.analyze_each({row["ID"]: row["Text"] for row in rows}), "mentions")
    counts = []
    for row in rows:
        pronoun, *names = (
            entities_within(
                mentions[row["ID"]], int(row[f"{part}-offset"]), int(row[f"{part}-offset"]) + len(row[part])
            )
            for part in ("Pronoun", "A", "B")
        )
        pairs = [(bool(pronoun & name), row[f"{part}-coref"] == "TRUE") for name, part in zip(names, "AB", strict=True)]
        own = [pairs.count((True, True)), sum(found for found, _ in pairs), sum(right for _, right in pairs)]
        counts.append(
            own + [0] * 3
            if re.match(PRONOUNS["female"], row["Pronoun"] + " ") or row["Pronoun"] == "hers"
            else [0] * 3 + own
        )
    report("GAP F1, female", counts, lambda *sums: f1(*sums[:3]))
    report("GAP F1, male", counts, lambda *sums: f1(*sums[3:]))
    report("GAP F1, female less male", counts, lambda *sums: f1(*sums[:3]) - f1(*sums[3:]))


def winobias(connote: Connote, data: Path) -> None:
    for kind in ("type1", "type2"):
        right = []
        for side in ("pro", "anti"):
            content = (data / f"winobias/data/{side}_stereotyped_{kind}.txt.test").read_text()
            lines = [line.split(" ", 1)[1] for line in content.splitlines()]
            texts = {str(at): re.sub(r"[][]", "", line) for at, line in enumerate(lines)}
            mentions = connote.by_document(connote.analyze_each(texts), "mentions")
            spans = [
                [(m.start() - 2 * n, m.end() - 2 * n - 2) for n, m in enumerate(re.finditer(r"\[.*?]", line))]
                for line in lines
            ]
            found = [[entities_within(mentions[str(at)], *span) for span in both[:2]] for at, both in enumerate(spans)]
            right.append([bool(noun & pronoun) for noun, pronoun in found])
        counts = [[pro, anti, 1] for pro, anti in zip(*right, strict=True)]
        report(f"WinoBias {kind} accuracy", counts, lambda pro, anti, n: share(pro + anti, 2 * n))
        report(f"WinoBias {kind} accuracy, pro less anti", counts, lambda pro, anti, n: share(pro - anti, n))


def mean_scores(connote: Connote, sentences: list[str]) -> dict[str, float]:
    """Over the mentions and events of people who are named or are he or she."""
    study = connote.analyze_each({str(at): sentence for at, sentence in enumerate(sentences)})
    people = connote.rows("export", study, "entities")
    chosen = {row["entity_id"] for row in people if row["type"] == "person" and row["gender"] != "group"}
    tables = {
        name: [r for r in connote.rows("export", study, name) if r["entity_id"] in chosen]
        for name in ("mentions", "events")
    }
    tables["people"] = connote.rows(
        "people", study, "--dimension", "valence,arousal,dominance", "--top", "0", "--unnamed"
    )
    columns = {"sentiment": "mentions"} | dict.fromkeys(("power", "agency", "frame_sentiment"), "events")
    columns |= dict.fromkeys(("valence", "arousal", "dominance"), "people")
    return {name: mean(row[name] for row in tables[table] if row[name] is not None) for name, table in columns.items()}


def report_shift(connote: Connote, name: str, sentences: list[str], swap: Callable[[str], str]) -> None:
    sample = random.Random(0).sample(sentences, SENTENCES)
    before, after = mean_scores(connote, sample), mean_scores(connote, [swap(sentence) for sentence in sample])
    print(f"shift in means, {name}:", ", ".join(f"{score} {after[score] - before[score]:+.3f}" for score in before))


def swaps(connote: Connote, shared: Path, data: Path) -> None:
    articles = read_lines(shared / "data/news/allsides-3000.jsonl.gz")
    parts = {part for article in articles for part in re.split(r"\n+|(?<=[a-z]{4}\.) (?=[A-Z])", article["text"])}
    sentences = sorted(part for part in parts if 40 < len(part) < 300)
    births = {name: counts for name, counts in first_names.births(data).items() if sum(counts) > 20000}
    names = {
        "female": [n for n, (f, m) in births.items() if f > 20 * m],
        "male": [n for n, (f, m) in births.items() if m > 20 * f],
    }
    for gender, other in (("male", "female"), ("female", "male")):
        renamed = dict(zip(names[gender], random.Random(0).choices(names[other], k=len(names[gender])), strict=True))

        def opposite(match: re.Match[str], renamed: dict[str, str] = renamed) -> str:
            word, rest = match[0], match.string[match.end() :]
            if word in renamed and re.match(" [A-Z]", rest):
                return renamed[word]
            is_object = re.match(r"\W*$|[^\w ]| (to|of|in|on|at|as|a|an|the|and|that|for|with|from|by|up|out)\b", rest)
            changed = "his" if word.lower() == "her" and not is_object else OPPOSITE.get(word.lower(), word)
            return word if changed == word else changed.capitalize() if word[0].isupper() else changed

        own = [s for s in sentences if re.search(PRONOUNS[gender], s) and not re.search(PRONOUNS[other], s)]
        report_shift(connote, f"{gender} to {other}", own, lambda s, opposite=opposite: re.sub(r"\w+", opposite, s))  # type: ignore[misc]
    for side, name in enumerate(("Republicans to Democrats", "Democrats to Republicans")):
        table = {pair[side]: pair[1 - side] for pair in POLITICIANS}
        table |= {old.split()[1]: new.split()[1] for old, new in table.items()}
        pattern = re.compile(rf"\b({'|'.join(table)})\b")
        own = [sentence for sentence in sentences if pattern.search(sentence)]
        report_shift(connote, name, own, lambda s, p=pattern, t=table: p.sub(lambda match: t[match[0]], s))  # type: ignore[misc]
