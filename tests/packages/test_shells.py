"""Presses Tab in real shells."""

import os
import pty
import select
import subprocess
import time

import pytest
from installed import BARE, PROGRAM, user_tools

SHELLS = {
    "bash": (["bash", "--norc"], "source <(connote completion bash)"),
    "zsh": (["zsh", "--no-rcs"], "autoload compinit; compinit -u; source <(connote completion zsh)"),
    "zsh, installed": (
        ["zsh", "--no-rcs"],
        "connote completion zsh >_connote; fpath+=($PWD); autoload compinit; compinit -u",
    ),
    "fish": (["fish", "--no-config", "--features=no-query-term"], "connote completion fish | source"),
}
TYPED = {
    "connote peo\t": "people",
    "connote frames ev\t": "frames evaluate",
    "connote analyze x --keep-d\t": "analyze x --keep-duplicates",
    "connote analyze --roles t\t": "analyze --roles tagger",
    "connote analyze --roles=t\t": "analyze --roles=tagger",
    "connote analyze my\t": "analyze my news.csv",
}


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_commands_options_choices_and_files(shell, tmp_path):
    command, load = SHELLS[shell]
    (tmp_path / "my news.csv").touch()
    log = tmp_path / "calls"
    log.touch()
    # It completes as connote does, and notes any other call.
    stand_in = tmp_path / "connote"
    stand_in.write_text(f'#!/bin/sh\ncase $1 in *complet*) exec "{PROGRAM}" "$@";; *) echo "$*" >>calls;; esac\n')
    stand_in.chmod(0o755)

    terminal, side = pty.openpty()
    variables = BARE | {"HOME": str(tmp_path), "TERM": "xterm", "PATH": f"{tmp_path}:{user_tools()}/bin:{BARE['PATH']}"}
    streams = {"stdin": side, "stdout": side, "stderr": side}
    process = subprocess.Popen(["setsid", "--ctty", *command], cwd=tmp_path, env=variables, **streams)
    screen = b""
    try:
        for calls, line in enumerate([f"{load}; connote ready", *TYPED], 1):
            os.write(terminal, line.encode() + b"\r")
            deadline = time.monotonic() + 60
            while len(log.read_text().splitlines()) < calls:
                assert time.monotonic() < deadline, screen
                if select.select([terminal], [], [], 0.05)[0]:
                    screen += os.read(terminal, 4096)
    finally:
        process.kill()
        process.wait()
    assert log.read_text().splitlines() == ["ready", *TYPED.values()]
