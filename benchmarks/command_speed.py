"""Times each question on a study of three million events, made by repeating a smaller one.

    python benchmarks/question_speed.py build/release/bin/connote STUDY

STUDY is of dated news with an `outlet` column. This needs pyarrow. Each repeat gets ids and signatures of its own, so
that none counts as a copy. It brings no new names, where a real corpus of that size would.
"""

import argparse
import csv
import json
import math
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

EVENTS = 3_000_000


def repeat_shard(source: Path, target: Path, repeat: int) -> None:
    table = pq.read_table(source)
    table = table.set_column(0, "doc_id", pc.binary_join_element_wise(table["doc_id"], str(repeat), "-"))
    if "signature" in table.column_names and repeat > 0:
        shuffled = [bytes(random.sample(one, len(one))) for one in table["signature"].to_pylist()]
        table = table.set_column(table.column_names.index("signature"), "signature", pa.array(shuffled, pa.binary()))
    target.parent.mkdir(exist_ok=True)
    pq.write_table(
        table,
        target,
        compression="zstd",
        write_page_checksum=True,
        use_dictionary=[field.name for field in table.schema if field.type == pa.string()],
        column_encoding={field.name: "DELTA_BINARY_PACKED" for field in table.schema if field.type == pa.int64()},
    )


def enlarge(study: Path, large: Path) -> None:
    manifest = json.loads((study / "manifest.json").read_text())
    events = sum(pq.read_metadata(shard).num_rows for shard in study.glob("events/*.parquet"))
    repeats = math.ceil(EVENTS / events)
    for shard in study.glob("*/*.parquet"):
        number, digest = shard.name.split("-")
        for repeat in range(repeats if shard.parent.name != "tokens" else 0):
            name = f"{repeat * manifest['shards'] + int(number):06}-{digest}"
            repeat_shard(shard, large / shard.parent.name / name, repeat)
    (large / "manifest.json").write_text(json.dumps(manifest | {"shards": repeats * manifest["shards"]}))
    print(f"{events * repeats:,} events")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("study", type=Path)
    arguments = parser.parse_args()
    random.seed(1)
    leading = subprocess.check_output([arguments.program, "people", arguments.study, "--top=2"], text=True)
    first, second = (row["entity"] for row in csv.DictReader(leading.splitlines()))
    questions = [
        ["people"],
        ["people", "--group", "gender", "--by", "outlet"],
        ["people", "--dimension", "valence"],
        ["compare", first, second, "--by", "outlet"],
        ["compare", "--group", "gender"],
        ["series", first],
        ["network"],
        ["network", "--kind", "actions"],
        ["describe"],
        ["evidence", first, "--dimension", "power"],
        ["validate"],
        ["actions"],
    ]
    with tempfile.TemporaryDirectory() as large:
        enlarge(arguments.study, Path(large))
        print("seconds  CPU seconds  question")
        for command, *options in questions:
            start, used = time.perf_counter(), sum(os.times()[2:4])
            run = subprocess.run(
                [arguments.program, command, large, *options],
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                text=True,
            )
            if run.returncode != 0:
                sys.exit(run.stderr)
            print(
                f"{time.perf_counter() - start:7.2f}  {sum(os.times()[2:4]) - used:11.2f}  {command}",
                *options,
                flush=True,
            )


if __name__ == "__main__":
    main()
