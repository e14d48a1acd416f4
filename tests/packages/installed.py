"""What every package must do once it is installed."""

import csv
import functools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
BUILD = Path(os.environ["CONNOTE_BUILD"])
PROGRAM = BUILD / "bin/connote"
NEWS = ROOT / "examples/news.csv"
# A user's shell knows nothing of the build environment.
BARE = {"PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"}


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command} gave {done.returncode}:\n{done.stdout[-6000:]}\n{done.stderr[-6000:]}"
    return done.stdout


@functools.cache
def user_tools():
    return Path(run(ROOT / "scripts/with-tools", ROOT / "tests/packages/user.yml", "printenv", "CONNOTE_TOOLS").strip())


def ranking(folder, *connote):
    run(*connote, "analyze", shutil.copy(NEWS, folder), "-o", "study", cwd=folder, env=BARE)
    return run(*connote, "people", "study", "--sort", "power", cwd=folder, env=BARE)


@functools.cache
def checkouts_ranking():
    with tempfile.TemporaryDirectory() as folder:
        table = ranking(folder, PROGRAM)
    assert "Whitlow" in table
    return table


def check_program(*connote):
    with tempfile.TemporaryDirectory() as folder:
        assert ranking(folder, *connote) == checkouts_ranking()
        run(*connote, "report", "study", "-o", "report.html", cwd=folder, env=BARE)
        assert "Whitlow" in Path(folder, "report.html").read_text()
        run(*connote, "people", "study", "--plot", "people.png", cwd=folder, env=BARE)
        assert Path(folder, "people.png").read_bytes().startswith(b"\x89PNG")
    assert run(*connote, "--version", env=BARE) == run(PROGRAM, "--version")


def check_python(python, before="", after=""):
    """Returns the files that the process had mapped in the end."""
    script = f"""
{before}
import connote
{after}
import pandas, polars, pyarrow.parquet

study = connote.analyze(pandas.read_csv({str(NEWS)!r}), output="study")
people = study.people(sort="power")
assert list(people.to_pandas().entity) == list(polars.DataFrame(people)["entity"]) == {leaders()!r}
pyarrow.parquet.write_table(pyarrow.table(people), "people.parquet")
assert pyarrow.parquet.read_table("people.parquet").num_rows == {len(leaders())}
study.report(output="report.html")
assert "Whitlow" in open("report.html").read()
try:
    connote.Study("nowhere")
except connote.InputError:
    print(open("/proc/self/maps").read())
"""
    with tempfile.TemporaryDirectory() as folder:
        maps = run(python, "-c", script, cwd=folder, env=BARE)
    assert "libconnote" in maps
    return maps


def leaders():
    return [row["entity"] for row in csv.DictReader(checkouts_ranking().splitlines())]


def check_files(prefix, own_data):
    for name in ["LICENSE", "NOTICE.md", "NOTICE-charts.txt", "CITATION.cff", "models/README.md", "docs/model-card.md"]:
        assert (own_data / name).stat().st_size > 0
    scripts = {
        "bash": "bash-completion/completions/connote",
        "zsh": "zsh/site-functions/_connote",
        "fish": "fish/vendor_completions.d/connote.fish",
    }
    for shell, script in scripts.items():
        assert (prefix / "share" / script).read_text() == run(PROGRAM, "completion", shell)


def check_library(prefix, folder):
    """Builds and runs the example of C++."""
    source = shutil.copytree(prefix / "share/connote/examples/cpp", folder / "example")
    run("cmake", "-S", source, "-B", source / "build", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", source / "build")
    assert run(source / "build/rank_by_power", NEWS, folder / "study", env=BARE) == checkouts_ranking()
