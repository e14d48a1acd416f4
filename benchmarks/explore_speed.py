"""Times the first answer of each of the explorer's views, and a correction. Linux only.

python benchmarks/explore_speed.py CONNOTE STUDY

It renames one person and undoes that, so give it a copy of a study that others use.
"""

import json
import os
import subprocess
import sys
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

Request = tuple[str, dict[str, Any]]


class Explorer:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdout is not None
        self.address = process.stdout.readline().strip()
        self.process = process

    def ask(self, request: Request) -> Any:
        name, body = request
        post = urllib.request.Request(
            self.address + name, json.dumps(body).encode(), {"Content-Type": "application/json"}
        )
        return json.load(urllib.request.build_opener(urllib.request.ProxyHandler({})).open(post))

    def processor_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def view(self, label: str, *requests: Request) -> Any:
        """Asks side by side, as the page does, and returns the first answer."""
        clock, used = time.perf_counter(), self.processor_seconds()
        with ThreadPoolExecutor() as pool:
            answers = list(pool.map(self.ask, requests))
        print(f"| {label} | {time.perf_counter() - clock:.2f} | {self.processor_seconds() - used:.2f} |", flush=True)
        return answers[0]


def tables(*names: str, **whom: Any) -> list[Request]:
    return [("table", {"name": name, **whom}) for name in names]


def measure(explorer: Explorer) -> None:
    print("| view | seconds | processor seconds |\n|---|---|---|")
    frame: list[Request] = [("choices", {}), ("about", {})]
    explorer.view("The head of the page", *frame)
    rows = explorer.view("People", *tables("people"))["rows"]
    explorer.view("People, in the writer's voice", *tables("people", where=["voice=writer"]))
    explorer.view("Network", *tables("powerEdges", "actionEdges"))
    explorer.view("Gender", *tables("presence", "genders"))
    explorer.view("Findings, after those", *[("findings", {"part": part}) for part in range(4)])
    explorer.view("Search", ("find", {"text": "son"}))
    for label, row in [("most", rows[0]), ("least", rows[-1])]:
        own = tables("people", "names", "ownVerbs", "descriptors", "levels", "periods", person=row[0])
        explorer.view(f"The {label} mentioned of People", *own)
        number = {"who": str(row[0]), "dimension": "power", "facet": "all", "value": ""}
        page = explorer.view("Their sentences", ("sentences", number))
    explorer.view("A document", ("document", {"id": page["documents"][0][0]}))
    explorer.view("Review", *tables("doubts"))
    row = {"alias": rows[-1][1], "entity": "Somebody Else"}
    made = explorer.view("A correction", ("change", {"file": "aliases.csv", "add": row}))
    explorer.view("People, after it", *frame, *tables("people"))
    explorer.ask(("undo", made))


def main() -> None:
    program, study = sys.argv[1:]
    with subprocess.Popen([program, "explore", study, "--no-browser"], stdout=subprocess.PIPE, text=True) as process:
        try:
            measure(Explorer(process))
        finally:
            process.terminate()


if __name__ == "__main__":
    main()
