"""The command line's commands and options, as Python names them."""

import functools
import keyword
from collections.abc import Iterator
from dataclasses import dataclass

from connote import _core

# What only a shell has use for.
SHELL_ONLY = {"completion", "--help"}
# Any other option that takes a FILE reads a table.
_NO_TABLES = {"--output", "--plot", "--trained", "--vectors"}


@dataclass(frozen=True)
class Parameter:
    option: _core.Option
    name: str
    # flag, integer, number, text, path, table (a path or data), inputs (texts, paths or data) or addresses.
    kind: str
    positional: bool

    @property
    def variadic(self) -> bool:
        """Whether it is `*names`."""
        return self.positional and self.option.repeated and self.kind != "inputs"

    @property
    def default(self) -> object:
        if self.kind == "flag":
            return False
        preset = self.option.preset
        return {"integer": int, "number": float}.get(self.kind, str)(preset) if preset else None


@dataclass(frozen=True)
class Command:
    summary: str
    parameters: list[Parameter]


def python_name(name: str) -> str:
    name = name.lstrip("-").lower().replace("-", "_")
    return name + "_" if keyword.iskeyword(name) else name


def _kind(option: _core.Option) -> str:
    value = option.value_name or option.name
    if value == "INPUT":
        return "inputs"
    if value == "URLS":
        return "addresses"
    if option.kind == "path" and value in ("FILE", "TABLE") and option.name not in _NO_TABLES:
        return "table"
    return option.kind


def _parameter(option: _core.Option) -> Parameter:
    positional = not option.name.startswith("-")
    name = python_name(option.name)
    return Parameter(option, name + "s" if positional and option.repeated else name, _kind(option), positional)


def _members(group: _core.Command, prefix: str) -> Iterator[tuple[str, Command]]:
    for command in group.subcommands:
        if command.name not in SHELL_ONLY:
            options = [option for option in command.arguments + command.options if option.name not in SHELL_ONLY]
            yield prefix + command.name, Command(command.summary, [_parameter(option) for option in options])
            yield from _members(command, f"{prefix}{command.name} ")


@functools.cache
def commands() -> dict[str, Command]:
    """Each command and group of commands, by the words that name it, such as "frames train"."""
    return dict(_members(_core.outline(), ""))


def reworded(message: str, command: str) -> str:
    """A message or help text, with the options that it names as keyword arguments."""
    options = {each.option.name: each for name in ("analyze", command) for each in commands()[name].parameters}

    def spell(name: str, value: str) -> str:
        parameter = options.get(f"--{name}")
        if parameter is not None and parameter.kind == "flag":
            value = "True"
        elif value and not value.isdigit() and not value.isupper():
            value = f'"{value}"'
        return f"{python_name(name)}={value}"

    return _core.spelled(message, spell)
