"""Faults in the C++ that no compiler reports."""

import re
from collections import defaultdict
from pathlib import Path

from connote._options import commands

ROOT = Path(__file__).parents[2]
SOURCES = {
    path: path.read_text(encoding="utf-8")
    for folder in ("include", "src", "cli")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".h", ".cpp")
}


def test_no_two_types_share_a_name():
    """The linker would give both the inline functions of one, such as its destructor."""
    places = defaultdict(set)
    for path, text in SOURCES.items():
        shared = re.sub(r"^namespace \{$.*?^\}  // namespace$", "", text, flags=re.M | re.S)
        for name in re.findall(r"^(?:struct|class|enum class) (\w+)(?: final)?(?: : [^{;]*)? \{", shared, re.M):
            places["namespace connote::cli" in text, name].add(path)
    assert len(places) > 300
    assert {name: paths for name, paths in places.items() if len(paths) > 1} == {}


def test_messages_name_only_options_that_exist():
    options = {each.option.name for command in commands().values() for each in command.parameters}
    named = {f"--{name}" for text in SOURCES.values() for name in re.findall(r"⟨([a-z-]+)[ ⟩]", text)}
    assert len(named) > 50
    assert named - options == set()
