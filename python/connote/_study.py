"""Makes, opens and keeps studies."""

import os
import shutil
import tempfile
import weakref
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from connote import _core
from connote._arguments import Arguments
from connote._data import StrPath
from connote._options import reworded
from connote._progress import tell
from connote._questions import Questions
from connote._run import run, run_arguments
from connote._table import Table

# A study is opened anew when one of these has changed.
_WATCHED = ("manifest.json", "aliases.csv", "people.csv", "corrections.csv")
_TEMPORARY = "That folder is deleted with this Study. To keep it, call its save(FOLDER), or analyze with output=FOLDER."


class _TemporaryFolder:
    """A private place for a study, which goes when its last user does or when Python ends."""

    def __init__(self) -> None:
        parent = tempfile.mkdtemp(prefix="connote-")
        self.path = Path(parent, "study")
        weakref.finalize(self, self._remove, parent, os.getpid())

    @staticmethod
    def _remove(folder: str, owner: int) -> None:
        if os.getpid() == owner:
            shutil.rmtree(folder, ignore_errors=True)


# The folder of the last interrupted analysis that was given none.
_unfinished: list[_TemporaryFolder] = []


class Study(Questions):
    """Analysed text, open for questions. `Study(folder)` opens one that was made earlier.

    It stays in memory between questions. Changes to its tables of corrections apply from the next one on.
    """

    folder: Path
    # What the analysis said, if it ran here.
    notes: list[str]

    def __init__(self, folder: StrPath) -> None:
        self._point_at(folder, [], None)
        self._open()

    def save(self, folder: StrPath) -> Self:
        """Copies the study to a new or empty folder, and uses that one from now on."""
        target = Path(folder).expanduser().resolve()
        if target != self.folder:
            if target.is_relative_to(self.folder) or target.exists() and (target.is_file() or any(target.iterdir())):
                raise _core.InputError(f"{folder} is in use, so it is left as it is. Name a new or empty folder.")
            shutil.copytree(self.folder, target, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".connote-cache"))
            self._point_at(target, [note for note in self.notes if note != _TEMPORARY], None)
        return self

    def __fspath__(self) -> str:
        return str(self.folder)

    def __reduce__(self) -> tuple[Any, ...]:
        if self._temporary:
            raise TypeError("This study's folder is temporary. Call its save(FOLDER) before pickling it.")
        return type(self), (self.folder,)

    def __repr__(self) -> str:
        return f"<connote.Study in {'the temporary folder ' if self._temporary else ''}{self.folder}>"

    def _point_at(self, folder: StrPath, notes: list[str], temporary: _TemporaryFolder | None) -> None:
        self.folder = Path(folder).expanduser().resolve()
        self.notes = notes
        self._temporary = temporary
        self._opened: tuple[list[bytes | None], _core.OpenStudy] | None = None

    def _open(self) -> _core.OpenStudy:
        files = [self.folder / name for name in _WATCHED]
        state = [file.read_bytes() if file.is_file() else None for file in files]
        opened = self._opened
        if opened is None or opened[0] != state:
            try:
                opened = self._opened = state, _core.OpenStudy(self.folder)
            except _core.InputError as error:
                raise _core.InputError(reworded(str(error), "analyze")) from None
        return opened[1]

    def _ask(self, command: str, values: Mapping[str, Any]) -> Table:
        return run(command, {**values, "study": self.folder}, self._open())


def run_command(command: str, values: Mapping[str, Any]) -> Table:
    """Runs a command that is no method of Study. Some take one as their input."""
    inputs = values.get("inputs")
    return run(command, values, inputs._open() if isinstance(inputs, Study) else None)


def analyze(values: Mapping[str, Any]) -> Study:
    if isinstance(values["inputs"], Study):
        raise TypeError('A Study is already analysed. Its texts are export("documents").')
    # It opens at its first question, as one shard of several leaves it unfinished.
    study = Study.__new__(Study)
    if values["output"] is not None:
        study._point_at(values["output"], run("analyze", values).notes, None)
    elif values.get("shard") is not None:
        raise _core.InputError("shard= needs the output= folder that all the shards share.")
    else:
        folder, notes = _analyze_in_temporary_folder(values)
        tell([_TEMPORARY])
        study._point_at(folder.path, [*notes, _TEMPORARY], folder)
    return study


def _analyze_in_temporary_folder(values: Mapping[str, Any]) -> tuple[_TemporaryFolder, list[str]]:
    resuming = bool(_unfinished)
    folder = _unfinished.pop() if resuming else _TemporaryFolder()
    try:
        arguments = Arguments("analyze", {**values, "output": folder.path})
        try:
            return folder, run_arguments(arguments).notes
        except _core.InputError:
            if not resuming:
                raise
        # The interrupted analysis was of other input, or had other options.
        shutil.rmtree(folder.path, ignore_errors=True)
        return folder, run_arguments(arguments).notes
    except KeyboardInterrupt as interrupt:
        _unfinished.append(folder)
        interrupt.add_note("The same call resumes until Python ends. With output=FOLDER it resumes after that too.")
        raise
