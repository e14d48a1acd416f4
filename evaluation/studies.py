"""Runs the program as a user would."""

import gzip
import json
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

Row = dict[str, Any]


def read_lines(path: Path) -> list[Row]:
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return [json.loads(line) for line in content.splitlines()]


class Connote:
    def __init__(self, program: Path, model: Path) -> None:
        self.program, self.model = program, model
        self.scratch = tempfile.TemporaryDirectory()

    def run(self, *arguments: Any) -> bytes:
        result = subprocess.run([self.program, *arguments], capture_output=True)
        if result.returncode != 0:
            raise SystemExit(result.stderr.decode())
        return result.stdout

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch.name))

    def analyze(self, *inputs_and_options: Any) -> Path:
        study = self.new_folder()
        self.run("analyze", *inputs_and_options, "-o", study, "--model", self.model)
        return study

    def analyze_each(self, texts: Mapping[str, str]) -> Path:
        """Every text counts, and has its own cast."""
        path = self.new_folder() / "texts.jsonl"
        path.write_text("".join(json.dumps({"id": name, "text": text}) + "\n" for name, text in texts.items()))
        return self.analyze(path, "--cast", "work", "--keep-duplicates", "--keep-non-english")

    def rows(self, *arguments: Any) -> list[Row]:
        return [json.loads(line) for line in self.run(*arguments, "--format", "jsonl").splitlines()]

    def by_document(self, study: Path, table: str) -> dict[str, list[Row]]:
        grouped = defaultdict(list)
        for row in self.rows("export", study, table):
            grouped[row["doc_id"]].append(row)
        return grouped

    def csv(self, study: Path, table: str) -> Path:
        path = self.new_folder() / f"{table}.csv"
        path.write_bytes(self.run("export", study, table, "--format", "csv"))
        return path
