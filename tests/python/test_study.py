"""A Study's folder, its tables, and what happens while a command runs."""

import gc
import io
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import connote
import pandas
import polars
import pyarrow
import pytest

TEXT = "Maya Chen praised Derek Hall. She hired him."


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def test_a_study_without_a_folder_says_so_and_leaves_nothing(temporary, tmp_path, caplog):
    study = connote.analyze(TEXT)
    assert "deleted with this Study" in caplog.text
    assert "temporary" in repr(study)
    events = study.export("events")
    with pytest.raises(TypeError, match="save"):
        pickle.dumps(study)
    del study
    with pytest.raises(connote.InputError):
        connote.analyze([""])
    gc.collect()
    assert list(tmp_path.rglob("*")) == [temporary]
    assert "praise" in events["lemma"]


def test_save_keeps_it_and_overwrites_nothing(temporary, tmp_path):
    study = connote.analyze(TEXT)
    with pytest.raises(connote.InputError, match="in use"):
        study.save(tmp_path)
    study.save("kept")
    assert not list(temporary.iterdir())
    assert pickle.loads(pickle.dumps(study)).people()["entity"] == connote.Study("kept").people()["entity"] != []


def test_opening_a_folder_that_is_no_study():
    with pytest.raises(connote.InputError, match="not a study.* -o STUDY`"):
        connote.Study("nowhere")


def test_corrections_apply_to_the_next_question(monkeypatch):
    study = connote.analyze(TEXT, output="study")
    monkeypatch.chdir("study")
    assert "Maya Chen" in study.people()["entity"]
    Path("aliases.csv").write_text("alias,entity\nMaya Chen,<b>Dr Chen</b>\n")
    people = study.people()
    assert "<b>Dr Chen</b>" in people["entity"]
    assert "&lt;b&gt;Dr Chen" in people._repr_html_()


def test_a_table_crosses_with_no_copy(study):
    table = study.export("events")
    first, second = table.to_arrow(), pyarrow.table(table)
    assert first["power"].chunk(0).buffers()[1].address == second["power"].chunk(0).buffers()[1].address
    assert polars.DataFrame(table).shape == table.to_pandas().shape == (len(table), len(table.columns))
    assert pickle.loads(pickle.dumps(table)).to_pylist() == list(table)


def test_notes_are_printed_each_time_and_stay_with_the_table(study, caplog):
    table = study.people(top=2)
    study.people(top=2)
    assert table.notes[0] == "Only the most mentioned are taken: 2 of 6. top=0 takes all."
    assert caplog.messages == table.notes * 2
    assert table.to_pandas().attrs["notes"] == table.notes


def test_a_table_prints_as_on_a_terminal(study, program):
    assert repr(study.people(top=3)).startswith(program("people", study, "--top", "3", "--format", "table").decode())
    assert "The first 25 of" in repr(study.export("tokens"))


def test_threads_share_a_study(study):
    expected = study.people().to_pylist()
    with ThreadPoolExecutor(4) as pool:
        assert all(answer.to_pylist() == expected for answer in pool.map(lambda _: study.people(), range(8)))


def long_corpus(news):
    """Two shards: the first is quick, as it is mostly spaces, and the second takes seconds."""
    articles = list(pandas.read_csv(news).text)
    return [TEXT + " " * 2**20] + [f"Day {day}. {text}" for day in range(20) for text in articles]


class Terminal(io.StringIO):
    """Presses Ctrl-C once it has shown progress and the first shard is stored."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.pressed = folder, False

    def isatty(self):
        return True

    def flush(self):
        if not self.pressed and any(self.folder.glob("**/documents/[0-9]*.parquet")):
            self.pressed = True
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)


@pytest.mark.parametrize("output", [None, "study"])
def test_progress_shows_and_ctrl_c_stops_and_the_same_call_resumes(news, temporary, tmp_path, monkeypatch, output):
    texts = long_corpus(news)
    monkeypatch.setattr(sys, "stderr", terminal := Terminal(tmp_path))
    with pytest.raises(KeyboardInterrupt):
        connote.analyze(texts, output=output, keep_duplicates=True, threads=1)
    assert "\rAnalysing [" in terminal.getvalue()
    (first,) = tmp_path.glob("**/documents/[0-9]*.parquet")
    stored = first.stat().st_mtime_ns
    study = connote.analyze(texts, output=output, keep_duplicates=True)
    assert len(study.export("documents")) == len(texts)
    assert first.stat().st_mtime_ns == stored


def test_other_input_follows_an_interrupted_analysis(news, temporary, monkeypatch):
    monkeypatch.setattr(sys, "stderr", Terminal(temporary))
    with pytest.raises(KeyboardInterrupt):
        connote.analyze(long_corpus(news), threads=1)
    assert connote.analyze(TEXT).export("documents")["text"] == [TEXT]


@pytest.mark.parametrize(("handler", "status"), [("raise", -signal.SIGINT), ("pass", 0)])
def test_a_script_ends_cleanly_after_ctrl_c(news, temporary, monkeypatch, handler, status):
    script = f"""
import connote, os, pathlib, signal, tempfile, threading, time
def press():  # This thread runs only because the analysis does not hold the interpreter.
    while not any(pathlib.Path(tempfile.gettempdir()).glob("*/study/manifest.json")):
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=press).start()
try:
    connote.analyze([open({str(news)!r}).read()] * 2000)
except KeyboardInterrupt:
    {handler}
"""
    monkeypatch.setenv("TMPDIR", str(temporary))
    assert subprocess.run([sys.executable, "-c", script]).returncode == status
    assert not list(temporary.iterdir())


def test_a_chart_is_the_one_that_the_command_plots(study, program):
    program("people", study, "--sort", "power", "--plot", "power.svg")
    table = study.people(sort="power")
    chart = table.chart()
    assert chart._repr_svg_() == Path("power.svg").read_text() == pickle.loads(pickle.dumps(table)).chart().svg()
    assert "vega-lite" in chart.spec["$schema"]
    assert chart.png().startswith(b"\x89PNG")
    with pytest.raises(connote.InputError):
        study.export("events").chart()
