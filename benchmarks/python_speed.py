"""Times calls through Python beside the same commands of the program.

    PYTHONPATH=build/release/python python benchmarks/python_speed.py build/release/bin/connote ARTICLES STUDY

ARTICLES is JSON Lines or CSV, and is analysed. STUDY is of dated news with an `outlet` column, and is asked.
The program writes Parquet, and Python takes an Arrow table. Each figure is the best of several runs.
"""

import argparse
import itertools
import logging
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import connote
import pandas

QUESTIONS: list[tuple[str, list[str], dict[str, Any]]] = [
    ("people", [], {}),
    ("compare", [], {"group": "gender", "by": "outlet"}),
    ("series", [], {}),
    ("evidence", ["female"], {"group": "gender", "dimension": "power", "top": 5}),
    ("network", [], {}),
    ("describe", [], {}),
    ("actions", [], {}),
    ("export", ["events"], {}),
]


def cpu_seconds() -> float:
    return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def timed(work: Callable[[], object], runs: int) -> str:
    times = []
    for _ in range(runs):
        start, used = time.perf_counter(), cpu_seconds()
        work()
        times.append((time.perf_counter() - start, cpu_seconds() - used))
    return f"{min(wall for wall, _ in times):8.3f} ({min(cpu for _, cpu in times):7.3f})"


def run(*words: str | Path) -> None:
    subprocess.run(words, check=True, capture_output=True)


def ask(study: connote.Study, command: str, names: list[str], options: dict[str, Any]) -> object:
    return getattr(study, command)(*names, **options).to_arrow()


def compare(program: Path, articles: Path, folder: Path, scratch: Path, runs: int) -> None:
    def row(name: str, by_program: Callable[[], object] | None, by_python: Callable[[], object]) -> None:
        print(f"{name:22} {timed(by_program, runs) if by_program else '':18} {timed(by_python, runs)}", flush=True)

    print(f"{'seconds (CPU seconds)':22} {'program':>18} {'Python':>18}")
    row("start", lambda: run(program, "--version"), lambda: run(sys.executable, "-c", "import connote"))
    frame = pandas.read_csv(articles) if ".csv" in articles.suffixes else pandas.read_json(articles, lines=True)
    answer, new = scratch / "answer.parquet", (scratch / str(number) for number in itertools.count())
    row("extract a file", lambda: run(program, "extract", articles, "-o", answer), lambda: connote.extract(articles))
    row("extract a DataFrame", None, lambda: connote.extract(frame))
    row("analyze a file", lambda: run(program, "analyze", articles, "-o", next(new)), lambda: connote.analyze(articles))
    row("analyze a DataFrame", None, lambda: connote.analyze(frame))
    row("open the study", None, lambda: connote.Study(folder))
    study = connote.Study(folder)
    for command, names, options in QUESTIONS:
        flags = [f"--{name}={value}" for name, value in options.items()]
        by_program = partial(run, program, command, folder, *names, *flags, "-o", answer)
        row(" ".join([command, *names]), by_program, partial(ask, study, command, names, options))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("program", "articles", "study"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--runs", type=int, default=2)
    arguments = parser.parse_args()
    logging.getLogger("connote").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as scratch:
        compare(arguments.program, arguments.articles, arguments.study, Path(scratch), arguments.runs)


if __name__ == "__main__":
    main()
