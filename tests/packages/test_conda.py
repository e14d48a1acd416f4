import os
import shutil

import pytest
from installed import BARE, ROOT, check_files, check_library, check_program, check_python, run


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    run(ROOT / "scripts/conda-package", "--package-format", "conda:3")
    folder = tmp_path_factory.mktemp("conda") / "environment"
    channels = ["--override-channels", "--channel", ROOT / "build/conda", "--channel", "conda-forge"]
    packages = ["connote", "python=3.13", "pandas", "polars", "pyarrow"]
    manager = next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])), ROOT / "build/tools/micromamba")
    # The usual cache may hold an earlier build of the same version.
    own_cache = os.environ | {"CONDA_PKGS_DIRS": str(folder.parent / "packages")}
    run(manager, "create", "--yes", "--prefix", folder, *channels, *packages, env=own_cache)
    return folder


def test_the_program(prefix):
    check_program(prefix / "bin/connote")
    check_files(prefix, prefix / "share/connote")


def test_it_reads_pdf_with_its_own_poppler_though_the_environment_is_not_active(prefix, tmp_path):
    connote, no_path = prefix / "bin/connote", BARE | {"PATH": str(tmp_path)}
    run(connote, "analyze", ROOT / "examples/news.csv", "-o", "study", cwd=tmp_path)
    run(connote, "people", "study", "--plot", "people.pdf", cwd=tmp_path)
    assert "Whitlow" in run(connote, "extract", "people.pdf", cwd=tmp_path, env=no_path)


def test_the_module_in_a_later_python_than_it_was_built_with(prefix):
    assert f"{ROOT}/" not in check_python(prefix / "bin/python")


def test_the_library(prefix, tmp_path):
    check_library(prefix, tmp_path)
