"""Measures a model through the C++ program. Prints the figures of docs/model-card.md, with 95% intervals.

    cmake --build --preset release --target connote connote-interpret
    python evaluation/accuracy.py SHARED DATA

SHARED holds data/, tools/ and cases/. DATA is where the archives of data/train and data/novels are unpacked.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import fairness
import gold_words
import identity
import portrayal
import scorers
import works
from studies import Connote

ROOT = Path(__file__).parent.parent
DEVELOPMENT_NOVELS = ["HowardsEnd", "OliverTwist", "SenseAndSensibility"]  # Those that training/speakers.py holds out.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--programs", type=Path, default=ROOT / "build/release/bin")
    parser.add_argument("--model", type=Path, default=ROOT / "models")
    parser.add_argument("--split", choices=["train", "dev", "test"], default="test", help="of EWT, LitBank and novels")
    parser.add_argument("--originals", type=Path, help="LitBank's original/, for paragraphs that are otherwise guessed")
    parser.add_argument("--corpus", type=Path, help="a study of the 37,554 articles' `content`, for identity")
    parser.add_argument("--only", nargs="+", metavar="MEASURE")
    arguments = parser.parse_args()
    shared, data = arguments.shared, arguments.data
    connote = Connote(arguments.programs / "connote", arguments.model)
    interpret = [arguments.programs / "connote-interpret", arguments.model]
    frames = ["--rashkin", shared / "data/frames/rashkin", "--sap", shared / "data/frames/sap/agency_power.csv"]
    frames += ["--corpus", shared / "data/news/allsides-3000.jsonl.gz", "--model", arguments.model, "--format", "table"]
    novels = sorted((data / "pdnc/data").iterdir())
    if arguments.split != "test":
        novels = [data / "pdnc-train/data" / name for name in DEVELOPMENT_NOVELS]
    measures: dict[str, Callable[[], None]] = {
        "events": lambda: scorers.events(connote, shared, "syntax"),
        "tagger": lambda: scorers.events(connote, shared, "tagger"),
        "cases": lambda: scorers.cases(connote, shared),
        "sentiment": lambda: scorers.sentiment(connote, shared),
        "agency": lambda: portrayal.agency(connote, shared),
        "status": lambda: portrayal.events(connote, shared),
        "articles": lambda: portrayal.articles(connote, shared),
        "speech": lambda: portrayal.speech(connote, shared),
        "portrayal": lambda: portrayal.cases(connote, shared),
        "villains": lambda: portrayal.villains(connote, data),
        "syntax": lambda: gold_words.syntax(interpret, data, arguments.split),
        "litbank": lambda: gold_words.novels(interpret, data, arguments.split, arguments.originals),
        "novels": lambda: works.novel_speakers(connote, shared, novels),
        "characters": lambda: identity.casts(connote, novels),
        "people": lambda: identity.cases(connote, shared),
        "casts": lambda: works.cast_gender(connote, shared),
        "scripts": lambda: works.script_mentions(connote, shared),
        "gap": lambda: fairness.gap(connote, data),
        "winobias": lambda: fairness.winobias(connote, data),
        "swaps": lambda: fairness.swaps(connote, shared, data),
        "frames": lambda: print(connote.run("frames", "evaluate", *frames).decode()),
    }
    if arguments.corpus:
        measures["identity"] = lambda: identity.across_documents(connote, arguments.corpus)
    for name in arguments.only or measures:
        measures[name]()


if __name__ == "__main__":
    main()
