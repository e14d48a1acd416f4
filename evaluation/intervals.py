"""Prints a measure with its 95% bootstrap interval."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

RESAMPLES = 2000


def f1(hits: float, found: float, gold: float) -> float:
    return 200 * hits / max(found + gold, 1)


def share(hits: float, total: float) -> float:
    return 100 * hits / max(total, 1)


def report(name: str, counts: Sequence[Sequence[Any]], measure: Callable[..., float], digits: int = 1) -> None:
    """`counts` has a row for each unit that is resampled, and `measure` takes the columns' sums."""
    rows = np.array(counts, float)
    draws = np.random.default_rng(0).multinomial(len(rows), np.full(len(rows), 1 / len(rows)), RESAMPLES)
    low, high = np.percentile([measure(*sums) for sums in draws @ rows], [2.5, 97.5])
    print(f"{name}: {measure(*rows.sum(0)):.{digits}f} ({low:.{digits}f} to {high:.{digits}f})", flush=True)


def report_pooled(name: str, units: Sequence[Sequence[Any]], measure: Callable[[list[Any]], float]) -> None:
    """The same for a measure, such as a correlation, that takes the items of all units in one list."""
    units = [unit for unit in units if unit]
    draws = [np.arange(len(units)), *np.random.default_rng(0).integers(len(units), size=(RESAMPLES, len(units)))]
    values = [measure([item for at in drawn for item in units[at]]) for drawn in draws]
    low, high = np.percentile(values[1:], [2.5, 97.5])
    print(f"{name}: {values[0]:.3f} ({low:.3f} to {high:.3f})", flush=True)


def report_paired(actual: Any, systems: Mapping[str, Any], measure: Callable[[Any, Any], float]) -> None:
    """Each system's measure, and the first's lead over each other one, from the same resamples of the rows."""
    random = np.random.default_rng(0)
    draws = [np.arange(len(actual)), *random.integers(len(actual), size=(RESAMPLES, len(actual)))]
    values = {name: np.array([measure(actual[rows], given[rows]) for rows in draws]) for name, given in systems.items()}
    first, *others = systems
    values |= {f"{first} less {other}": values[first] - values[other] for other in others}
    for name, drawn in values.items():
        low, high = np.percentile(drawn[1:], [2.5, 97.5])
        print(f"  {name}: {drawn[0]:.1f} ({low:.1f} to {high:.1f})", flush=True)
