"""The examples for R run, in an environment that this installs."""

import subprocess


def test_r_examples(examples_in, tools):
    environment = tools("tests/python/r.yml")
    code = examples_in("docs/r.md", "r")
    printed = subprocess.run(
        [f"{environment}/bin/Rscript", "-"], input=code, stdout=subprocess.PIPE, text=True, check=True
    )
    assert "Ingrid Halvorsen" in printed.stdout
    assert "gendermale" in printed.stdout
