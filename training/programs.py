"""Runs the C++ programs that show training how connote reads a text."""

import json
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any


def answers(command: list[Path], texts: Iterable[Any]) -> Iterator[Any]:
    """The program reads one JSON value a line, and answers each with a line of JSON."""
    lines = "".join(json.dumps(text) + "\n" for text in texts)
    output = subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True, check=True).stdout
    return map(json.loads, output.split("\n")[:-1])
