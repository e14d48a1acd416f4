"""Times every command, through the command line and through Python, on a tiny and a large input.

    PYTHONPATH=build/release/python python benchmarks/command_speed.py build/release/bin/connote DATA STUDY

DATA is the folder of evaluation data, and STUDY a large study of dated news with an `outlet` column. The program is
timed from start to exit, and writes Parquet. Python is timed on the call, with the study already open. `collect` and
`lexicon get` are left out, as they wait on other people's servers.
"""

import argparse
import csv
import functools
import itertools
import logging
import random
import tarfile
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import connote
from timing import Run, time_program

EXAMPLE = Path(__file__).parents[1] / "examples/news.csv"


@dataclass(frozen=True)
class Inputs:
    articles: Path  # For the commands that run the encoder.
    corpus: Path  # For those that do not.
    study: Path
    reviews: Path
    ratings: Path
    counts: Path
    lexicon: Path
    frames: Path
    scratch: Path


class Call:
    """`writes` is the extension of what the command makes, if that is not a table."""

    def __init__(self, command: str, *arguments: str | Path, writes: str | None = None, **options: Any) -> None:
        self.command, self.arguments, self.writes, self.options = command, arguments, writes, options

    def label(self) -> str:
        shown = [f"--{name} {value if isinstance(value, str) else '…'}" for name, value in self.options.items()]
        words = [each if isinstance(each, str) else each.name[:10] for each in self.arguments]
        return " ".join([self.command, *words, *shown])[:60]

    def by_program(self, program: Path, output: Path) -> Run:
        flags = [f"--{name.replace('_', '-')}={value}" for name, value in self.options.items()]
        written = output.with_suffix(".parquet" if self.writes is None else self.writes)
        return time_program(program, *self.command.split(), *self.arguments, *flags, "-o", written)

    def by_python(self, study: connote.Study, output: Path) -> float:
        arguments = [study if each == study.folder else each for each in self.arguments]
        owner: Any = arguments.pop(0) if hasattr(study, self.command) else connote
        function = functools.reduce(getattr, self.command.split(), owner)
        options = self.options if self.writes is None else self.options | {"output": output.with_suffix(self.writes)}
        start = time.perf_counter()
        function(*arguments, **options)
        return time.perf_counter() - start


def calls(given: Inputs, first: str, second: str) -> list[Call]:
    study, trained = given.study, given.scratch / "trained.affect"
    connote.affect.train(given.scratch / "tiny-reviews.csv", label="stars", output=trained)
    seeds = {"positive": "good,great,honest,brave,won", "negative": "bad,wrong,fraud,failed,lost"}
    verbs: dict[str, Any] = {"rashkin": given.frames / "rashkin", "sap": given.frames / "sap/agency_power.csv"}
    return [
        Call("analyze", given.articles, writes=""),
        Call("extract", given.corpus),
        Call("people", study),
        Call("people", study, group="gender", by="outlet"),
        Call("people", study, dimension="valence"),
        Call("people", study, plot=given.scratch / "plot.png"),
        Call("compare", study, first, second, by="outlet"),
        Call("compare", study, group="gender"),
        Call("series", study, first),
        Call("network", study),
        Call("network", study, kind="actions"),
        Call("describe", study),
        Call("evidence", study, first, dimension="power", top=10),
        Call("sources", study),
        Call("names", study),
        Call("validate", study),
        Call("actions", study),
        Call("export", study, "events", writes=".parquet"),
        Call("report", study, writes=".html"),
        Call("glmm", given.counts, "count ~ gender + offset(log(exposure)) + (1|verb) + (1|verb:gender)"),
        Call("frames evaluate", corpus=given.articles, **verbs),
        Call("frames train", corpus=given.articles, writes="", lexicon=verbs["sap"]),
        Call("lexicon list"),
        Call("lexicon score", given.corpus, lexicon=given.lexicon),
        Call("lexicon score", study, lexicon=given.lexicon, about=first),
        Call("lexicon score", given.articles),
        Call("lexicon induce", given.articles, min_count=1, **seeds),
        Call("lexicon adjudicate", given.ratings),
        Call("words contrast", given.corpus, by="outlet", first=connote.extract(given.corpus)["outlet"][0]),
        Call("words contrast", study, by="gender", first="female", second="male", around="descriptors"),
        Call("words potts", given.reviews, rating="stars"),
        Call("affect train", given.reviews, label="stars", writes=".affect"),
        Call("affect evaluate", given.reviews, label="stars"),
        Call("affect predict", trained, given.reviews),
    ]


def member(archive: Path, name: str) -> str:
    with tarfile.open(archive) as files:
        file = files.extractfile(next(each for each in files if each.name.endswith(name)))
        assert file is not None
        return file.read().decode()


def write_csv(path: Path, header: list[str], rows: list[list[Any]]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def sizes(data: Path, large_study: Path, scratch: Path) -> tuple[Inputs, Inputs]:
    lexicon = scratch / "vader_lexicon.txt"
    lexicon.write_text(member(data / "lexicons.tar.xz", lexicon.name), encoding="utf-8")
    lines = member(data / "labelled/affect.tar.xz", "sst_train.txt").splitlines()
    reviews = [line.removeprefix("__label__").split("\t")[:2] for line in lines]
    draw = random.Random(1)
    ratings = [[f"word{word}", rater, draw.randint(1, 9)] for word in range(20_000) for rater in range(10)]
    connote.analyze(EXAMPLE, output=scratch / "tiny")

    def inputs(size: str, articles: Path, corpus: Path, study: Path, counts: str, rows: int | None) -> Inputs:
        labelled = write_csv(scratch / f"{size}-reviews.csv", ["stars", "text"], reviews[:rows])
        rated = write_csv(scratch / f"{size}-ratings.csv", ["word", "rater", "rating"], ratings[:rows])
        return Inputs(articles, corpus, study, labelled, rated, data / counts, lexicon, data / "frames", scratch)

    news = data / "news/metoo.jsonl.gz", data / "news/allsides-3000.jsonl.gz"
    return (
        inputs("tiny", EXAMPLE, EXAMPLE, scratch / "tiny", "glmm/actions-small.csv", 200),
        inputs("large", *news, large_study, "glmm/actions-large.csv.gz", None),
    )


def time_calls(program: Path, given: Inputs, outputs: Iterator[Path], only: list[str]) -> None:
    start = time.perf_counter()
    study = connote.Study(given.study)
    print(f"{'opening the study':60} {'':9} {'':7} {time.perf_counter() - start:9.2f}")
    for call in calls(given, *study.people(top=2)["entity"]):
        if only and call.command not in only:
            continue
        run, seconds = call.by_program(program, next(outputs)), call.by_python(study, next(outputs))
        print(f"{call.label():60} {run.seconds:9.2f} {run.peak_megabytes:7.0f} {seconds:9.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("program", "data", "study"):
        parser.add_argument(name, type=lambda path: Path(path).resolve())
    parser.add_argument("--only", nargs="+", default=[], metavar="COMMAND")
    parser.add_argument("--size", nargs="+", default=["tiny", "large"], choices=["tiny", "large"])
    arguments = parser.parse_args()
    logging.getLogger("connote").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as folder:
        outputs = (Path(folder, f"output{number}") for number in itertools.count())
        for size, given in zip(("tiny", "large"), sizes(arguments.data, arguments.study, Path(folder)), strict=True):
            if size in arguments.size:
                print(f"\n{size:60} {'program s':>9} {'MB':>7} {'Python s':>9}")
                time_calls(arguments.program, given, outputs, arguments.only)


if __name__ == "__main__":
    main()
