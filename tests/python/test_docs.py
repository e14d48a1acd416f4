"""The examples in the docs run."""

import csv
import re
import subprocess

import pytest


def run_shell(code):
    assert code
    done = subprocess.run(["bash", "-e", "-o", "pipefail", "-c", code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_python_examples(examples_in):
    code = examples_in("docs/python.md", "python")
    assert code
    exec(compile(code, "docs/python.md", "exec"), {})


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md"])
def test_shell_examples(examples_in, page):
    lines = examples_in(page, "sh").splitlines()
    run_shell("\n".join(line for line in lines if not line.startswith("./check")))


def test_the_tutorials_correction_and_finding_hold(examples_in, program):
    def rows(*arguments):
        return list(csv.DictReader(program(*arguments).decode().splitlines()))

    run_shell(examples_in("docs/tutorial.md", "sh"))
    mentions = rows("export", "study", "mentions", "--where", "doc_id=n21")
    assert [row["entity"] for row in mentions if row["start"] in ("269", "276")] == ["Conrad Whitlow"] * 2
    gaps = rows("compare", "study", "Okafor", "Whitlow", "--dimension", "sentiment,power,agency")
    assert [float(row["difference_low"]) > 0 for row in gaps] == [True] * 3


def test_examples_of_questions(examples_in, root):
    lines = (root / "docs/questions.md").read_text().splitlines()
    commands = [line for line in lines if line.startswith("    connote ")]
    assert commands
    run_shell("\n".join(["connote analyze examples/news.csv -o study", *commands]))


def test_links_lead_to_pages_and_headings(root):
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    broken = []
    for page in [*root.glob("*.md"), *(p for f in ("docs", "models", "training") for p in (root / f).rglob("*.md"))]:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
