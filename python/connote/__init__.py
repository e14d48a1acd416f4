"""Measures how people are portrayed in English news, screenplays and fiction.

    study = connote.analyze(articles)
    study.people(sort="power").to_pandas()

Each command of the `connote` program is a function here or a method of `Study`, with the same options.
"""

from connote import _core
from connote._chart import Chart as Chart
from connote._commands import *  # noqa: F403  The build writes this module: see write_functions.py.
from connote._core import InputError as InputError
from connote._study import Study as Study
from connote._table import Table as Table

__version__ = _core.version
