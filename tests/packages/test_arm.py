"""Builds the encoder and its tests for 64-bit Arm, and runs them on NEON under qemu."""

import os
from pathlib import Path

from installed import ROOT, run

MODEL = ["attention", "encoder", "integer_weights", "kernels", "linear", "tensor_file", "tiled_weights"]
SOURCES = [f"src/model/{name}.cpp" for name in [*MODEL, "transformer_layer"]]
TESTS = [f"tests/model/{name}_test.cpp" for name in ["encoder", "kernels", "linear"]]
LIBRARIES = ["dnnl", "fmt", "gmock", "gtest", "gtest_main", "hwy", "tbbmalloc"]


def environment(name, **variables):
    command = [ROOT / "scripts/with-tools", ROOT / f"tests/packages/{name}.yml", "printenv", "CONNOTE_TOOLS"]
    return Path(run(*command, env=os.environ | variables).strip())


def test_the_kernels_are_right_on_neon(tmp_path):
    tools, libraries = environment("arm-tools"), environment("arm-libraries", CONDA_SUBDIR="linux-aarch64")
    compiler = tools / "bin/aarch64-conda-linux-gnu-g++"
    flags = ["-std=c++20", "-ffp-contract=off", f'-DCONNOTE_SOURCE_DIR="{ROOT}"', f"-isystem{libraries}/include"]
    flags += ["-Iinclude", "-Isrc", "-Itests"]
    objects = [tmp_path / f"{Path(source).stem}.o" for source in SOURCES + TESTS]
    for source, made in zip(SOURCES + TESTS, objects, strict=True):
        run("ccache", compiler, *flags, "-O2" if source in SOURCES else "-O0", "-c", source, "-o", made, cwd=ROOT)
    links = [f"-L{libraries}/lib", f"-Wl,-rpath,{libraries}/lib", "-fopenmp", *(f"-l{name}" for name in LIBRARIES)]
    run(compiler, *objects, *links, "-o", tmp_path / "tests")
    qemu = [tools / "bin/qemu-aarch64", "-cpu", "neoverse-n1", "-L", tools / "aarch64-conda-linux-gnu/sysroot"]
    report = run(*qemu, tmp_path / "tests", "--gtest_filter=-*InAnyBatchAndThread")
    assert "[       OK ] Encoder.MatchesPyTorchOnTheShippedModel" in report
    assert "[       OK ] Linear.MultipliesIntegersExactly" in report
