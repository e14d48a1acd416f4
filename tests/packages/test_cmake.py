import pytest
from installed import BUILD, ROOT, check_files, check_library, check_program, run


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cmake")
    run("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved here")


def test_the_program_runs_from_a_moved_tree(prefix):
    check_program(prefix / "bin/connote")
    check_files(prefix, prefix / "share/connote")
    assert str(BUILD) not in run("ldd", prefix / "bin/connote")


def test_the_program_runs_through_a_link(prefix, tmp_path):
    (tmp_path / "connote").symlink_to(prefix / "bin/connote")
    check_program(tmp_path / "connote")


def test_a_program_finds_and_links_the_library(prefix, tmp_path):
    check_library(prefix, tmp_path)


def test_the_headers_are_the_public_ones_and_need_no_others(prefix):
    headers = sorted(path.relative_to(prefix) for path in prefix.rglob("*.h"))
    assert headers == sorted(path.relative_to(ROOT) for path in ROOT.glob("include/connote/*.h"))
    source = "".join(f'#include "{header}"\n' for header in headers)
    run("c++", "-std=c++20", "-fsyntax-only", "-Iinclude", "-xc++", "-", input=source, cwd=prefix)
