import os
import shutil
import sys

from installed import ROOT, check_files, check_program, check_python, run


def commit_of_the_checkout(folder):
    """A repository of the files as they are now, committed or not."""
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message", "All"]):
        run(*git, *step, cwd=folder)
    return folder


def test_pip_installs_from_git_in_the_environment(tmp_path):
    repository = commit_of_the_checkout(tmp_path / "repository")
    # It sees all of the environment, and leaves that as it is.
    prefix = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--system-site-packages", prefix)
    activated = {
        name: value for name, value in os.environ.items() if name not in ("CMAKE_PREFIX_PATH", "PKG_CONFIG_PATH")
    }
    run(prefix / "bin/pip", "install", f"git+file://{repository}", cwd=tmp_path, env=activated)
    shutil.rmtree(repository)

    check_program(prefix / "bin/connote")
    check_python(prefix / "bin/python")
    check_files(prefix, next(prefix.glob("lib/python*/site-packages/connote/share/connote")))
