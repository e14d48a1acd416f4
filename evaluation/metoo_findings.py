"""Puts the findings of Field et al., section 6, to a study of #MeToo articles: the table of docs/guide-metoo.md.

python evaluation/metoo_findings.py build/release/bin/connote STUDY [--into docs/guide-metoo.md]
"""

import argparse
import csv
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple


class Claim(NamedTuple):
    words: str
    dimension: str
    sign: int  # Of the difference that the paper reports. 0 where it reports none.
    question: str


# Those whom the paper names in each role are too few for a test, so those whom these articles cover most are added.
# Presidents and candidates are left out, as most of their coverage is about other things.
ROLES = {
    ("accused", "politics"): "Al Franken, Roy Moore, Eric Schneiderman, Brett Kavanaugh, Clarence Thomas, "
    "Keith Ellison, Rob Porter, Eric Greitens, John Conyers",
    ("accused", "entertainment"): "Harvey Weinstein, Bill Cosby, Les Moonves, Aziz Ansari, Matt Lauer, Charlie Rose, "
    "Louis C.K.",
    ("accuser", ""): "Rose McGowan, Leeann Tweeden, Andrea Constand, Uma Thurman, Tara Reade, Christine Blasey Ford, "
    "Anita Hill, Lucy Flores, Karen Monahan, Ashley Judd, Illeana Douglas, Deborah Ramirez",
}
HEADER = "| the paper's finding | `connote compare metoo …` | dimension | default | `--method paper` |\n"
FRANKEN_MOORE = "'Al Franken' 'Roy Moore'"
CLAIMS = [
    Claim("The accused are portrayed worse than accusers", "sentiment", -1, "--group role accused accuser"),
    Claim("Accusers have less power than the accused", "power", -1, "--group role accuser accused"),
    Claim("Women have less power than men", "power", -1, "--group gender female male"),
    Claim("Women and men have like agency", "agency", 0, "--group gender female male"),
    Claim("Institutions have more power than persons", "power", 1, "--group type organization person"),
    Claim("Tweeden has less power than Franken", "power", -1, "'Leeann Tweeden' 'Al Franken'"),
    Claim("McGowan has less power than Weinstein", "power", -1, "'Rose McGowan' 'Harvey Weinstein'"),
    Claim("McGowan is portrayed better than Tweeden", "sentiment", 1, "'Rose McGowan' 'Leeann Tweeden'"),
    Claim("Clinton is portrayed better than Trump", "sentiment", 1, "'Hillary Clinton' 'Donald Trump'"),
    Claim("Trump has more power than Clinton", "power", 1, "'Donald Trump' 'Hillary Clinton'"),
    Claim("Franken is portrayed better than Moore", "sentiment", 1, FRANKEN_MOORE),
    Claim("… in outlets of the left", "sentiment", 1, f"{FRANKEN_MOORE} --where leaning=left"),
    Claim("… but alike in outlets of the right", "sentiment", 0, f"{FRANKEN_MOORE} --where leaning=right"),
    Claim("Accused politicians fare better than entertainers", "sentiment", 1, "--group field politics entertainment"),
    Claim("Ansari loses power after the accusation", "power", -1, "'Aziz Ansari' --split 2018-01-13"),
    Claim("In its place: Kavanaugh loses power", "power", -1, "'Brett Kavanaugh' --split 2018-09-13"),
    Claim("… Ford has less power than he", "power", -1, "'Christine Blasey Ford' 'Brett Kavanaugh'"),
    Claim("… and less agency", "agency", -1, "'Christine Blasey Ford' 'Brett Kavanaugh'"),
]


def with_roles(study: Path, copy: Path) -> None:
    """Makes `copy` a view of the study with a people.csv of its own."""
    for entry in study.resolve().iterdir():
        if entry.name != "people.csv":
            (copy / entry.name).symlink_to(entry)
    rows = [f"{name},{role},{field}\n" for (role, field), names in ROLES.items() for name in names.split(", ")]
    (copy / "people.csv").write_text("entity,role,field\n" + "".join(rows))


def finding(program: Path, study: str, claim: Claim, method: str) -> str:
    options = [*shlex.split(claim.question), f"--dimension={claim.dimension}", f"--method={method}"]
    done = subprocess.run([program, "compare", study, *options], capture_output=True, text=True)
    if done.returncode != 0 and "nothing to compare" not in done.stderr:
        sys.exit(done.stderr)
    row = next(csv.DictReader(done.stdout.splitlines()), None)
    if row is None or not row["difference_low"]:
        return "too few to test"
    value, low, high = (float(row[f"difference{end}"]) for end in ("", "_low", "_high"))
    if low <= 0 <= high:
        verdict = "not shown" if claim.sign else "no difference shown"
    elif claim.sign:
        verdict = "**appears**" if value * claim.sign > 0 else "**the opposite**"
    else:
        verdict = "**they differ**"
    return f"{value:+.3f} ±{high - value:.3f}, {verdict}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("study", type=Path)
    parser.add_argument("--into", type=Path, help="a page whose table of findings is replaced")
    arguments = parser.parse_args()
    table = HEADER + "|---|---|---|---|---|\n"
    with tempfile.TemporaryDirectory() as study:
        with_roles(arguments.study, Path(study))
        for claim in CLAIMS:
            findings = " | ".join(finding(arguments.program, study, claim, method) for method in ("default", "paper"))
            table += f"| {claim.words} | `{claim.question}` | {claim.dimension} | {findings} |\n"
    print(table, end="")
    if arguments.into:
        before, old = arguments.into.read_text().split(HEADER)
        arguments.into.write_text(before + table + old[old.index("\n\n") + 1 :])


if __name__ == "__main__":
    main()
