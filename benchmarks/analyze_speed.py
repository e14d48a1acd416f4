"""Times the whole of `connote analyze` beside spaCy's en_core_web_sm, on the same text and cores.

    python benchmarks/analyze_speed.py build/release/bin/connote INPUT...

Each INPUT is a file or folder that connote reads, and is timed by itself. Run it on an idle machine, with a Python that
has spaCy and its model. Take them from conda-forge (spacy, spacy-model-en_core_web_sm): with thinc 10, which pip may
choose, spaCy is a third slower and connote looks better than it is.

connote is timed from its start to its exit: loading, reading, analysing and writing the study. spaCy gets every
advantage: a process per core, its best batch size, white space squeezed and long texts cut into passages. It is timed
on annotating alone, once its model is loaded and warm.
"""

import argparse
import multiprocessing
import os
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import version
from multiprocessing.synchronize import Barrier
from pathlib import Path

from timing import Run, available_cores, count_words, read_texts, time_analyze

BATCH_SIZES = (1, 2, 4, 8, 16, 32)
TUNING_WORDS_PER_CORE = 30_000
PASSAGE_WORDS = 1000


def passages_of(texts: list[str]) -> list[str]:
    every = (text.split() for text in texts)
    return [" ".join(words[at : at + PASSAGE_WORDS]) for words in every for at in range(0, len(words), PASSAGE_WORDS)]


def peak_megabytes() -> float:
    """Of this process since it began to run Python, without what it had from its parent."""
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) / 1024


def annotate_with_spacy(texts: list[str], batch_size: int, all_ready: Barrier) -> Run:
    import spacy

    nlp = spacy.load("en_core_web_sm")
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


def compare(program: Path, corpus: Path, cores: int, repeats: int) -> None:
    texts = read_texts(program, corpus)
    words = count_words(texts)
    print(f"{corpus.name}: {len(texts):,} documents, {words:,} words split at white space, {cores} cores", flush=True)
    passages = passages_of(texts)
    batch_size = best_batch_size(passages, cores)
    ours, theirs = [], []
    for _ in range(repeats):
        ours.append(time_analyze(program, corpus, cores))
        theirs.append(time_spacy(passages, cores, batch_size))
    ratio = report("connote", ours, words) / report(f"spaCy, batches of {batch_size}", theirs, words)
    print(f"connote is {ratio:.2f} times as fast\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("inputs", type=Path, nargs="+")
    parser.add_argument("--cores", type=int, default=available_cores())
    parser.add_argument("--repeats", type=int, default=3, help="runs of each, in turn; the median counts")
    arguments = parser.parse_args()
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", BLIS_NUM_THREADS="1")
    print(", ".join(f"{name} {version(name)}" for name in ("spacy", "thinc", "en_core_web_sm")), flush=True)
    for corpus in arguments.inputs:
        compare(arguments.program.resolve(), corpus, arguments.cores, arguments.repeats)


if __name__ == "__main__":
    main()
