import os
import re
import shutil
import subprocess
from pathlib import Path

import connote
import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def tools():
    """Installs the conda environment that a file describes, and returns its folder."""

    def install(file):
        command = [ROOT / "scripts/with-tools", ROOT / file, "printenv", "CONNOTE_TOOLS"]
        return Path(subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip())

    return install


@pytest.fixture(scope="session")
def news():
    return ROOT / "examples/news.csv"


@pytest.fixture(scope="session")
def study(news, tmp_path_factory):
    return connote.analyze(news, output=tmp_path_factory.mktemp("news") / "study")


@pytest.fixture(scope="session")
def program():
    """Runs the command line, and returns its standard output as bytes."""

    def run(*arguments):
        return subprocess.run([os.environ["CONNOTE_PROGRAM"], *arguments], check=True, stdout=subprocess.PIPE).stdout

    return run


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def examples_in(tmp_path, monkeypatch):
    """Makes the working folder look like a checkout, and gives a page's code in one language."""
    (tmp_path / "connote").symlink_to(os.environ["CONNOTE_PROGRAM"])
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    def code(page, language):
        return "".join(re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S))

    return code
