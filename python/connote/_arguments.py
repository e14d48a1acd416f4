"""Turns the arguments of a Python call into those of its command."""

import datetime
import numbers
import os
import re
from collections.abc import Iterable, Mapping
from typing import Any

from connote import _core, _data
from connote._options import Parameter, commands, reworded

_ACCEPTED: dict[str, tuple[str, Any]] = {
    "integer": ("an int", numbers.Integral),
    "number": ("a number", numbers.Real),
    "text": ("a str", (str, numbers.Real, datetime.date)),
    "path": ("a path", (str, os.PathLike)),
}


class Arguments:
    """The words of a command, and the tables in memory that some of them name. No shell reads them."""

    def __init__(self, command: str, values: Mapping[str, Any]) -> None:
        self.command = command
        if values.get("output") in ("", "-"):
            raise _core.InputError("output= names a file or folder. Leave it out to get the answer alone.")
        self.output = None if values.get("output") is None else os.path.abspath(values["output"])
        self._tables: list[_core.MemoryTable] = []
        if values.get("format") is not None and self.output is None:
            raise _core.InputError("format= is that of the file that output= names. Give both, or neither.")
        options: list[str] = []
        positional: list[str] = []
        for parameter in commands()[command].parameters:
            value = values[parameter.name]
            if value is None or (parameter.variadic and len(value) == 0):
                if parameter.option.required:
                    raise TypeError(f"{parameter.name} cannot be None.")
            elif parameter.kind == "flag":
                if value not in (True, False):
                    raise TypeError(f"{parameter.name} must be True or False, not {value!r}.")
                options += [parameter.option.name] if value else []
            elif parameter.positional:
                positional += self._words(parameter, value)
            else:
                options += [each for word in self._words(parameter, value) for each in (parameter.option.name, word)]
        words = command.split() + options + (["--", *positional] if positional else [])
        self.words = [os.fsencode(word) for word in words]

    def reworded(self, message: str) -> str:
        """A message about the command, as it applies to the call."""
        return reworded(re.sub(r"<memory \d+>/", "", message), self.command)

    def _words(self, parameter: Parameter, value: Any) -> list[str]:
        if parameter.kind == "inputs":
            # The tables of `against=`, say, must be told from those of the inputs.
            prefix = "" if parameter.positional else parameter.name + " "
            sources = _data.sources(value)
            return [
                self._held(prefix + each[0], each[1]) if isinstance(each, tuple) else _path(each) for each in sources
            ]
        if parameter.option.repeated and _is_list(value):
            items = list(value)
            if not items:
                # No filter, or no name, would quietly answer for everyone.
                raise _core.InputError(f"{parameter.name} is an empty list. Give it a value, or leave it out.")
            return [word for item in items for word in self._words(parameter, item)]
        return [self._word(parameter, value)]

    def _word(self, parameter: Parameter, value: Any) -> str:
        kind = parameter.kind
        if kind in ("table", "addresses"):
            if not isinstance(value, str | os.PathLike):
                return self._held(parameter.name, _data.table_of(value) if kind == "table" else _data.addresses(value))
            kind = "path"
        expected, types = _ACCEPTED[kind]
        if not isinstance(value, types) or isinstance(value, bool):
            raise TypeError(f"{parameter.name} must be {expected}, not {type(value).__name__}.")
        if kind == "integer" and value < 0:
            raise _core.InputError(f"{parameter.name} cannot be negative.")
        return _path(value) if kind == "path" else str(value)

    def _held(self, name: str, table: _core.Table) -> str:
        self._tables.append(_core.MemoryTable(table, name))
        return self._tables[-1].path


def _is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes) and not _data.is_table(value)


def _path(path: _data.StrPath) -> str:
    """With no shell to expand `~`, and with no meaning for `-` and `[a,b]` but as names of files."""
    name = os.path.expanduser(os.fsdecode(path))
    if "\0" in name:
        raise _core.InputError(f"The path {name!r} holds a null character.")
    return os.path.join(os.curdir, name) if name == "-" or name.startswith("[") else name
