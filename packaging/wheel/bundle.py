"""Makes a wheel that needs its conda environment into one that needs only glibc.

    python bundle.py WHEEL FOLDER

Run it with that environment's Python. auditwheel does the bundling, from copies of the libraries that are
first cut loose from the environment and made safe beside other copies, such as those in pyarrow's wheel.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from elftools.elf.elffile import ELFFile

PREFIX = Path(sys.prefix)
# Every manylinux system has these, so auditwheel bundles none.
SYSTEM_LIBRARIES = {"libgcc_s.so.1", "libz.so.1"}
# A system's libstdc++ may be older than the compiler's, so the wheel has its own. Under other names it is
# bundled, and no symbol of one is taken for the other's. Each name keeps its length.
PRIVATE_NAMES = {b"libstdc++.so": b"libstdcxx.so", b"GLIBCXX_": b"OWNGCXX_", b"CXXABI_": b"OWNABI_"}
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


def with_private_names(names: bytes) -> bytes:
    for name, private in PRIVATE_NAMES.items():
        names = names.replace(name, private)
    return names


def isolate(binary: Path) -> None:
    run("strip", "--strip-unneeded", binary)
    # OpenSSL and others would load settings from the environment's folder, whoever owns that on a user's machine.
    prefix = os.fsencode(PREFIX)
    content = bytearray(binary.read_bytes().replace(prefix, b"/dev/null".ljust(len(prefix), b"/")))

    elf = ELFFile(BytesIO(content))
    strings, symbols = (elf.get_section_by_name(name) for name in (".dynstr", ".dynsym"))
    assert strings is not None and symbols is not None
    names = slice(strings["sh_offset"], strings["sh_offset"] + strings["sh_size"])
    content[names] = with_private_names(bytes(content[names]))
    # The loader shares a "unique" symbol among all libraries in a process, even those of another version.
    for entry in range(symbols["sh_offset"], symbols["sh_offset"] + symbols["sh_size"], symbols["sh_entsize"]):
        binding, kind = divmod(content[entry + 4], 16)
        if binding == BINDING_UNIQUE:
            content[entry + 4] = BINDING_WEAK * 16 + kind
    binary.write_bytes(content)


def copy_licences(libraries: set[Path], folder: Path) -> None:
    """Copies the licences of the conda packages that the libraries come from, and lists those packages."""
    unclaimed = {str(library.relative_to(PREFIX.resolve())) for library in libraries}
    rows = ["package\tversion\tconda-forge build\tlicence"]
    for record in sorted(PREFIX.glob("conda-meta/*.json")):
        package = json.loads(record.read_text())
        if unclaimed.isdisjoint(package["files"]):
            continue
        unclaimed -= set(package["files"])
        name, licence = package["name"], package["license"]
        if all(re.search(r"\bA?GPL", choice) and "exception" not in choice for choice in licence.split(" OR ")):
            sys.exit(f"{name} is under {licence}, and may not be bundled.")
        shutil.copytree(Path(package["extracted_package_dir"], "info", "licenses"), folder / name)
        rows.append("\t".join([name, package["version"], package["build"], licence]))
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
        binaries.append(shutil.copyfile(library, copies / with_private_names(name.encode()).decode()))
    for binary in binaries:
        isolate(binary)

    run("wheel", "pack", "--dest-dir", scratch, tree)
    run("auditwheel", "repair", "--wheel-dir", destination, scratch / wheel.name, AUDITWHEEL_LD_LIBRARY_PATH=str(copies))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        bundle(Path(sys.argv[1]), Path(sys.argv[2]), Path(temporary))
