import signal
import subprocess
import sys
import urllib.request

import pytest

SCRIPT = """
import connote, sys
connote.Study(sys.argv[1]).explore(no_browser=True)
print("back", flush=True)
sys.stdin.read()
"""


def test_explorer_serves_until_ctrl_c(study):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    command = [sys.executable, "-c", SCRIPT, study.folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as python:
        try:
            address = python.stdout.readline().strip()
            assert opener.open(address).read().startswith(b"<!doctype html>")
        finally:
            python.send_signal(signal.SIGINT)
        assert python.stdout.readline() == "back\n"
        with pytest.raises(OSError):
            opener.open(address)
    assert python.returncode == 0
