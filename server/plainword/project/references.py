"""Read the reference that a document names, if it may."""

import os
from functools import partial
from pathlib import Path

from plainword.checking.rule import ReadReference
from plainword.errors import PlainwordError
from plainword.formats.parsing import FormatName
from plainword.project.discovery import Discovery
from plainword.project.reading import FORMAT_OF_SUFFIX, OTHER_FORMATS, format_of
from plainword.project.sources import read_source
from plainword.project.walking import is_document
from plainword.settings import FORMATS


def reference_reader(document: Path | None) -> ReadReference:
    """Paths are relative to the document, which has none until it is saved."""
    return partial(_read, document)


def reference_path(document: Path, named: str) -> Path:
    """The file that a comment names."""
    folder = Path(os.path.abspath(document)).parent
    path = folder / named.replace("\\", "/")
    # Even to look at `//host/share` would make Windows connect to that host.
    return path if path.drive.lower() == folder.drive.lower() else Path(os.devnull)


def _read(document: Path | None, named: str) -> tuple[str, FormatName]:
    """A finding quotes its reference, and a CI log may be public, so most files are refused."""
    if document is None:
        raise PlainwordError("this document has no folder yet; save it")
    if "\0" in named:
        raise PlainwordError("this is no path; correct it")
    folder = Path(os.path.abspath(document)).parent
    root = Discovery().root_of(document)
    path = Path(os.path.realpath(reference_path(document, named)))
    # Before anything else, so that no message tells what is outside.
    if not path.is_relative_to(os.path.realpath(root or folder)):
        if root:
            raise PlainwordError("it is outside the project; copy it in")
        raise PlainwordError(
            "it is outside this document's folder; copy it in, or put a plainword.toml in a "
            "folder that holds both"
        )
    if not os.path.isfile(path):
        raise PlainwordError("there is no such file; give its path from this document's folder")
    # A project also holds `.git/config` and `.env`.
    if not is_document(path, FORMATS):
        kinds = ", ".join(FORMAT_OF_SUFFIX | OTHER_FORMATS)
        raise PlainwordError(f"it is not a document; save it as one of {kinds}")
    if path == Path(os.path.realpath(document)):
        raise PlainwordError("it is this very document; name the text that it was written from")
    try:
        return read_source(path), format_of(path)
    except PlainwordError as error:
        raise PlainwordError(str(error).removeprefix(f"{path.as_posix()}: ")) from error
