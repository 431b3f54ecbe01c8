"""Files to bytes, and bytes to text."""

import os
from pathlib import Path
from typing import BinaryIO

from plainword.errors import PlainwordError
from plainword.text.document import MAX_SIZE, TOO_LARGE, Language

_CHUNK = 1024 * 1024
_ENCODINGS = frozenset("ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252".split())
_FILE_KINDS = {
    "application/pdf": "a PDF",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "a Word document",
}
LANGUAGES: dict[str, Language] = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".mdx": "mdx",
    ".txt": "plaintext",
}


def language_of(path: Path) -> Language:
    """The language that a file's extension implies; plain text if it implies none."""
    return LANGUAGES.get(path.suffix.lower(), "plaintext")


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
    if path.suffix.lower() == ".rtf":
        raise PlainwordError(f"{path}: this is a rich text file; save it as Markdown or plain text")
    return decode(read_bytes(path), str(path))


def decode(data: bytes, name: str) -> str:
    """Turn bytes into text. `name` stands for their file in messages."""
    if len(data) > MAX_SIZE:
        raise PlainwordError(f"{name}: {TOO_LARGE}")
    encoding = encoding_of(data, name)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise PlainwordError(
            f"{name}: byte {error.start} is not valid {encoding.upper()}; save the file as UTF-8"
        ) from error


def encoding_of(data: bytes, name: str) -> str:
    """The encoding of a file that is, or starts with, these bytes."""
    # Slow to import, and a server often reads no file. The function is `chardet.detect` less its
    # guess at the language, which takes 60 ms and 22 MB.
    from chardet import EncodingEra  # noqa: PLC0415
    from chardet.pipeline.orchestrator import _run_pipeline_core as detect  # noqa: PLC0415

    # chardet takes any file that starts with "BM", as a page about BMI does, for a bitmap.
    sample = data.removeprefix(b"BM")
    detected = detect(sample, EncodingEra.ALL, len(sample), include_encodings=_ENCODINGS)[0]
    if (encoding := detected.encoding) is None:
        kind = _FILE_KINDS.get(detected.mime_type or "", "a binary file")
        raise PlainwordError(f"{name}: this is {kind}, not text; save it as Markdown or plain text")
    # More text may follow a start in plain ASCII, or be added to it.
    return "utf-8" if encoding == "ascii" else encoding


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
    return PlainwordError(f"{path}: {cause[:1].lower()}{cause[1:]}")
