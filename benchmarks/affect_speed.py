"""Times `lexicon induce` on 100,000 words and `affect train` on 54,000 rows.

    python benchmarks/affect_speed.py DATA/goemotions/ekman

The word vectors are 300 random numbers each, about 2,000 random centres. The rows are all the splits of GoEmotions.
"""

import argparse
import json
import tempfile
from pathlib import Path

import numpy as np
from timing import available_cores, time_program

WORDS, WIDTH, CENTRES = 100_000, 300, 2000


def write_vectors(path: Path) -> None:
    random = np.random.default_rng(0)
    centres = random.normal(size=(CENTRES, WIDTH))
    spellings = np.array([f"{value / 1000:.4f}" for value in range(-2000, 2001)], object)
    with path.open("w") as file:
        for word in range(WORDS):
            vector = 100 * (centres[word % CENTRES] + 2 * random.normal(size=WIDTH))
            print(f"w{word}", " ".join(spellings[vector.clip(-2000, 2000).astype(int) + 2000]), file=file)


def write_rows(goemotions: Path, path: Path) -> None:
    with path.open("w") as file:
        for split in ("train", "dev", "test"):
            for line in (goemotions / f"{split}.tsv").read_text().rstrip("\n").split("\n"):
                text, labels, _ = line.split("\t")
                print(json.dumps({"text": text, "label": labels.replace(",", ";")}), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("goemotions", type=Path)
    parser.add_argument("--program", type=Path, default=Path(__file__).parent.parent / "build/release/bin/connote")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_vectors(folder / "vectors.txt")
        write_rows(arguments.goemotions, folder / "rows.jsonl")
        positive, negative = (",".join(f"w{word}" for word in range(first, first + 10)) for first in (0, 10))
        induce = f"lexicon induce --vectors={name}/vectors.txt --positive={positive} --negative={negative}"
        train = f"affect train {name}/rows.jsonl --output={name}/model"
        commands = {
            "lexicon induce --method axis": f"{induce} --method=axis",
            "lexicon induce --method walk": f"{induce} --method=walk",
            "affect train": train,
            "affect train --features words,characters": f"{train} --features=words,characters",
        }
        for title, command in commands.items():
            run = time_program(arguments.program, *command.split())
            print(f"{title}: {run.seconds:.1f} s and {run.peak_megabytes:.0f} MB on {available_cores()} cores")


if __name__ == "__main__":
    main()
