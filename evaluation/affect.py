"""Sets `connote affect` against scikit-learn on public data. Prints the figures of docs/reference/accuracy.md.

    python evaluation/affect.py DATA

DATA holds goemotions, sst, semeval-stance and emobank. Both learn from the training splits alone. connote runs with
its defaults, and scikit-learn with the setting that does best on the dev split by the measure in question.
"""

import argparse
import json
import pickle
from collections.abc import Callable
from pathlib import Path

import affect_data
import affect_peer
import numpy as np
from affect_data import Task, Values
from intervals import report_paired
from studies import Connote

ROOT = Path(__file__).parent.parent
Measure = Callable[[Values, Values], float]


def macro_f1(actual: Values, given: Values) -> float:
    return float(np.mean(200 * (actual * given).sum(0) / np.maximum((actual + given).sum(0), 1)))


def stance_f1(actual: Values, given: Values) -> float:
    """SemEval's measure: the mean F1 of `against` and `favor`, over all targets together."""
    return macro_f1(actual[:, 1:], given[:, 1:])


def accuracy(actual: Values, given: Values) -> float:
    return float(100 * (actual == given).all(1).mean())


def correlation(scale: int) -> Measure:
    return lambda actual, given: float(100 * np.corrcoef(actual[:, scale], given[:, scale])[0, 1])


SETS: dict[str, tuple[Callable[[Path], list[Task]], dict[str, Measure]]] = {
    "stance": (affect_data.stance, {"F1 of against and favor": stance_f1, "macro-F1": macro_f1}),
    "sst": (affect_data.sst, {"accuracy": accuracy, "macro-F1": macro_f1}),
    "emobank": (affect_data.emobank, {f"{name} r x 100": correlation(at) for at, name in enumerate("VAD")}),
    "goemotions": (affect_data.goemotions, {"macro-F1": macro_f1}),
}


def run_connote(connote: Connote, task: Task, split: str) -> Values:
    folder = connote.new_folder()
    train = task.splits["train"]
    with (folder / "train.jsonl").open("w") as file:
        for text, targets in zip(train.texts, train.targets, strict=True):
            cells = dict(zip(task.names, targets, strict=True))
            labels = cells if task.kind == "numeric" else {"label": ";".join(name for name in cells if cells[name])}
            print(json.dumps({"text": text} | labels), file=file)
    texts = task.splits[split].texts
    (folder / "new.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    model = ["--model", connote.model]
    connote.run("affect", "train", folder / "train.jsonl", "--label", ",".join(labels), "-o", folder / "model", *model)
    rows = connote.rows("affect", "predict", folder / "model", folder / "new.jsonl", *model)
    if len(rows) != len(texts):
        raise SystemExit(f"{len(texts)} texts gave {len(rows)} predictions")
    if task.kind == "numeric":
        return np.array([[row[name] for name in task.names] for row in rows])
    column = "label" if task.kind == "single-label" else "labels"
    return np.array([[name in row[column].split(";") for name in task.names] for row in rows], float)


def run_peer(tasks: list[Task], cache: Path | None) -> dict[str, affect_peer.Predictions]:
    """The predictions of each setting, with those of all the tasks one after another."""
    if cache and cache.exists():
        return pickle.loads(cache.read_bytes())
    grids = [dict(affect_peer.grid(task)) for task in tasks]
    joined = {
        setting: {split: np.vstack([grid[setting][split] for grid in grids]) for split in ("dev", "test")}
        for setting in grids[0]
    }
    if cache:
        cache.write_bytes(pickle.dumps(joined))
    return joined


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--program", type=Path, default=ROOT / "build/release/bin/connote")
    parser.add_argument("--model", type=Path, default=ROOT / "models")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--only", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--cache", type=Path, help="a folder that keeps scikit-learn's predictions between runs")
    arguments = parser.parse_args()
    connote = Connote(arguments.program, arguments.model)
    for name in arguments.only:
        read, measures = SETS[name]
        tasks = read(arguments.data)
        actual = {split: np.vstack([task.splits[split].targets for task in tasks]) for split in ("dev", "test")}
        ours = np.vstack([run_connote(connote, task, arguments.split) for task in tasks])
        peer = run_peer(tasks, arguments.cache and arguments.cache / f"{name}.pickle")
        for title, measure in measures.items():
            _, best = max((measure(actual["dev"], given["dev"]), setting) for setting, given in peer.items())
            print(f"{name}, {title}, on {len(ours)} texts. scikit-learn has {best}")
            systems = {"connote": ours, "scikit-learn": peer[best][arguments.split]}
            report_paired(actual[arguments.split], systems, measure)


if __name__ == "__main__":
    main()
