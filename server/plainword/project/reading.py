"""Read files, and tell their formats from their names."""

import errno
import os
import sys
from pathlib import Path
from typing import BinaryIO

from plainword.errors import PlainwordError
from plainword.formats.decoding import decode
from plainword.formats.parsing import FormatName
from plainword.text.document import MAX_SIZE

_CHUNK = 1024 * 1024
FORMAT_OF_SUFFIX: dict[str, FormatName] = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".mdx": "mdx",
    ".txt": "plaintext",
}
"""The files that a folder gives. Others are read only if they are named or included."""
OTHER_FORMATS: dict[str, FormatName] = {
    ".docx": "docx",
    ".pdf": "pdf",
    ".html": "html",
    ".htm": "html",
}
"""A folder gives these only if the `formats` setting names them."""
DATA_OF_SUFFIX: dict[str, FormatName] = {".json": "json", ".yaml": "yaml", ".yml": "yaml"}
"""The same holds for these. They are no documents, so none can be a reference or a corpus."""
_QUARTO = (".qmd", ".rmd")


def format_of(path: Path) -> FormatName:
    """The format that a file's extension implies; plain text if it implies none."""
    suffix = path.suffix.lower()
    known = FORMAT_OF_SUFFIX.get(suffix) or OTHER_FORMATS.get(suffix)
    return known or ("markdown" if suffix in _QUARTO else "plaintext")


def read_bytes(path: Path, limit: int = MAX_SIZE) -> bytes:
    """A file's content, or enough of it to show that it is over `limit`."""
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            # One read spares a copy. A pipe or a device has no size.
            return file.read(min(size, limit + 1)) if size else read_stream(file, limit)
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from error


def read_stream(stream: BinaryIO, limit: int = MAX_SIZE) -> bytes:
    """A stream's content, stopping soon after `limit`: one read would reserve all of that."""
    chunks: list[bytes] = []
    while len(chunks) * _CHUNK <= limit and (chunk := stream.read(_CHUNK)):
        chunks.append(chunk)
        if len(chunk) < _CHUNK:
            break
    return b"".join(chunks)


def read_text(path: Path) -> str:
    """A text file's content, less its byte order mark and with its line ends as they are."""
    return decode(read_bytes(path), str(path))


def revision_of(path: Path, remedy: str) -> object:
    """Something that changes whenever the file does. `remedy` is for when there is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError) as error:
        raise PlainwordError(f"{unreadable(path, error)}; {remedy}") from error
    return status.st_ino, status.st_size, status.st_mtime_ns


def unreadable(path: Path | str, error: OSError | ValueError) -> PlainwordError:
    """The message for a file or folder that the system would not open."""
    cause = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    if sys.platform == "win32" and isinstance(error, OSError):
        # Windows has other words for these, and calls a name with `*` in it an invalid argument.
        if isinstance(error, FileNotFoundError) or error.errno == errno.EINVAL:
            cause = os.strerror(errno.ENOENT)
        elif isinstance(error, PermissionError) and not error.winerror and os.path.isdir(path):
            cause = os.strerror(errno.EISDIR)
    return PlainwordError(f"{path}: {cause[:1].lower()}{cause[1:]}")
