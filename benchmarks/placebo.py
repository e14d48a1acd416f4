"""Counts the differences that connote finds between random halves of a study's most mentioned people.

python benchmarks/placebo.py CONNOTE STUDY [--people 60] [--splits 100]

Every finding is false, so about 5% of the tests should have p < 0.05, and few splits any q < 0.05.
"""

import argparse
import csv
import io
import random
import subprocess
import tempfile
from pathlib import Path

# Each question, with its columns of p and q.
QUESTIONS = {
    "compare --group half a b": ("p_value", "q_value"),
    "compare --group half a b --weight mentions": ("p_value", "q_value"),
    "compare --group half a b --control year": ("p_value", "q_value"),
    "actions --by half --role agent": ("p", "q"),
    "actions --by half --role agent --control none": ("p", "q"),
    "actions --by half --table conduct": ("p", "p"),
}


def ask(program: str, study: Path, question: str) -> list[dict[str, str]]:
    command, *options = question.split()
    answer = subprocess.run([program, command, study, *options], capture_output=True, text=True, check=True)
    return list(csv.DictReader(io.StringIO(answer.stdout)))


def deal(names: list[str], seed: int, study: Path) -> None:
    dealt = random.Random(seed).sample(names, len(names))
    with open(study / "people.csv", "w", encoding="utf-8", newline="") as table:
        csv.writer(table).writerows([("entity", "half"), *((name, "ab"[at % 2]) for at, name in enumerate(dealt))])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("study", type=Path)
    parser.add_argument("--people", type=int, default=60)
    parser.add_argument("--splits", type=int, default=100)
    options = parser.parse_args()
    names = sorted({row["entity"] for row in ask(options.program, options.study, f"people --top {options.people}")})
    p_values: dict[str, list[float]] = {question: [] for question in QUESTIONS}
    discoveries = dict.fromkeys(QUESTIONS, 0)
    with tempfile.TemporaryDirectory() as folder:
        study = Path(folder)
        for part in options.study.resolve().iterdir():
            if part.name != "people.csv":
                (study / part.name).symlink_to(part)
        for seed in range(options.splits):
            deal(names, seed, study)
            for question, (p, q) in QUESTIONS.items():
                rows = [row for row in ask(options.program, study, question) if row[p]]
                p_values[question] += [float(row[p]) for row in rows]
                discoveries[question] += any(float(row[q]) < 0.05 for row in rows)
    for question, values in p_values.items():
        false = sum(value < 0.05 for value in values)
        print(f"{question}: {false} of {len(values)} tests, and a discovery in {discoveries[question]} splits")


if __name__ == "__main__":
    main()
