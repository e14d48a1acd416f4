"""The examples in the docs run."""

import re
import subprocess

import pytest


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/riveter.md", "docs/booknlp.md"])
def test_python_examples(examples_in, page):
    code = examples_in(page, "python")
    assert code or page == "README.md"
    exec(compile(code, page, "exec"), {})


@pytest.mark.parametrize("page", ["README.md", "examples/README.md"])
def test_shell_examples(examples_in, root, page):
    text = examples_in(page, "sh") + "\n".join(re.findall(r"^    (.*)", (root / page).read_text(), re.M))
    lines = re.findall(r"^(?:\./)?connote .*", text, re.M)
    assert lines
    subprocess.run(["bash", "-e", "-o", "pipefail", "-c", "\n".join(lines)], check=True)
