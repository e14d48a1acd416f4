"""Counts US births by first name and sex. As a program, writes the table that connote compiles in."""

import argparse
from collections import Counter
from pathlib import Path

FEWEST_BIRTHS = 500


def births(data: Path) -> dict[str, tuple[int, int]]:
    counts: dict[str, Counter[str]] = {"F": Counter(), "M": Counter()}
    for path in (data / "ssa-names").glob("yob*.txt"):
        for line in path.read_text().split():
            name, sex, count = line.split(",")
            counts[sex][name] += int(count)
    total = counts["F"] + counts["M"]
    return {n: (counts["F"][n], counts["M"][n]) for n in sorted(total) if total[n] >= FEWEST_BIRTHS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds ssa-names")
    print("// US Social Security first names with at least 500 births, and the percentage of them that are girls.")
    print("// Written by training/first_names.py.")
    names = births(parser.parse_args().data)
    entries = [f"{name.lower()} {round(100 * girls / (girls + boys))} " for name, (girls, boys) in names.items()]
    for start in range(0, len(entries), 10):
        print('"' + "".join(entries[start : start + 10]) + '"')


if __name__ == "__main__":
    main()
