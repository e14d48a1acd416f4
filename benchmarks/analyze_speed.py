"""Times the whole of `connote analyze` beside spaCy's en_core_web_sm, on the same text and cores.

    python benchmarks/analyze_speed.py build/release/bin/connote CORPUS.jsonl.gz

CORPUS has a `text` on each line. Run it on an idle machine, with a Python that has spaCy and that model.

connote is timed from its start to its exit: loading, reading, analysing and writing the study. spaCy gets a process
per core and its best batch size, and is timed on annotating alone, once its model is loaded and warm.
"""

import argparse
import gzip
import json
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing.synchronize import Barrier
from pathlib import Path

BATCH_SIZES = (1, 2, 4, 8, 16, 32, 64)
TUNING_WORDS_PER_CORE = 50_000


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_megabytes: float


def count_words(texts: list[str]) -> int:
    return sum(len(text.split()) for text in texts)


def read_texts(path: Path) -> list[str]:
    with gzip.open(path, "rt", encoding="utf-8") if path.suffix == ".gz" else path.open(encoding="utf-8") as lines:
        return [json.loads(line)["text"] for line in lines if line.strip()]


def peak_megabytes() -> float:
    """Of this process since it began to run Python, without what it had from its parent."""
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) / 1024


def time_connote(program: Path, corpus: Path, cores: int) -> Run:
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as log:
        # Nothing is set aside for its language, so both annotate every word.
        options = [f"--output={folder}/study", f"--threads={cores}", "--keep-non-english"]
        start = time.perf_counter()
        process = subprocess.Popen([program, "analyze", corpus, *options], stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status != 0:
            log.seek(0)
            sys.exit(log.read())
    return Run(seconds, usage.ru_maxrss / 1024)


def annotate_with_spacy(texts: list[str], batch_size: int, all_ready: Barrier) -> Run:
    import spacy

    nlp = spacy.load("en_core_web_sm")
    nlp.max_length = max(map(len, texts), default=0) + 100
    nlp("A first sentence warms the model up.")
    all_ready.wait()
    start = time.perf_counter()
    for _ in nlp.pipe(texts, batch_size=batch_size):
        pass
    return Run(time.perf_counter() - start, peak_megabytes())


def even_shares(texts: list[str], cores: int) -> list[list[str]]:
    shares: list[list[str]] = [[] for _ in range(cores)]
    sizes = [0] * cores
    for text in sorted(texts, key=len, reverse=True):
        lightest = sizes.index(min(sizes))
        shares[lightest].append(text)
        sizes[lightest] += len(text)
    return shares


def time_spacy(texts: list[str], cores: int, batch_size: int) -> Run:
    context = multiprocessing.get_context("spawn")
    with context.Manager() as manager, ProcessPoolExecutor(cores, context) as pool:
        all_ready = manager.Barrier(cores, timeout=300)
        runs = list(pool.map(annotate_with_spacy, even_shares(texts, cores), [batch_size] * cores, [all_ready] * cores))
    return Run(max(run.seconds for run in runs), sum(run.peak_megabytes for run in runs))


def best_batch_size(texts: list[str], cores: int) -> int:
    sample = texts[:: max(1, count_words(texts) // (TUNING_WORDS_PER_CORE * cores))]
    speeds = {size: round(count_words(sample) / time_spacy(sample, cores, size).seconds) for size in BATCH_SIZES}
    print(f"spaCy's words a second by batch size, on a sample: {speeds}", flush=True)
    return max(speeds, key=speeds.__getitem__)


def report(name: str, runs: list[Run], words: int) -> float:
    speeds = sorted(words / run.seconds for run in runs)
    peak = max(run.peak_megabytes for run in runs)
    median = statistics.median(speeds)
    print(f"{name}: {median:,.0f} words a second ({speeds[0]:,.0f} to {speeds[-1]:,.0f}), peak {peak:,.0f} MB")
    return median


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--cores", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--repeats", type=int, default=3, help="runs of each, in turn; the median counts")
    arguments = parser.parse_args()
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", BLIS_NUM_THREADS="1")

    texts = read_texts(arguments.corpus)
    words = count_words(texts)
    print(f"{len(texts):,} documents, {words:,} words split at white space, {arguments.cores} cores", flush=True)
    batch_size = best_batch_size(texts, arguments.cores)
    ours, theirs = [], []
    for _ in range(arguments.repeats):
        ours.append(time_connote(arguments.program.resolve(), arguments.corpus, arguments.cores))
        theirs.append(time_spacy(texts, arguments.cores, batch_size))
    ratio = report("connote", ours, words) / report(f"spaCy, batches of {batch_size}", theirs, words)
    print(f"connote is {ratio:.2f} times as fast")


if __name__ == "__main__":
    main()
