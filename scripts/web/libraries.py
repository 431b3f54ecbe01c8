"""The Python libraries that the page carries."""

import re
import sys
from functools import cache
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from scripts.web.programs import CACHE, WEB, run

Files = dict[str, bytes]
"""By path, with forward slashes."""

_PYODIDE = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
_NEVER_RUN = re.compile(
    r"\.dist-info/|/tests/|__pycache__|^\.\.|^pypdfium2_cli/|^numpy/(f2py|_pyinstaller)/"
    r"|_tests\.cpython|/_examples/|/include/|\.(pyi|pxd|pyx|a|c|h)$"
)


class Library(NamedTuple):
    """`licences` are the files in which its makers give its terms."""

    name: str
    version: str
    files: Files
    licences: Files


@cache
def library(name: str) -> Library:
    """From `web/wheels.txt`; or else the installed one, less any compiled part that speeds it."""
    if wheel := next(_wheels().glob(f"{name}-*.whl"), None):
        with ZipFile(wheel) as archive:
            names = (each for each in archive.namelist() if not each.endswith("/"))
            files = {each: archive.read(each) for each in names}
        version = wheel.name.split("-")[1]
    else:
        installed = distribution(name)
        pure = (f for f in installed.files or () if f.suffix not in (".so", ".pyd", ".pyc", ".exe"))
        files = {f.as_posix(): f.read_binary() for f in pure if f.parts[0] != ".."}
        version = installed.version
    licences = {
        path.partition(".dist-info/")[2].removeprefix("licenses/"): content
        for path, content in files.items()
        if re.search(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING)", path)
    }
    used = {path: content for path, content in files.items() if not _NEVER_RUN.search(path)}
    return Library(name, version, used, licences)


@cache
def _wheels() -> Path:
    listed = WEB / "wheels.txt"
    folder = CACHE / f"wheels-{sha256(listed.read_bytes()).hexdigest()[:12]}"
    if not (done := folder / "complete").exists():
        print("Downloading the wheels for Pyodide ...", file=sys.stderr)
        download = ("-m", "pip", "download", "--no-deps", "--only-binary", ":all:", *_PYODIDE)
        run(sys.executable, *download, "--requirement", listed, "--dest", folder)
        done.touch()
    return folder
