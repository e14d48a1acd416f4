"""Measures how people are portrayed in English news, screenplays and fiction.

    study = connote.analyze(articles)
    study.people(sort="power").to_pandas()

Each command of the `connote` program is a function here or a method of `Study`, with the same options.
"""

import importlib as _importlib
import typing as _typing

from connote import _core
from connote._chart import Chart as Chart
from connote._commands import *  # noqa: F403  The build writes this module: see write_functions.py.
from connote._core import InputError as InputError
from connote._study import Study as Study
from connote._table import Table as Table

__version__ = _core.version

if _typing.TYPE_CHECKING:
    from connote import spark as spark
else:
    # Loaded at its first use, so that `from connote import *` leaves a notebook's own `spark` alone.
    def __getattr__(name: str) -> object:
        if name == "spark":
            return _importlib.import_module("connote.spark")
        raise AttributeError(f"module 'connote' has no attribute {name!r}")
