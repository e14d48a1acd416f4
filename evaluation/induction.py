"""Correlates induced lexicons with Glasgow valence. Prints the figures of docs/reference/accuracy.md.

    python evaluation/induction.py DATA/lex-glasgow/glasgow_norms.csv SHARED/news/allsides-3000.jsonl.gz

The seeds are Hamilton et al.'s for standard English, and are not scored. A third of the rated words, picked by a
hash, are the dev words on which settings are chosen. Words that are rated only by sense are left out.
"""

import argparse
import csv
import zlib
from pathlib import Path

import numpy as np
from intervals import report_paired
from studies import Connote

ROOT = Path(__file__).parent.parent
POSITIVE = "good,lovely,excellent,fortunate,pleasant,delightful,perfect,loved,love,happy"
NEGATIVE = "bad,horrible,poor,unfortunate,unpleasant,disgusting,evil,hated,hate,unhappy"


def ratings(path: Path, dev: bool) -> dict[str, float]:
    with path.open(newline="") as file:
        rated = {row["Word"].lower(): float(row["Valence"]) for row in csv.DictReader(file) if "(" not in row["Word"]}
    return {word: rating for word, rating in rated.items() if (zlib.crc32(word.encode()) % 3 == 0) == dev}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("norms", type=Path)
    parser.add_argument("source", nargs=argparse.REMAINDER, help="what `lexicon induce` reads: texts or --vectors")
    parser.add_argument("--program", type=Path, default=ROOT / "build/release/bin/connote")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    arguments = parser.parse_args()
    connote = Connote(arguments.program, ROOT / "models")
    rated = ratings(arguments.norms, arguments.split == "dev")
    scores = {}
    for method in ("axis", "walk"):
        options = ["--positive", POSITIVE, "--negative", NEGATIVE, "--method", method]
        rows = connote.rows("lexicon", "induce", *arguments.source, *options)
        scores[method] = {row["word"]: row["score"] for row in rows if not row["seed"]}
    words = sorted(set(rated).intersection(*scores.values()))
    print(f"Pearson r x 100 on {len(words)} of the {len(rated)} {arguments.split} words, from {len(rows)} induced")
    systems = {method: np.array([own[word] for word in words]) for method, own in scores.items()}
    actual = np.array([rated[word] for word in words])
    report_paired(actual, systems, lambda left, right: float(100 * np.corrcoef(left, right)[0, 1]))


if __name__ == "__main__":
    main()
