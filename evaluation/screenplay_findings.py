"""Prints the findings of docs/guide-screenplays.md: Martinez et al.'s claims on a study of scripts, and a shuffle test.

python evaluation/screenplay_findings.py build/release/bin/connote STUDY
"""

import argparse
import csv
import subprocess
from pathlib import Path
from typing import NamedTuple

Row = dict[str, str]
LEVEL = 0.05


class Claim(NamedTuple):
    words: str
    role: str
    group: str
    more: bool
    verbs: str


CLAIMS = [
    Claim("Women show more emotion", "agent", "female", True, "cry sob giggle snuggle"),
    Claim("Women look less", "agent", "female", False, "look stare"),
    Claim("Women are looked at more", "patient", "female", True, "look watch gawk"),
    Claim("Women are victims more", "patient", "female", True, "kidnap drug hassle"),
    Claim("Women are shot, lured and kissed less", "patient", "female", False, "shoot lure kiss"),
    Claim("Men show men less affection", "pair", "male to male", False, "kiss hug wrap dance"),
    Claim("Men show men less emotion", "pair", "male to male", False, "smile laugh scream"),
    Claim("Two women show more affection than two men", "same", "female to female", True, "kiss hug wrap"),
]


def actions(command: list[str], *options: str) -> list[Row]:
    done = subprocess.run([*command, *options], capture_output=True, text=True, check=True)
    return list(csv.DictReader(done.stdout.splitlines()))


def below_level(rows: list[Row], column: str) -> int:
    return sum(float(row[column]) < LEVEL for row in rows if row[column])


def percent(row: Row, value: str, low: str = "low", high: str = "high") -> str:
    return "{:.1f} ({:.1f} to {:.1f})".format(*(100 * float(row[column]) for column in (value, low, high)))


def print_shares(command: list[str]) -> None:
    print("| in percent | female | male | difference |\n|---|---|---|---|")
    presence = actions(command, "--table=presence")
    lines = [
        (f"share of {measure}", "share", [row for row in presence if row["measure"] == measure])
        for measure in ("cast", "lines", "events")
    ]
    lines.append(("own events as agent", "agent_share", actions(command, "--table=conduct")))
    for label, column, (female, male, *_) in lines:
        difference = percent(male, "difference", "difference_low", "difference_high")
        print(f"| {label} | {percent(female, column)} | {percent(male, column)} | {difference} |")


def print_claims(rates: list[Row]) -> None:
    print("| the paper's claim | verb | counts | rate ratio | here |\n|---|---|---|---|---|")
    tested = {(row["role"], row["group"], row["verb"]): row for row in rates if row["p"]}
    for claim in CLAIMS:
        found = {verb: tested.get((claim.role, claim.group, verb)) for verb in claim.verbs.split()}
        for verb, row in found.items():
            if row is None:
                continue
            ratio, low, high = (float(row[column]) for column in ("rate_ratio", "low", "high"))
            verdict = "not shown" if low <= 1 <= high else "appears" if (ratio > 1) == claim.more else "the opposite"
            counts = f"{row['count']} : {row['versus_count']}"
            print(f"| {claim.words} | {verb} | {counts} | {ratio:.2f} ({low:.2f} to {high:.2f}) | {verdict} |")
        if rare := [verb for verb, row in found.items() if row is None]:
            print(f"| {claim.words} | {', '.join(rare)} | | | too rare to test |")


def print_shuffles(command: list[str], shuffles: int) -> None:
    print(f"| method | findings | findings in {shuffles} shuffles | shuffles with any | shuffled tests with p < 0.05 |")
    print("|---|---|---|---|---|")
    for method, column in (("default", "q"), ("paper", "p_holm")):
        real = below_level(actions(command, f"--method={method}"), column)
        runs = [actions(command, f"--method={method}", f"--shuffle={seed}") for seed in range(shuffles)]
        found = [below_level(rows, column) for rows in runs]
        tests = [row for rows in runs for row in rows if row["p"]]
        share = below_level(tests, "p") / len(tests)
        print(f"| {method} | {real} | {sum(found)} | {sum(map(bool, found))} | {share:.1%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("study", type=Path)
    parser.add_argument("--shuffles", type=int, default=20)
    arguments = parser.parse_args()
    command = [str(arguments.program), "actions", str(arguments.study)]
    print_shares(command)
    print()
    print_claims(actions(command))
    print()
    print_shuffles(command, arguments.shuffles)


if __name__ == "__main__":
    main()
