"""A document's source, whichever kind of file holds it."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from plainword.errors import PlainwordError, PlainwordWarning
from plainword.formats.decoding import decode
from plainword.formats.extracted import Extracted
from plainword.formats.parsing import EXTRACTED
from plainword.language.mending import is_one_word
from plainword.project.models import shipped_vocabulary
from plainword.project.reading import format_of, read_bytes
from plainword.text.document import MAX_SIZE

if TYPE_CHECKING:
    from plainword.formats.pdf.writer import PdfCopy
    from plainword.formats.word.writer import WordCopy

# Pictures make these files large, and are never unpacked.
_LARGEST_FILE = 200 * 1024 * 1024
_TO_CONVERT = {
    ".doc": "an old Word file; open it and save it as .docx",
    ".odt": "an OpenDocument file; open it and save it as .docx",
    ".rtf": "a rich text file; open it and save it as .docx",
}


def size_limit(name: Path) -> int:
    """The most bytes that a file with this name may have."""
    return _LARGEST_FILE if format_of(name) in EXTRACTED else MAX_SIZE


def read_source(path: Path) -> str:
    """A text file as it is written, or the text of a Word file or a PDF as it is read."""
    return source_of(read_bytes(path, size_limit(path)), path)


def source_of(data: bytes, name: Path) -> str:
    """The same for a file's bytes. What could not be read gives a `PlainwordWarning`."""
    if advice := _TO_CONVERT.get(name.suffix.lower()):
        raise PlainwordError(f"{name}: this is {advice}")
    if format_of(name) not in EXTRACTED:
        return decode(data, str(name))
    # These are slow to import, and most runs need neither.
    with naming(name, data):
        if format_of(name) == "docx":
            from plainword.formats.word.reader import WordReader  # noqa: PLC0415

            return _with_warnings(WordReader(data).text, name)
        from plainword.formats.pdf.opening import opened  # noqa: PLC0415
        from plainword.formats.pdf.reader import PdfReader  # noqa: PLC0415

        with opened(data) as document:
            return _with_warnings(PdfReader(document, _is_one_word).text, name)


def copy_of(path: Path) -> "WordCopy | PdfCopy":
    """A Word file or a PDF, ready to take notes."""
    data = read_bytes(path, size_limit(path))
    if format_of(path) not in EXTRACTED:
        source_of(data, path)
        raise PlainwordError(
            f"{path}: only a .docx or a .pdf can be annotated; use `plainword report`"
        )
    copy: WordCopy | PdfCopy
    # In a browser, pdfium is downloaded only for a PDF.
    with naming(path, data):
        if format_of(path) == "docx":
            from plainword.formats.word import writer as word  # noqa: PLC0415

            copy = word.WordCopy(data)
        else:
            from plainword.formats.pdf import writer as pdf  # noqa: PLC0415

            copy = pdf.PdfCopy(data, _is_one_word)
    _with_warnings(copy.text, path)
    return copy


@contextmanager
def naming(name: Path, data: bytes = b"") -> Iterator[None]:
    """Put the file's name before a reader's message."""
    try:
        if len(data) > _LARGEST_FILE:
            raise PlainwordError("larger than the limit of 200 MB; save it with smaller pictures")
        yield
    except PlainwordError as error:
        raise PlainwordError(f"{name}: {error}") from error


def _with_warnings(text: Extracted, name: Path) -> str:
    for cause in text.unread:
        warnings.warn(f"{name}: {cause}", PlainwordWarning, stacklevel=3)
    return text


def _is_one_word(first: str, second: str) -> bool:
    return is_one_word(first, second, shipped_vocabulary())
