"""Analyses a Spark DataFrame on its executors. It needs `pyspark[sql]`."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from connote import _core
from connote._data import StrPath
from connote._options import reworded
from connote._progress import tell
from connote._study import Study

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, SparkSession

# A task decodes a row group from its start, so they are kept small, also where each row is a book.
_PARQUET_OPTIONS = {"parquet.block.size": str(4 << 20), "parquet.page.size.row.check.min": "4"}
# A time counts as the session shows it. Parquet has no column of nulls alone.
_STORED_TYPES = {"timestamp": "timestamp_ntz", "void": "string"}


def analyze(
    df: DataFrame,
    study: StrPath,
    *,
    text_column: str | None = None,
    id_column: str | None = None,
    date_column: str | None = None,
    outlet_column: str | None = None,
    date_order: str = "auto",
    cast: str = "auto",
    roles: str = "syntax",
    method: str = "default",
    keep_duplicates: bool = False,
    keep_non_english: bool = False,
    keep_boilerplate: bool = False,
    boilerplate: str | Sequence[str] = (),
    model: StrPath | None = None,
) -> Study:
    """Writes the study that `connote.analyze` would write of these rows, or resumes it.

    `study` is a folder that the driver and every executor see at the same path. The options are those of
    `connote.analyze`. Each task takes `spark.task.cpus` threads.
    """
    if "://" in os.fspath(study):
        raise _core.InputError(f"{study} is an address. A study needs a folder that every machine has mounted.")
    try:
        notes = _core.analyze_on_cluster(
            Path(study).expanduser(),
            functools.partial(_write_table, df),
            functools.partial(_run_tasks, df.sparkSession),
            text_column=text_column or "",
            id_column=id_column or "",
            date_column=date_column or "",
            outlet_column=outlet_column or "",
            date_order=date_order,
            cast=cast,
            roles=roles,
            method=method,
            keep_duplicates=keep_duplicates,
            keep_non_english=keep_non_english,
            keep_boilerplate=keep_boilerplate,
            boilerplate=[boilerplate] if isinstance(boilerplate, str) else list(boilerplate),
            model=os.path.expanduser(model or ""),
        )
    except _core.InputError as error:
        raise _core.InputError(reworded(str(error), "analyze")) from None
    written = Study(study)
    written.notes = [reworded(note, "analyze") for note in notes]
    tell(written.notes)
    return written


def _write_table(df: DataFrame, folder: Path) -> int:
    from pyspark.sql import Observation, functions

    stored = {
        name: df["`" + name.replace("`", "``") + "`"].cast(_STORED_TYPES[kind])
        for name, kind in df.dtypes
        if kind in _STORED_TYPES
    }
    observation = Observation()
    counted = df.withColumns(stored).observe(observation, functions.count(functions.lit(1)).alias("rows"))
    # Any limit on the rows of a file would number the files in a way that does not sort.
    counted.write.options(maxRecordsPerFile="0", **_PARQUET_OPTIONS).parquet(f"file:{folder}")
    return int(observation.get["rows"])


def _run_tasks(spark: SparkSession, tasks: list[bytes]) -> list[bytes]:
    numbers = spark.range(len(tasks), numPartitions=len(tasks))
    rows = numbers.mapInArrow(functools.partial(_run_on_executor, tasks), "id long, result binary").collect()
    results = {row.id: bytes(row.result) for row in rows}
    return [results[number] for number in range(len(tasks))]


def _run_on_executor(tasks: list[bytes], batches: Iterable[Any]) -> Iterator[Any]:
    import pyarrow
    from pyspark import TaskContext

    context = TaskContext.get()
    threads = max(1, int(context.cpus())) if context else 1
    for batch in batches:
        results = [_runner().run(tasks[number], threads) for number in batch["id"].to_pylist()]
        yield pyarrow.record_batch([batch["id"], pyarrow.array(results, pyarrow.binary())], ["id", "result"])


@functools.cache
def _runner() -> _core.TaskRunner:
    return _core.TaskRunner()
