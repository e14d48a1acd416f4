"""Shows notes and progress on standard error."""

import logging
import sys
import time
from collections.abc import Iterable

# With no handler set up, logging prints warnings as they are.
_LOG = logging.getLogger("connote")
_SECONDS_BETWEEN_LINES = 10


def tell(notes: Iterable[str]) -> None:
    for note in notes:
        _LOG.warning("%s", note)


class ProgressLine:
    """One line that changes on a terminal or in a notebook, and now and then a new one in a log."""

    def __init__(self) -> None:
        self._stream = sys.stderr if _LOG.isEnabledFor(logging.WARNING) else None
        self._line = ""
        self._written_at = time.monotonic()

    def show(self, line: str) -> None:
        if self._stream is None or line == self._line:
            return
        if self._stream.isatty() or "ipykernel" in sys.modules:
            print(f"\r{line:{len(self._line)}}", end="" if line else "\r", file=self._stream, flush=True)
            self._line = line
        elif line and time.monotonic() - self._written_at >= _SECONDS_BETWEEN_LINES:
            print(line, file=self._stream, flush=True)
            self._written_at = time.monotonic()

    def clear(self) -> None:
        self.show("")
