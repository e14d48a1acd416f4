"""Tells texts, paths and tables apart, and brings data in memory to the C++ readers."""

import io
import numbers
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Protocol, TypeAlias

from connote import _core


class ArrowStream(Protocol):
    def __arrow_c_stream__(self, requested_schema: Any = ...) -> Any: ...


StrPath: TypeAlias = str | os.PathLike[str]
# A pandas, Polars or Arrow table, a dict of columns, or a dict for each row.
Data: TypeAlias = ArrowStream | Mapping[Any, Any] | Iterable[Mapping[str, Any]]
# A str is a text, never a path.
Inputs: TypeAlias = str | os.PathLike[str] | Data | Iterable[str | None] | Iterable[os.PathLike[str] | Data]

_ADDRESS = re.compile(r"https?://\S+")
# One word with a folder or an extension, or any few that end in the extension of a common format.
_FILE_NAME = re.compile(r"\S*[/\\]\S*|\S+\.[a-z][a-z0-9]{1,7}|.*\.(?i:csv|tsv|txt|jsonl?|parquet|xlsx|docx|pdf|epub)")
_LONGEST_PATH = 4096


def sources(inputs: Any) -> list[os.PathLike[str] | tuple[str, _core.Table]]:
    """The paths and the named tables that `inputs` stands for."""
    if isinstance(inputs, os.PathLike):
        return [inputs]
    if isinstance(inputs, str):
        return [("texts", _texts([inputs]))]
    if _is_pandas(inputs, "Series") and any(inputs.index.names):
        return [("texts", table_of(inputs.to_frame("text")))]
    if is_table(inputs):
        return [("data", table_of(inputs))]
    items = _items(inputs)
    if not items:
        raise _core.InputError("There is nothing to read: the input is empty, or is an iterator that was used up.")
    if all(isinstance(item, Mapping) for item in items):
        return [("data", table_of(items))]
    if all(isinstance(item, os.PathLike) or is_table(item) for item in items):
        # A folder lists its files in any order, and a run resumes only in the same one.
        if not isinstance(inputs, list | tuple) and all(isinstance(item, os.PathLike) for item in items):
            items.sort(key=os.fspath)
        return [
            item if isinstance(item, os.PathLike) else (f"data{place}", table_of(item))
            for place, item in enumerate(items, 1)
        ]
    return [("texts", _texts(items))]


def is_table(data: object) -> bool:
    return isinstance(data, Mapping) or _is_pandas(data, "DataFrame") or _is_arrow_table(data)


def table_of(data: Any) -> _core.Table:
    # pandas goes cell by cell, as Arrow refuses its columns of mixed types and shows its periods as numbers.
    if _is_pandas(data, "DataFrame"):
        if any(name is not None and name not in data.columns for name in data.index.names):
            data = data.reset_index(allow_duplicates=True)
        return _of_columns((name, _items(column)) for name, column in data.items())
    if hasattr(data, "__arrow_c_stream__"):
        return _core.Table.from_arrow(data)
    if isinstance(data, Mapping):
        return _of_mapping(data)
    rows = _items(data)
    if not all(isinstance(row, Mapping) for row in rows):
        raise TypeError(f"A table is a path, a DataFrame, or a dict of columns or for each row, not {_type_of(data)}.")
    names = dict.fromkeys(name for row in rows for name in row)
    return _of_columns((name, [row.get(name) for row in rows]) for name in names)


def addresses(urls: Any) -> _core.Table:
    return table_of(urls if is_table(urls) else {"url": urls})


def _is_pandas(data: object, kind: str) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(data, getattr(pandas, kind))


def _is_arrow_table(data: object) -> bool:
    """A single column is none: it is a list of texts."""
    return hasattr(data, "__arrow_c_stream__") and not (hasattr(data, "dtype") or hasattr(data, "type"))


def _items(values: Any) -> list[Any]:
    if _is_pandas(values, "Series"):
        return [None if absent else value for value, absent in zip(values.tolist(), values.isna(), strict=True)]
    if isinstance(values, io.IOBase):
        raise TypeError("An open file could be one text or many. Pass its pathlib.Path, or the text that it holds.")
    if isinstance(values, bytes | bytearray | str) or not isinstance(values, Iterable):
        raise TypeError(f"Expected texts, pathlib paths or a table, not {_type_of(values)}.")
    if isinstance(values, set | frozenset):
        return sorted(values, key=str)
    return list(values.to_pylist() if hasattr(values, "to_pylist") else values)


def _texts(items: list[Any]) -> _core.Table:
    for place, item in enumerate(items, 1):
        if not isinstance(item, str) and _cell(item) is not None:
            raise TypeError(f"Item {place} of the input is {_type_of(item)}. Pass only texts, or only pathlib paths.")
    texts = [_cell(item) for item in items]
    first = next(filter(None, texts), None)
    if first and all(_looks_like_path(text) for text in texts if text):
        remedy = "connote.collect() saves pages" if _ADDRESS.fullmatch(first) else f"pass pathlib.Path({first!r})"
        raise _core.InputError(
            f"{first!r} looks like a path or an address, and a str is a text. To read what it names, {remedy}. "
            'To analyse it as a text, pass {"text": [...]}.'
        )
    return _core.Table.from_columns(["text"], [texts])


def _looks_like_path(text: str) -> bool:
    return len(text) < _LONGEST_PATH and (_FILE_NAME.fullmatch(text) is not None or os.path.exists(text))


def _of_mapping(data: Mapping[Any, Any]) -> _core.Table:
    """Scores by their words, a list for each column, one row that has a text, or texts by their ids."""
    if data and all(isinstance(value, numbers.Real) for value in data.values()):
        return _of_columns([("word", list(data)), ("score", list(data.values()))])
    if not any(isinstance(value, str) for value in data.values()):
        if any(isinstance(value, Mapping) for value in data.values()):
            raise TypeError("A dict of dicts could hold rows or columns. Pass a list of rows, or a DataFrame.")
        return _of_columns((name, _items(values)) for name, values in data.items())
    if any(str(name).lower() in ("text", "content", "body") for name in data):
        return table_of([data])
    return _of_columns([("id", list(data)), ("text", list(data.values()))])


def _of_columns(columns: Iterable[tuple[object, list[Any]]]) -> _core.Table:
    names, cells = [], []
    for name, values in _flattened(columns):
        names.append(str(name))
        cells.append([value if type(value) is str else _cell(value) for value in values])
        if len(values) != len(cells[0]):
            raise _core.InputError(
                f"The column {names[-1]} has {len(values)} rows, and {names[0]} has {len(cells[0])}."
            )
    return _core.Table.from_columns(names, cells)


def _flattened(columns: Iterable[tuple[object, list[Any]]]) -> Iterator[tuple[object, list[Any]]]:
    """Nested keys become `source.name`, as in JSON."""
    for name, values in columns:
        keys = dict.fromkeys(key for value in values if isinstance(value, dict) for key in value)
        if not keys:
            yield name, values
            continue
        plain = [None if isinstance(value, dict) else _cell(value) for value in values]
        if any(plain):
            yield name, plain
        nested = [value if isinstance(value, dict) else {} for value in values]
        yield from _flattened((f"{name}.{key}", [value.get(key) for value in nested]) for key in keys)


def _cell(value: Any) -> str | None:
    """The text that the readers make of such a value in a Parquet file."""
    if value is None or _is_pandas_missing(value):
        return None
    if getattr(value, "ndim", None) == 0 and value.dtype.kind in "bf":  # A NumPy scalar.
        value = value.item()
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        # pandas holds whole numbers as floats once one is missing.
        return None if value != value else str(int(value)) if value.is_integer() else str(value)
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, list | tuple) or getattr(value, "ndim", 0) > 0:
        return "; ".join(_cell(item) or "" for item in value)
    return str(value)


def _is_pandas_missing(value: object) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and (value is pandas.NA or value is pandas.NaT)


def _type_of(value: object) -> str:
    return type(value).__name__
