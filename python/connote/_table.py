"""The answer to any question."""

from __future__ import annotations

import html
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from connote import _core
from connote._chart import Chart

if TYPE_CHECKING:
    import pandas
    import polars
    import pyarrow

_ROWS_SHOWN = 25


class Table:
    """An Arrow table, with what its reader must know.

    Any library that reads Arrow streams takes it as it is. Its `notes` were also printed when it was made.
    """

    def __init__(self, data: _core.Table | None, notes: list[str]) -> None:
        self._data = _core.Table.from_columns([], []) if data is None else data
        self.notes = notes

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._data.stream()

    def to_arrow(self) -> pyarrow.Table:
        """A pyarrow Table over the same memory."""
        import pyarrow

        return pyarrow.RecordBatchReader.from_stream(self).read_all()

    def to_pandas(self, **options: Any) -> pandas.DataFrame:
        """A DataFrame with the notes in `attrs["notes"]`. It takes the options of pyarrow's `to_pandas`."""
        frame = self.to_arrow().to_pandas(**options)
        frame.attrs["notes"] = list(self.notes)
        return frame

    def to_polars(self) -> polars.DataFrame:
        import polars

        return polars.DataFrame(self)

    def to_pylist(self) -> list[dict[str, Any]]:
        """A dict for each row."""
        return self.to_arrow().to_pylist()

    def chart(self) -> Chart:
        """The chart that `plot=` would save. Raises InputError if the question has none."""
        return Chart(self._data.chart())

    @property
    def columns(self) -> list[str]:
        return self._data.columns

    def __len__(self) -> int:
        return self._data.rows

    def __iter__(self) -> Iterator[dict[str, Any]]:
        """A dict for each row."""
        for batch in self.to_arrow().to_batches(max_chunksize=4096):
            yield from batch.to_pylist()

    def __getitem__(self, column: str) -> list[Any]:
        """The values of a column."""
        if column not in self.columns:
            raise KeyError(f"{column!r} is not one of the columns: {', '.join(self.columns)}")
        return self.to_arrow()[column].to_pylist()

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, ((self.to_arrow(), self._data.notes, self._data.question), self.notes)

    def __repr__(self) -> str:
        return (self._data.head(_ROWS_SHOWN).aligned_text() if self.columns else "") + self._caption()

    def _repr_html_(self) -> str:
        rows = self._data.head(_ROWS_SHOWN).aligned_cells() if self.columns else []
        lines = [
            "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in row)
            for row, tag in zip(rows, ["th"] + ["td"] * _ROWS_SHOWN, strict=False)
        ]
        body = "".join(f"<tr>{line}</tr>" for line in lines)
        # The classes keep a notebook from reading the text between two dollar signs as mathematics.
        return f'<table class="tex2jax_ignore mathjax_ignore">{body}</table><p>{self._caption()}</p>'

    def _caption(self) -> str:
        size = f"{len(self):,} rows" if len(self) != 1 else "1 row"
        if len(self) > _ROWS_SHOWN:
            size = f"The first {_ROWS_SHOWN} of {size}"
        return f"[{size if self.columns else 'No table'}{'. See .notes' if self.notes else ''}]"


def _unpickled(data: tuple[object, list[str], str], notes: list[str]) -> Table:
    return Table(_core.Table.from_arrow(*data), notes)
