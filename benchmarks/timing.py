"""What the benchmarks share: reading an input as connote does, and timing a program."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_megabytes: float


def count_words(texts: Sequence[str]) -> int:
    return sum(len(text.split()) for text in texts)


def read_texts(program: Path, corpus: Path) -> list[str]:
    lines = subprocess.run([program, "extract", corpus], check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(line)["text"] for line in lines.splitlines()]


def time_program(*command: str | Path) -> Run:
    """From its start to its exit. GNU time gives its memory, as a child of ours would count this process's too."""
    with tempfile.NamedTemporaryFile("r") as memory:
        start = time.perf_counter()
        measured = ["time", "--format=%M", f"--output={memory.name}", *command]
        ended = subprocess.run(measured, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        seconds = time.perf_counter() - start
        if ended.returncode != 0:
            sys.exit(f"{' '.join(map(str, command))}\n{ended.stderr}")
        return Run(seconds, int(memory.read()) / 1024)


def time_analyze(program: Path, corpus: Path, cores: int) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        # Nothing is set aside for its language, so every word is annotated.
        options = [f"--output={folder}/study", f"--threads={cores}", "--keep-non-english"]
        return time_program(program, "analyze", corpus, *options)


def available_cores() -> int:
    return len(os.sched_getaffinity(0))
