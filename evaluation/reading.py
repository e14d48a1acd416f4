"""Measures the main text of news pages and the tags of screenplay lines.

    python evaluation/reading.py DATA [--connote PROGRAM]

DATA holds html/ (pages/ and ground-truth.json, from scrapinghub/article-extraction-benchmark) and
screenplays/tagged (NAME.txt and NAME.tags, from USC SAIL). In the order of their names, the first, third and
so on of each are the development half, and the others are held out.
"""

import argparse
import json
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import Any

SHINGLE_WORDS = 4


def extract(program: str, *arguments: str | Path) -> list[dict[str, Any]]:
    command = [program, "extract", "--format", "jsonl", *map(str, arguments)]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def halves(names: list[str]) -> Iterator[tuple[str, list[str]]]:
    names = sorted(names)
    yield from (("development", names[0::2]), ("held out", names[1::2]), ("all", names))


def shingles(text: str) -> Counter[tuple[str, ...]]:
    words = re.findall(r"\w+", text)
    starts = range(max(1, len(words) - SHINGLE_WORDS + 1)) if words else ()
    return Counter(tuple(words[start : start + SHINGLE_WORDS]) for start in starts)


def score_pages(program: str, folder: Path) -> None:
    """The benchmark's measure: F1 of the mean precision and the mean recall over pages."""
    pages = json.loads((folder / "ground-truth.json").read_text(encoding="utf-8"))
    texts = {row["id"]: row["text"] for row in extract(program, folder / "pages")}
    for half, names in halves(list(pages)):
        pairs = [(shingles(pages[name]["articleBody"]), shingles(texts.get(name, ""))) for name in names]
        precision = mean((true & found).total() / found.total() for true, found in pairs if found)
        recall = mean((true & found).total() / true.total() for true, found in pairs if true)
        f1 = 2 * precision * recall / (precision + recall)
        print(f"pages, {half} ({len(names)}): precision {precision:.3f}, recall {recall:.3f}, F1 {f1:.3f}")


def line_matches(program: str, script: Path) -> list[bool]:
    tags = script.with_suffix(".tags").read_text(encoding="utf-8").split()
    rows = extract(program, "--lines", script)
    return [row["tag"] == tag for row, tag in zip(rows, tags, strict=True) if row["text"]]


def score_scripts(program: str, folder: Path) -> None:
    matches = {script.stem: line_matches(program, script) for script in folder.glob("*.txt")}
    for half, names in halves(list(matches)):
        lines = [match for name in names for match in matches[name]]
        each = ", ".join(f"{name} {mean(matches[name]):.1%}" for name in names)
        print(f"screenplay lines, {half} ({len(lines)}): {mean(lines):.1%} ({each})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--connote", default=str(Path(__file__).resolve().parents[1] / "connote"))
    arguments = parser.parse_args()
    score_pages(arguments.connote, arguments.data / "html")
    score_scripts(arguments.connote, arguments.data / "screenplays" / "tagged")


if __name__ == "__main__":
    main()
