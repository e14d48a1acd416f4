"""Writes the package's typed functions from the options and help that cli/ declares. The build runs it.

python write_functions.py PACKAGE
"""

import sys
import textwrap
import types
from pathlib import Path

# The package's __init__ imports what is written here, so a bare package stands in for it.
PACKAGE = Path(sys.argv[1])
sys.modules["connote"] = types.ModuleType("connote")
sys.modules["connote"].__path__ = [str(PACKAGE)]

from connote._options import Parameter, commands, python_name, reworded  # noqa: E402

HEADER = '''\
"""Written by write_functions.py from the options in cli/."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any, Literal

from connote._data import Data, Inputs, StrPath
from connote._table import Table
'''
QUESTIONS = '''

class Questions:
    """The commands that take a study."""

    def _ask(self, command: str, values: Mapping[str, Any]) -> Table:
        raise NotImplementedError
'''
TYPES = {
    "flag": "bool",
    "integer": "int",
    "number": "float",
    "text": "str",
    "path": "StrPath",
    "table": "StrPath | Data",
    "inputs": "Inputs",
    "addresses": "StrPath | Iterable[str] | Data",
}
# Where Python differs: a study may be temporary, and a page has no standard output to go to.
REQUIRED = {("analyze", "output"): False, ("report", "output"): True}
# In place of help that speaks of the shell.
HELP = {
    "inputs": "A text or several, as str; pathlib paths of files or folders; a pandas, Polars or Arrow table",
    "analyze output": "The study's folder. Without one the study is temporary",
    "report output": "The HTML file",
    "urls": "Addresses, a table with a url column, or the path of a file of either",
    "format": "The format of the output file. By default that of its extension",
}


def annotation(parameter: Parameter) -> str:
    option = parameter.option
    one = f"Literal{option.choices}" if option.choices else TYPES[parameter.kind]
    if parameter.kind == "text" and option.value_name == "DATE":
        one += " | date"
    elif parameter.kind == "text" and option.name == "NAME" and option.repeated:
        one += " | int"
    return f"{one} | Iterable[{one}]" if option.repeated and parameter.kind != "inputs" else one


def declaration(parameter: Parameter, command: str) -> str:
    typed = f"{parameter.name}: {annotation(parameter)}"
    if parameter.variadic:
        return "*" + typed
    if REQUIRED.get((command, parameter.name), parameter.option.required):
        return typed
    return f"{typed} | None = None" if parameter.default is None else f"{typed} = {parameter.default!r}"


def docstring(command: str, parameters: list[Parameter]) -> str:
    lines = [f"{reworded(commands()[command].summary, command)}. As `connote {command}`.", ""]
    for parameter in parameters:
        text = HELP.get(f"{command} {parameter.name}") or HELP.get(parameter.name)
        text = text or reworded(parameter.option.help, command)
        if parameter.name == "inputs" and "study" in parameter.option.help:
            text += ", or a Study"
        lines += textwrap.wrap(f"{parameter.name}: {text}.", 100, subsequent_indent="    ")
    text = "\n".join(lines).rstrip().replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
    return f'"""{text}\n"""'


def is_question(command: str) -> bool:
    return any(each.positional and each.name == "study" for each in commands()[command].parameters[:1])


def function(command: str) -> str:
    parameters = commands()[command].parameters
    declared, result, call = [], "Table", f"_study.run_command({command!r}, locals())"
    if is_question(command):
        parameters, declared, call = parameters[1:], ["self"], f"self._ask({command!r}, locals())"
    elif command == "analyze":
        result, call = "_study.Study", "_study.analyze(locals())"
    declared += [declaration(each, command) for each in parameters if each.positional]
    keywords = [declaration(each, command) for each in parameters if not each.positional]
    if keywords and not any(each.variadic for each in parameters):
        declared.append("*")
    signature = "".join(f"    {each},\n" for each in declared + keywords)
    body = textwrap.indent(f"{docstring(command, parameters)}\nreturn {call}\n", "    ")
    return f"\ndef {python_name(command.split()[-1])}(\n{signature}) -> {result}:\n{body}"


def definition(command: str) -> str:
    """A function or, for a group of commands such as `frames`, a class that holds theirs."""
    members = [name for name in commands() if name.rpartition(" ")[0] == command]
    if not members:
        return function(command)
    body = f'"""{commands()[command].summary}."""\n' + "".join("\n@staticmethod" + function(name) for name in members)
    return f"\nclass {python_name(command)}:\n{textwrap.indent(body, '    ')}"


def main() -> None:
    names = [name for name in commands() if " " not in name]
    methods = "".join(function(name) for name in names if is_question(name))
    (PACKAGE / "_questions.py").write_text(HEADER + QUESTIONS + textwrap.indent(methods, "    "), encoding="utf-8")
    names = [name for name in names if not is_question(name)]
    exports = f"from connote import _study\n\n__all__ = {[python_name(name) for name in names]}\n\n"
    (PACKAGE / "_commands.py").write_text(HEADER + exports + "\n".join(map(definition, names)), encoding="utf-8")


if __name__ == "__main__":
    main()
