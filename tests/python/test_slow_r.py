"""The examples for R run, in an environment that this installs."""

import subprocess


def test_r_examples(examples_in, root):
    install = ["bash", "-ec", 'root=$0; source "$root/scripts/checkout.sh"; tools "$root/tests/python/r.yml"', root]
    environment = subprocess.run(install, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()
    code = examples_in("docs/r.md", "r")
    printed = subprocess.run(
        [f"{environment}/bin/Rscript", "-"], input=code, stdout=subprocess.PIPE, text=True, check=True
    )
    assert "Ingrid Halvorsen" in printed.stdout
    assert "gendermale" in printed.stdout
