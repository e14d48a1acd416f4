"""Times `lexicon score` against vaderSentiment, and `words contrast` against scikit-learn with NumPy.

    python benchmarks/lexicon_speed.py build/release/bin/connote allsides-3000.jsonl.gz

The articles are gzipped JSON Lines with `text`, and a `leaning` that is left or right for some. This needs
vaderSentiment and scikit-learn. Each side is timed as a whole process. VADER's time grows with the square of a text's
length, so it is given a paragraph at a time, which is its faster way.
"""

import argparse
import csv
import gzip
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from statistics import correlation
from typing import Any

GROUPS = ("left", "right")


def read(articles: Path) -> list[dict[str, str]]:
    with gzip.open(articles, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


# Each peer's process imports only its own libraries.
def load_vader() -> Callable[[Path], Any]:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    def scores(articles: Path) -> list[float]:
        analyzer = SentimentIntensityAnalyzer()
        return [
            sum(analyzer.polarity_scores(line)["compound"] for line in article["text"].splitlines() if line)
            for article in read(articles)
        ]

    return scores


def load_scikit() -> Callable[[Path], Any]:
    import numpy as np
    from sklearn.feature_extraction.text import CountVectorizer

    def z_scores(articles: Path) -> dict[str, float]:
        chosen = [article for article in read(articles) if article["leaning"] in GROUPS]
        vectorizer = CountVectorizer()
        counts = vectorizer.fit_transform(article["text"] for article in chosen)
        leanings = np.array([article["leaning"] for article in chosen])
        first, second = (np.asarray(counts[leanings == group].sum(axis=0)).ravel() for group in GROUPS)
        prior = first + second
        logits = [np.log((side + prior) / (side.sum() + prior.sum() - side - prior)) for side in (first, second)]
        z = (logits[0] - logits[1]) / np.sqrt(1 / (first + prior) + 1 / (second + prior))
        return dict(zip(vectorizer.get_feature_names_out(), z, strict=True))

    return z_scores


PEERS = {"vaderSentiment": load_vader, "CountVectorizer, NumPy": load_scikit}


def run_peer(name: str, articles: Path) -> None:
    """Prints the peer's result and its seconds, which leave out Python's start and the imports."""
    work = PEERS[name]()
    start = time.perf_counter()
    result = work(articles)
    print(json.dumps({"seconds": time.perf_counter() - start, "result": result}))


def output_of(command: list[str]) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def timed(name: str, command: list[str], runs: int) -> tuple[float, str]:
    """Prints the median run, and gives its seconds and output."""
    results = []
    for _ in range(runs):
        start, processor_start = time.perf_counter(), sum(os.times()[2:4])
        output = output_of(command)
        results.append((time.perf_counter() - start, sum(os.times()[2:4]) - processor_start, output))
    seconds, processor, output = sorted(results)[runs // 2]
    print(f"{name:24}{seconds:7.2f} s{processor:7.2f} s of processor time")
    return seconds, output


def race(command: list[str], peer: str, arguments: argparse.Namespace) -> Any:
    """Gives the peer's result."""
    ours, _ = timed(" ".join(command[1:3]), command, arguments.runs)
    peer_command = [sys.executable, __file__, arguments.program, arguments.articles, "--peer", peer]
    theirs, output = timed(peer, peer_command, arguments.runs)
    answer = json.loads(output)
    print(f"{theirs / ours:.1f} times as fast, or {answer['seconds'] / ours:.1f} without the peer's start and imports")
    return answer["result"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("articles")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--peer", choices=PEERS, help="only run this peer")
    arguments = parser.parse_args()
    if arguments.peer:
        return run_peer(arguments.peer, Path(arguments.articles))

    lexicon = str(files("vaderSentiment") / "vader_lexicon.txt")
    score = [arguments.program, "lexicon", "score", arguments.articles, "--lexicon", lexicon]
    scores = race(score, "vaderSentiment", arguments)
    sums = [float(row["score_weighted"]) for row in csv.DictReader(output_of(score).splitlines())]
    print(f"The articles' scores correlate at {correlation(scores, sums):.3f}\n")

    groups = ["--by", "leaning", "--first", GROUPS[0], "--second", GROUPS[1]]
    contrast = [arguments.program, "words", "contrast", arguments.articles, *groups]
    z = race(contrast, "CountVectorizer, NumPy", arguments)
    rows = [row for row in csv.DictReader(output_of([*contrast, "--top", "0"]).splitlines()) if row["word"] in z]
    agreement = correlation([z[row["word"]] for row in rows], [float(row["z"]) for row in rows])
    print(f"The words' z-scores correlate at {agreement:.3f}")


if __name__ == "__main__":
    main()
