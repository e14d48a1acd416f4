"""A picture of an answer."""

import json
import os
from typing import Any

from connote import _core
from connote._data import StrPath


class Chart:
    """What `Table.chart()` gives. A notebook shows it with no network or script."""

    def __init__(self, chart: _core.Chart) -> None:
        self._chart = chart

    @property
    def spec(self) -> dict[str, Any]:
        """The Vega-Lite specification, with its data inside."""
        return json.loads(self._chart.spec())

    def svg(self) -> str:
        return self._chart.svg()

    def png(self) -> bytes:
        return self._chart.png()

    def pdf(self) -> bytes:
        return self._chart.pdf()

    def html(self) -> str:
        """A whole page that opens offline, with tooltips and buttons that save the chart."""
        return self._chart.html()

    def save(self, path: StrPath) -> None:
        """Writes a .svg, .png, .pdf, .html or .json file, whole or not at all."""
        self._chart.save(os.path.expanduser(path))

    def __repr__(self) -> str:
        return "<connote.Chart, which a notebook shows and save(FILE) writes>"

    def _repr_svg_(self) -> str:
        return self.svg()
