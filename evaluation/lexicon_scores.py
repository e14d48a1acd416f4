"""Measures `lexicon score` against people's ratings of sentences.

    python evaluation/lexicon_scores.py build/release/bin/connote DATA

DATA holds sst/sst_test.txt, emobank/corpus/emobank.csv, lex-vader/vader_lexicon.txt and lex-huliu/.
It needs vaderSentiment.
"""

import argparse
import csv
import json
import subprocess
from pathlib import Path
from statistics import correlation

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer


def scores(program: Path, texts: list[str], options: list[str]) -> list[dict[str, str]]:
    lines = "".join(json.dumps({"id": at, "text": text}) + "\n" for at, text in enumerate(texts))
    command = [str(program), "lexicon", "score", "-", *options]
    table = subprocess.run(command, input=lines, check=True, capture_output=True, text=True).stdout
    return list(csv.DictReader(table.splitlines()))


def agreement(rows: list[dict[str, str]], column: str, ratings: list[float]) -> str:
    rated = [row for row in rows if row[column]]
    r = correlation([float(row[column]) for row in rated], [ratings[int(row["doc_id"])] for row in rated])
    return f"r = {r:.2f} over {len(rated)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("data", type=Path)
    arguments = parser.parse_args()
    data: Path = arguments.data

    reviews = [line.split("\t") for line in (data / "sst/sst_test.txt").read_text().splitlines()]
    polar = [(text, "positive" if label[-1] > "3" else "negative") for label, text in reviews if label[-1] != "3"]
    lexicons = {"Hu and Liu": ["-l", f"{data}/lex-huliu"], "VADER": ["-l", f"{data}/lex-vader/vader_lexicon.txt"]}
    for name, options in (lexicons | {"heads": []}).items():
        for negation in ("reverse", "ignore"):
            rows = scores(arguments.program, [text for text, _ in polar], [*options, "--negation", negation])
            right = sum(row["label"] == polar[int(row["doc_id"])][1] for row in rows) / len(polar)
            neutral = sum(row["label"] == "neutral" for row in rows) / len(polar)
            print(f"SST, {len(polar)} sentences, {name}, {negation}: {right:.1%} right, {neutral:.1%} neutral")

    peer = SentimentIntensityAnalyzer()
    theirs = [peer.polarity_scores(text)["compound"] for text, _ in polar]
    rows = scores(arguments.program, [text for text, _ in polar], lexicons["VADER"])
    same = sum(abs(float(row["compound"]) - theirs[int(row["doc_id"])]) < 0.001 for row in rows) / len(polar)
    print(f"SST, compound against vaderSentiment: {same:.1%} the same, {agreement(rows, 'compound', theirs)}")

    with (data / "emobank/corpus/emobank.csv").open(encoding="utf-8") as file:
        sentences = [row for row in csv.DictReader(file) if row["split"] == "test"]
    rows = scores(arguments.program, [row["text"] for row in sentences], [])
    for scale in ("valence", "arousal", "dominance"):
        print(f"EmoBank, heads, {scale}:", agreement(rows, scale, [float(row[scale[0].upper()]) for row in sentences]))


if __name__ == "__main__":
    main()
