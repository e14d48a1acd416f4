"""Runs a Spark cluster of two executor processes on the loopback address. It installs pyspark in the build folder."""

import importlib
import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import connote
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq
import pytest

PYSPARK = "pyspark>=4,<5"
TABLES = ["documents", "skipped", "sentences", "tokens", "mentions", "events", "entities", "quotes", "descriptors"]
ROWS = 240


@pytest.fixture(scope="module")
def spark(tmp_path_factory, tools):
    os.environ["JAVA_HOME"] = str(tools("tests/python/java.yml") / "lib/jvm")
    packages = Path(connote.__file__).parents[1]
    installed = packages / "spark"
    if not (installed / "pyspark").is_dir():
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--target", installed, PYSPARK], check=True)
    sys.path.insert(0, str(installed))
    importlib.invalidate_caches()
    from pyspark.sql import SparkSession

    # The workers of a local cluster keep their files in Spark's home.
    home = installed / "pyspark"
    os.environ.update(
        SPARK_HOME=str(home),
        SPARK_LOCAL_IP="127.0.0.1",
        SPARK_SCALA_VERSION="2.13",
        SPARK_LOCAL_DIRS=str(tmp_path_factory.mktemp("spark")),
        PYSPARK_PYTHON=sys.executable,
    )
    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.memory": "1g",
        "spark.executor.memory": "512m",
        "spark.executorEnv.PYTHONPATH": str(packages),
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.sql.session.timeZone": "America/New_York",
        "spark.speculation": "true",
    }
    session = SparkSession.builder.master("local-cluster[2,1,512]").config(map=settings).getOrCreate()
    yield session
    session.stop()
    shutil.rmtree(home / "work", ignore_errors=True)


@pytest.fixture(scope="module")
def data(news, tmp_path_factory):
    """Pairs of the example's articles, some of them twice, in ten shards. Only the last date shows its order."""
    texts = pyarrow.csv.read_csv(news, parse_options=pyarrow.csv.ParseOptions(newlines_in_values=True))["text"]
    bodies = [f"{texts[row % 25]}\n\n{texts[row // 25 % 8]}" for row in range(ROWS)]
    bodies[7] = None
    table = {
        "number": range(ROWS),
        "Body": bodies,
        "published": [f"0{1 + row % 9}/02/2031" for row in range(ROWS - 1)] + ["13/02/2031"],
        "padding": ["." * 42_000] * ROWS,
    }
    path = tmp_path_factory.mktemp("input") / "data.parquet"
    pq.write_table(pa.table(table), path)
    return path


def executors():
    """The executor processes that descend from this one."""

    def children(process):
        for listing in Path(f"/proc/{process}/task").glob("*/children"):
            for child in listing.read_text().split():
                yield int(child)
                yield from children(child)

    mark = b"CoarseGrainedExecutorBackend"
    return [child for child in children(os.getpid()) if mark in Path(f"/proc/{child}/cmdline").read_bytes()]


def exported(program, study, table):
    found = pq.read_table(pa.BufferReader(program("export", study, table, "--format", "parquet")))
    return found.drop_columns([name for name in found.column_names if name == "source"])


def test_a_killed_executor_loses_and_doubles_nothing(spark, data, program):
    rows = spark.read.parquet(str(data)).repartitionByRange(7, "number").sortWithinPartitions("number")
    with ThreadPoolExecutor() as driver:
        run = driver.submit(connote.spark.analyze, rows, "on spark")
        while not run.done() and not list(Path("on spark/documents").glob("*.parquet")):
            time.sleep(0.02)
        assert not run.done(), run.result()
        running = executors()
        assert len(running) == 2
        os.kill(running[0], signal.SIGKILL)
        assert len(list(Path("on spark/documents").glob("*.parquet"))) < 8
        study = run.result()
    program("analyze", data, "-o", "alone")
    for table in TABLES:
        assert exported(program, study.folder, table).equals(exported(program, "alone", table)), table
    assert (study.folder / "manifest.json").read_text() == Path("alone/manifest.json").read_text()
    assert not list(study.folder.glob(".connote-work*"))
    copies = [row for row in exported(program, study.folder, "skipped").to_pylist() if row["duplicate_of"]]
    assert {("data:201", "data:1"), ("data:1", "data:201")} & {(row["doc_id"], row["duplicate_of"]) for row in copies}


def test_rows_dealt_at_random_each_come_once(spark, data, program):
    from pyspark.sql import functions

    rows = spark.read.parquet(str(data)).drop("padding").limit(60).repartition(5, functions.rand())
    study = connote.spark.analyze(rows, "study", id_column="number", date_order="day-first", keep_duplicates=True)
    ids = exported(program, study.folder, "documents")["doc_id"].to_pylist()
    assert sorted(map(int, ids)) == [number for number in range(60) if number != 7]


def test_a_time_has_the_day_that_the_session_shows(spark, program):
    rows = spark.sql("SELECT 'Ann Lee won.' AS text, TIMESTAMP'2031-01-01 23:30:00' AS date, NULL AS `a.b`")
    study = connote.spark.analyze(rows, "study")
    assert exported(program, study.folder, "documents")["date"].to_pylist() == ["2031-01-01"]


def test_mistakes_are_input_errors_that_leave_no_folder(spark):
    rows = spark.sql("SELECT * FROM VALUES ('a', 'Ann Lee won.'), ('a', 'Bo Day lost.') AS rows(id, text)")
    with pytest.raises(connote.InputError, match='"a" is repeated.*id_column'):
        connote.spark.analyze(rows, "study")
    with pytest.raises(connote.InputError, match="cast is one of"):
        connote.spark.analyze(rows, "study", cast="all")
    with pytest.raises(connote.InputError, match="every machine has mounted"):
        connote.spark.analyze(rows, "file:///study")
    assert not Path("study").exists()
