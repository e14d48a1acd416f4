import http.server
import platform
import shutil
import ssl
import subprocess
import threading
import zipfile

import pytest
from installed import BARE, NEWS, ROOT, check_files, check_program, check_python, run, user_tools

BUILT_IN = ROOT / "build/tools/wheel"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(ROOT / "scripts/wheel", folder)
    [file] = folder.iterdir()
    return file


@pytest.fixture(scope="module")
def prefix(wheel, tmp_path_factory):
    """A bare virtual environment with the wheel, while the environment that built it is gone."""
    folder = tmp_path_factory.mktemp("venv")
    run(user_tools() / "bin/python", "-m", "venv", folder)
    assert run(folder / "bin/python", "--version") != run(BUILT_IN / "bin/python", "--version")
    run(folder / "bin/pip", "install", "--no-compile", wheel, "pandas", "polars")
    away = BUILT_IN.with_suffix(".away")
    shutil.rmtree(away, ignore_errors=True)
    BUILT_IN.rename(away)
    yield folder
    away.rename(BUILT_IN)


@pytest.fixture
def package(prefix):
    return next(prefix.glob("lib/python*/site-packages/connote"))


def test_it_is_small_enough_for_an_index_and_names_no_folder_of_this_machine(wheel):
    assert wheel.stat().st_size < 100e6
    with zipfile.ZipFile(wheel) as files:
        assert [name for name in files.namelist() if bytes(ROOT) + b"/" in files.read(name)] == []


def test_it_has_the_licences_of_what_it_bundles(package):
    bundled = next(package.parent.glob("connote-*.dist-info")) / "licenses/bundled"
    names = [row.split("\t")[0] for row in (bundled / "packages.tsv").read_text().splitlines()[1:]]
    assert {"libarrow", "onednn", "icu", "libstdcxx"} <= set(names)
    assert not {"poppler", "lzo", "readline"} & set(names)
    assert all(any((bundled / name).iterdir()) for name in names)


def test_the_command(prefix, package):
    check_program(prefix / "bin/connote")
    check_files(prefix, package / "share/connote")


def test_the_command_ends_quietly_when_its_reader_leaves(prefix, tmp_path):
    run(prefix / "bin/connote", "analyze", NEWS, "-o", tmp_path)
    pipeline = ["sh", "-c", '"$0" export "$1" tokens | head -n 1', prefix / "bin/connote", tmp_path]
    assert subprocess.run(pipeline, capture_output=True, env=BARE).stderr == b""


def test_it_runs_on_the_glibc_that_it_claims(wheel, package, tmp_path):
    assert "manylinux_2_28" in wheel.name
    glibc = next(user_tools().glob(f"{platform.machine()}-*/sysroot/lib64"))
    assert (glibc / "libc.so.6").resolve().name == "libc-2.28.so"
    for name in ["libgcc_s.so.1", "libz.so.1"]:
        shutil.copy(user_tools() / "lib" / name, tmp_path)
    loader = next(glibc.glob("ld-linux*"))
    check_program(loader, "--inhibit-cache", "--library-path", f"{glibc}:{tmp_path}", package / "bin/connote")


OTHERS = "import pandas, polars, pyarrow.dataset, pyarrow.parquet, pyarrow.fs"
SHARED_RUNTIME = "import ctypes; ctypes.CDLL('libstdc++.so.6', ctypes.RTLD_GLOBAL)"


@pytest.mark.parametrize("before, after", [(OTHERS, ""), ("", OTHERS), (SHARED_RUNTIME, OTHERS)])
def test_the_module_beside_other_copies_of_arrow(prefix, before, after):
    maps = check_python(prefix / "bin/python", before, after)
    assert "connote.libs/libarrow" in maps and "pyarrow/libarrow" in maps


class Page(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(404 if self.path == "/robots.txt" else 200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", "17")
        self.end_headers()
        self.wfile.write(b"<p>Ann spoke.</p>")


def test_https_is_checked_against_the_systems_certificates_or_those_named(prefix, tmp_path):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    name = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate, *name)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    server = http.server.HTTPServer(("127.0.0.1", 0), Page)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def collect(folder, **variables):
        command = [prefix / "bin/connote", "collect", "-", "-o", tmp_path / folder, "--delay", "0"]
        url = f"https://127.0.0.1:{server.server_port}/story"
        told = subprocess.run(command, input=url, text=True, capture_output=True, env=BARE | variables).stderr
        return told + "".join(path.read_text() for path in (tmp_path / folder).rglob("*") if path.is_file())

    # With no file of certificates at all, libcurl would complain of that instead.
    assert "SSL peer certificate or SSH remote key was not OK" in collect("untrusted")
    assert "Ann spoke." in collect("trusted", SSL_CERT_FILE=str(certificate))
    server.shutdown()
