"""The licences of all that the built folder holds, as one text file."""

import json
from collections.abc import Iterator
from itertools import chain

from scripts.web.libraries import library
from scripts.web.packs import LIBRARIES
from scripts.web.programs import ROOT, WEB, BuildError

# Pyodide's package has no licence file, and `web/licences/` has its terms. It uses `ws` only in
# Node.js, and the others hold only types.
_NOT_FROM_NPM = ("pyodide", "ws", "undici-types", "@types/")


def notices() -> str:
    """A library that comes with no licence file stops the build."""
    parts = chain(_own(), _runtime(), _python_libraries(), _npm_packages())
    return "\n\n".join(
        f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}" for title, text in parts
    )


def _own() -> Iterator[tuple[str, str]]:
    yield "plainword's code and lexicon: MIT", (ROOT / "LICENSE").read_text("utf-8")
    yield (
        "plainword's models: CC BY-SA 4.0, unless the table below says otherwise\n"
        "https://creativecommons.org/licenses/by-sa/4.0/ and .../licenses/by/4.0/\n"
        "This folder holds every model below but the second reader.",
        (ROOT / "models/README.md").read_text("utf-8"),
    )
    yield "Notices for the models' data", (ROOT / "models/NOTICES.md").read_text("utf-8")


def _runtime() -> Iterator[tuple[str, str]]:
    version = json.loads((WEB / "package.json").read_text("utf-8"))["dependencies"]["pyodide"]
    for file in sorted((WEB / "licences").glob("*.txt")):
        yield f"Pyodide {version}: {file.stem}", file.read_text("utf-8")


def _python_libraries() -> Iterator[tuple[str, str]]:
    for name, version, _, licences in map(library, chain.from_iterable(LIBRARIES.values())):
        if not licences:
            raise BuildError(f"{name} has no licence file")
        for path, text in licences.items():
            yield f"{name} {version}: {path}", text.decode(errors="replace")


def _npm_packages() -> Iterator[tuple[str, str]]:
    locked = json.loads((WEB / "package-lock.json").read_text("utf-8"))["packages"]
    for path, package in locked.items():
        name = path.rpartition("node_modules/")[2]
        if not path or package.get("dev") or name.startswith(_NOT_FROM_NPM):
            continue
        if not (file := next((WEB / path).glob("LICEN[CS]E*"), None)):
            raise BuildError(f"{name} has no licence file")
        yield f"{name} {package['version']}", file.read_text("utf-8")
        if (copied := WEB / f"licences/npm/{name}.txt").exists():
            yield f"Inside {name}", copied.read_text("utf-8")
