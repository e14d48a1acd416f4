"""Runs a command while Python stays awake."""

import atexit
import sys
from collections.abc import Mapping
from typing import Any

from connote import _core
from connote._arguments import Arguments
from connote._progress import ProgressLine, tell
from connote._table import Table

_POLL_SECONDS = 0.1

# Ctrl-C returns at once. The command ends a little later, and needs its arguments until then.
_stopping: dict[_core.Call, Arguments] = {}


def run(command: str, values: Mapping[str, Any], study: _core.OpenStudy | None = None) -> Table:
    return run_arguments(Arguments(command, values), study)


def run_arguments(arguments: Arguments, study: _core.OpenStudy | None = None) -> Table:
    _wait_for_writers(arguments.output)
    call = _core.Call(arguments.words, study)
    if arguments.words[0] == b"explore":
        return _serve(call)
    try:
        _wait(call)
    except BaseException:
        call.cancel()
        _stopping[call] = arguments
        raise
    notes = [arguments.reworded(note) for note in call.notes()]
    tell(notes)
    try:
        return Table(call.table(), notes)
    except _core.InputError as error:
        raise _core.InputError(arguments.reworded(str(error))) from None


def _serve(call: _core.Call) -> Table:
    """The explorer says its address while it runs, and Ctrl-C is its proper end."""
    told = 0
    try:
        while not call.wait(_POLL_SECONDS):
            for note in call.notes()[told:]:
                print(note, file=sys.stderr if told else sys.stdout, flush=True)
                told += 1
        return Table(call.table(), call.notes())
    except KeyboardInterrupt:
        return Table(None, call.notes())
    finally:
        call.cancel()
        _wait(call)


def _wait_for_writers(output: str | None) -> None:
    """Waits for the interrupted commands that still write there, and forgets all that have ended."""
    for call, arguments in list(_stopping.items()):
        if output is not None and arguments.output == output:
            _wait(call)
        if call.wait(0):
            _stopping.pop(call, None)


def _wait(call: _core.Call) -> None:
    line = ProgressLine()
    try:
        while not call.wait(_POLL_SECONDS):
            line.show(call.progress())
    finally:
        line.clear()


@atexit.register
def _wait_at_exit() -> None:
    """Libraries must not be unloaded under a command. A script that dies of Ctrl-C unloads none."""
    if hasattr(sys, "ps1") or not isinstance(getattr(sys, "last_value", None), KeyboardInterrupt):
        for call in list(_stopping):
            _wait(call)
