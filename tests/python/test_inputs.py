"""Texts, tables and paths reach the same readers, and none is taken for another."""

import datetime
import io
import json
from pathlib import Path

import connote
import numpy
import pandas
import polars
import pyarrow
import pytest

TEXTS = ["Maya Chen praised Derek Hall.", "Él sonrió 🙂, and Derek Hall left."]


@pytest.mark.parametrize(
    "form",
    [list, tuple, iter, numpy.array, pandas.Series, polars.Series, pyarrow.array, lambda t: pyarrow.chunked_array([t])],
)
def test_any_iterable_of_texts(form):
    assert connote.extract(form(TEXTS)).to_pylist() == [
        {"id": "texts:1", "text": TEXTS[0]},
        {"id": "texts:2", "text": TEXTS[1]},
    ]


def test_one_text_one_row_and_texts_by_id():
    assert connote.extract(TEXTS[0])["text"] == TEXTS[:1]
    assert connote.extract({"text": TEXTS[0], "date": "3 May 2020"})["date"] == ["2020-05-03"]
    assert connote.extract({"a": TEXTS[0], 7: TEXTS[1]})["id"] == ["a", "7"]


@pytest.mark.parametrize(
    "form",
    [
        lambda frame: frame,
        lambda frame: frame.set_index("id"),
        lambda frame: frame.set_axis(range(100, 100 + 2 * len(frame), 2)),
        lambda frame: frame.astype({"outlet": "category", "date": "datetime64[ns]"}),
        lambda frame: frame.assign(date=pandas.PeriodIndex(frame.date, freq="D")),
        lambda frame: frame.to_dict("list"),
        lambda frame: iter(frame.to_dict("records")),
        lambda frame: polars.from_pandas(frame).cast({"outlet": polars.Categorical}),
        lambda frame: polars.from_pandas(frame).with_columns(polars.col("date").str.to_date()),
        lambda frame: pyarrow.Table.from_pandas(frame).to_reader(max_chunksize=7),
    ],
)
def test_a_table_in_memory_reads_as_its_file(news, form):
    assert connote.extract(form(pandas.read_csv(news))).to_pylist() == connote.extract(news).to_pylist()


def test_a_data_frame_makes_the_study_that_its_file_makes(study, news):
    other = connote.analyze(pandas.read_csv(news))
    assert other.export("events").to_arrow().equals(study.export("events").to_arrow())


def test_cells_of_any_type_read_alike_from_pandas_and_arrow():
    late = pandas.Timestamp("2024-01-01 23:30", tz="America/New_York")
    frame = pandas.DataFrame(
        {"id": [7, None], "text": TEXTS, "date": [late, None], "tags": [["a", "b"], []], "paid": [True, False]}
    )
    for data in (frame, pyarrow.table(frame), polars.from_pandas(frame)):
        read = connote.extract(data)
        assert read["id"] == ["7", "data:2"]
        assert (read["date"], read["tags"], read["paid"]) == (["2024-01-01", ""], ["a; b", ""], ["true", "false"])
    mixed = frame.assign(date=[datetime.date(2020, 5, 3), "May 4, 2020"])
    assert connote.extract(mixed)["date"] == ["2020-05-03", "2020-05-04"]


def test_nested_keys_read_as_in_json(tmp_path):
    rows = [{"content": TEXTS[0], "source": {"name": "Vox"}}, {"content": TEXTS[1], "source": {"name": "CNN"}}]
    (tmp_path / "data.json").write_text(json.dumps(rows))
    for data in (rows, pandas.DataFrame(rows), polars.DataFrame(rows)):
        assert connote.extract(data).to_pylist() == connote.extract(Path("data.json")).to_pylist()


def test_numpy_values_and_a_named_index():
    read = connote.extract({"text": TEXTS, "size": numpy.array([numpy.nan, 2], "f4"), "paid": numpy.array([True] * 2)})
    assert (read["size"], read["paid"]) == (["", "2"], ["true", "true"])
    assert connote.extract(pandas.Series(TEXTS, pandas.Index(["a", "b"], name="id")))["id"] == ["a", "b"]


def test_missing_texts_are_listed_and_keep_their_numbers():
    study = connote.analyze([None, TEXTS[0], float("nan"), pandas.NA])
    assert study.export("documents")["doc_id"] == ["texts:2"]
    assert study.export("skipped")["source"] == ["texts, row 1", "texts, row 3", "texts, row 4"]


def test_offsets_count_in_the_string_that_was_passed():
    text = "\ud83d 🙂\0 Café owner Maya Chen praised Derek Hall."
    mentions = list(connote.analyze(text).export("mentions"))
    assert "Derek Hall" in [row["mention"] for row in mentions]
    assert all(text[row["start"] : row["end"]].endswith(row["mention"][-4:]) for row in mentions)


def test_paths_folders_and_tables_mix(tmp_path):
    (tmp_path / "texts").mkdir()
    for name, text in zip(["b", "[a,c]"], TEXTS, strict=True):
        (tmp_path / "texts" / f"{name}.txt").write_text(text)
    assert connote.extract(Path("texts"))["id"] == connote.extract(Path("texts").glob("*"))["id"] == ["[a,c]", "b"]
    assert connote.extract([Path("texts/b.txt"), pandas.DataFrame({"text": TEXTS})])["id"] == [
        "b",
        "data2:1",
        "data2:2",
    ]
    years = pandas.DataFrame({"file": ["b.txt", "z.txt"], "year": [1999, 2000]})
    joined = connote.extract(Path("texts"), meta=years)
    assert joined["year"] == ["", "1999"]
    assert joined.notes == ['meta: 1 of its ids match no document: "z.txt"']


@pytest.mark.parametrize(
    "inputs",
    [
        "notes",
        "my notes.txt",
        "gone.csv",
        "~/corpus",
        ["a/1.html", "a/2.html"],
        pandas.Series(["a.txt"]),
        "https://x.test/a",
    ],
)
def test_a_string_that_looks_like_a_path_is_neither_read_nor_analysed(tmp_path, inputs):
    (tmp_path / "notes").write_text("Private words.")
    with pytest.raises(connote.InputError, match="looks like a path"):
        connote.analyze(inputs)


def test_among_texts_the_name_of_a_file_is_a_text(tmp_path):
    (tmp_path / "notes").write_text("Private words.")
    assert connote.extract([TEXTS[0], "notes"])["text"] == [TEXTS[0], "notes"]
    assert connote.extract({"text": ["notes"]})["text"] == ["notes"]


@pytest.mark.parametrize(
    ("inputs", "error", "message"),
    [
        ([TEXTS[0], Path("a.txt")], TypeError, "Item 2"),
        ([["Maya", "won"]], TypeError, "Item 1 of the input is list"),
        (io.StringIO(TEXTS[0]), TypeError, "open file"),
        (b"Maya won.", TypeError, "not bytes"),
        (polars.LazyFrame({"text": TEXTS}), TypeError, "LazyFrame"),
        ([], ValueError, "nothing to read"),
        (pandas.DataFrame({"text": []}), ValueError, "no rows"),
        (Path("gone.csv"), ValueError, "no such file"),
        ({"text": TEXTS, "id": [1]}, ValueError, "id has 1 rows"),
        ({"text": TEXTS, "id": [1, 1]}, ValueError, "data, row 1 and data, row 2.* id_column="),
        ({"a": TEXTS, "b": TEXTS}, ValueError, "choose with text_column="),
        ({"text": TEXTS, "date": ["01/02/2024", ""]}, ValueError, 'date_order="day-first"'),
    ],
)
def test_unusable_input_is_refused_with_its_cause(inputs, error, message):
    with pytest.raises(error, match=message):
        connote.analyze(inputs)
