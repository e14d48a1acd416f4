"""Makes a wheel that needs its conda environment into one that needs only glibc.

    python bundle.py WHEEL FOLDER

Run it with that environment's Python. auditwheel does the bundling, from copies of the libraries that are
first cut loose from the environment and made safe beside other copies, such as those in pyarrow's wheel.
"""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from io import BytesIO
from pathlib import Path
from typing import Any

from elftools.elf.elffile import ELFFile

PREFIX = Path(sys.prefix)
# auditwheel refuses a wheel that needs a later glibc.
PLATFORM = f"manylinux_2_28_{platform.machine()}"
# Every manylinux system has it.
SYSTEM_LIBRARIES = {"libz.so.1"}
# A system's libstdc++ may be older than the compiler's, so the wheel has its own. Under other names it is
# bundled, and no symbol of one is taken for the other's. Each name keeps its length.
PRIVATE_NAMES = {b"libstdc++.so": b"libstdcxx.so", b"GLIBCXX_": b"OWNGCXX_", b"CXXABI_": b"OWNABI_"}
# A process must have one unwinder, so libgcc is the system's, but for a library that needs its newer arithmetic.
PRIVATE_LIBGCC = {b"libgcc_s.so": b"libgcc_x.so", b"GCC_": b"OWN_"}
NEWER_LIBGCC = re.compile(rb"\0GCC_(9|\d\d)\.")
BINDING_WEAK, BINDING_UNIQUE = 2, 10


def run(*command: str | Path, **variables: str) -> str:
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, env=os.environ | variables).stdout


def is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def libraries_of(binaries: list[Path]) -> dict[str, Path]:
    """The environment's libraries that the binaries load, by soname."""
    loaded = re.findall(r"^\t(\S+) => (.+) \(0x", run("ldd", *binaries), re.MULTILINE)
    paths = {name: Path(path).resolve() for name, path in loaded if name not in SYSTEM_LIBRARIES}
    return {name: path for name, path in paths.items() if path.is_relative_to(PREFIX.resolve())}


def renamed(text: bytes, names: dict[bytes, bytes]) -> bytes:
    for name, private in names.items():
        text = text.replace(name, private)
    return text


def isolate(binary: Path) -> None:
    run("strip", "--strip-unneeded", binary)
    # OpenSSL and others would load settings from the environment's folder, whoever owns that on a user's machine.
    prefix = os.fsencode(PREFIX)
    content = bytearray(binary.read_bytes().replace(prefix, b"/dev/null".ljust(len(prefix), b"/")))

    elf = ELFFile(BytesIO(content))
    strings, symbols = (elf.get_section_by_name(name) for name in (".dynstr", ".dynsym"))
    assert strings is not None and symbols is not None
    names = slice(strings["sh_offset"], strings["sh_offset"] + strings["sh_size"])
    private = PRIVATE_NAMES
    if NEWER_LIBGCC.search(content[names]):
        private = private | PRIVATE_LIBGCC
        if b"__gxx_personality" in content[names]:
            sys.exit(f"{binary.name} both handles exceptions and needs a newer libgcc than older systems have.")
    content[names] = renamed(bytes(content[names]), private)
    # The loader shares a "unique" symbol among all libraries in a process, even those of another version.
    for entry in range(symbols["sh_offset"], symbols["sh_offset"] + symbols["sh_size"], symbols["sh_entsize"]):
        binding, kind = divmod(content[entry + 4], 16)
        if binding == BINDING_UNIQUE:
            content[entry + 4] = BINDING_WEAK * 16 + kind
    binary.write_bytes(content)


def licence_folder(package: dict[str, Any]) -> Path:
    return Path(package["extracted_package_dir"], "info", "licenses")


def copy_licence(package: dict[str, Any], folder: Path) -> None:
    licence = package["license"]
    if "GCC-exception" in licence:
        # GCC's packages hold only the exception. The linker's has the GPL that it is an exception to.
        exception = next(PREFIX / file for file in package["files"] if file.startswith("share/licenses/"))
        [linker] = PREFIX.glob("conda-meta/ld_impl_*.json")
        folder.mkdir(parents=True)
        shutil.copy(exception, folder)
        shutil.copy(licence_folder(json.loads(linker.read_text())) / "COPYING3", folder)
    elif all(re.search(r"\bA?GPL", choice) for choice in licence.split(" OR ")):
        sys.exit(f"{package['name']} is under {licence}, and may not be bundled.")
    else:
        shutil.copytree(licence_folder(package), folder)


def copy_licences(libraries: set[Path], folder: Path) -> None:
    """Copies the licences of the conda packages that the libraries come from, and lists those packages."""
    unclaimed = {str(library.relative_to(PREFIX.resolve())) for library in libraries}
    rows = ["package\tversion\tconda-forge build\tlicence"]
    for record in sorted(PREFIX.glob("conda-meta/*.json")):
        package = json.loads(record.read_text())
        if unclaimed.isdisjoint(package["files"]):
            continue
        unclaimed -= set(package["files"])
        copy_licence(package, folder / package["name"])
        rows.append("\t".join(package[field] for field in ("name", "version", "build", "license")))
    if unclaimed:
        sys.exit(f"No package states a licence for {', '.join(sorted(unclaimed))}.")
    (folder / "packages.tsv").write_text("\n".join(rows) + "\n")


def bundle(wheel: Path, destination: Path, scratch: Path) -> None:
    run("wheel", "unpack", "--dest", scratch / "unpacked", wheel)
    [tree] = (scratch / "unpacked").iterdir()
    binaries = [path for path in tree.rglob("*") if path.is_file() and is_elf(path)]
    libraries = libraries_of(binaries)
    [metadata] = tree.glob("*.dist-info")
    copy_licences(set(libraries.values()), metadata / "licenses" / "bundled")

    copies = scratch / "libraries"
    copies.mkdir()
    for name, library in libraries.items():
        private = renamed(name.encode(), PRIVATE_NAMES | PRIVATE_LIBGCC).decode()
        binaries.append(shutil.copyfile(library, copies / private))
    for binary in binaries:
        isolate(binary)

    run("wheel", "pack", "--dest-dir", scratch, tree)
    repair = ["auditwheel", "repair", "--plat", PLATFORM, "--only-plat"]
    run(*repair, "--wheel-dir", scratch / "whole", scratch / wheel.name, LD_LIBRARY_PATH=str(copies))
    [whole] = (scratch / "whole").iterdir()
    destination.mkdir(parents=True, exist_ok=True)
    print(shutil.move(whole, destination / whole.name))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        bundle(Path(sys.argv[1]), Path(sys.argv[2]), Path(temporary))
