"""Digests of all that a page's findings depend on. If one is the same, so are they."""

import os
import sys
import zlib
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import plainword
from plainword.errors import PlainwordError
from plainword.project.discovery import Discovery
from plainword.project.fragments import fragments_with
from plainword.project.models import SHIPPED
from plainword.project.reading import read_bytes
from plainword.project.references import reference_path
from plainword.settings import SHIPPED_MODELS, Settings

_READERS = ("chardet", "pypdfium2", "pyromark", "PyYAML", "snowballstemmer")
_LARGEST_FILE = 256 * 1024 * 1024


def digest_of(*parts: object) -> str:
    """The parts must print the same in every run, as a set does not."""
    return sha256(ascii(parts).encode()).hexdigest()


class Digests:
    """For one run."""

    def __init__(self) -> None:
        self._program = _of_the_program()
        self._of_settings: dict[int, tuple[Settings, str]] = {}
        self._root_of = cache(Discovery().root_of)

    def of_page(self, page: Path, settings: Settings) -> str:
        """With the other fragments of its page, its settings and the files that they name."""
        # Kept by identity, since to hash settings is to hash the whole dictionary.
        if id(settings) not in self._of_settings:
            self._of_settings[id(settings)] = settings, _of_settings(settings)
        files = [(file.name, _of_file(file)) for file in fragments_with(page, settings) or [page]]
        return digest_of(self._program, self._of_settings[id(settings)][1], files)

    def of_reference(self, page: Path, named: str) -> str:
        """Where it leads and the project's root decide whether it may be read."""
        if "\0" in named:
            return ""
        path = Path(os.path.realpath(reference_path(page, named)))
        root = self._root_of(page)
        is_inside = path.is_relative_to(os.path.realpath(root or page.absolute().parent))
        return digest_of(str(root), str(path), is_inside and _of_file(path))


def _of_the_program() -> str:
    """Two commits can have one version number, so it is the code and the models that count."""
    sources = sorted(Path(plainword.__file__).parent.rglob("*.py"))
    code = sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()
    models = [zlib.crc32(file.read_bytes()) for file in sorted(SHIPPED.glob("*.*"))]
    return digest_of(plainword.__version__, sys.version, code, models, *map(version, _READERS))


def _of_settings(settings: Settings) -> str:
    own_model = None if settings.model in SHIPPED_MODELS else settings.model
    named = filter(None, (own_model, settings.glossary))
    return digest_of(settings, [_of_file(Path(file)) for file in named])


def _of_file(path: Path) -> str:
    """To read a pipe would use it up."""
    if not os.path.isfile(path):
        return "no file"
    try:
        return sha256(read_bytes(path, _LARGEST_FILE)).hexdigest()
    except PlainwordError as error:
        return str(error)
