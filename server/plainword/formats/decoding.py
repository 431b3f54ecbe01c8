"""Bytes to text."""

import re
import warnings

from plainword.errors import PlainwordError, PlainwordWarning
from plainword.text.document import MAX_SIZE, TOO_LARGE
from plainword.text.lines import Lines

_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252".split()
_WORD_FILE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
_FILE_KINDS = {
    "application/pdf": ("a PDF", "to check one, end its name in .pdf"),
    _WORD_FILE: ("a Word document", "to check one, end its name in .docx"),
}
_ANY_BINARY = ("a binary file", "save it as Markdown or plain text")
# A byte that was no character, or UTF-8 read as Windows-1252: "Âµg" for "µg", "donâ€™t".
_GARBLED = re.compile("[\ufffdÂÃÎâ](?:(?<=\ufffd)|(?<=[ÂÃÎ])[\xa1-\xbf]|(?<=Â)\xa0|(?<=â)[€‰ˆ„])")


def decode(data: bytes, name: str) -> str:
    """`name` stands for the file in messages. A garbled character gives a `PlainwordWarning`."""
    if len(data) > MAX_SIZE:
        raise PlainwordError(f"{name}: {TOO_LARGE}")
    text = data.decode(encoding_of(data, name), "replace")
    if not text.isascii() and (garbled := _GARBLED.search(text)):
        lines = Lines(text)
        line = lines.position(lines.unified_offset(garbled.start())).line
        message = (
            f'{name}:{line}: "{garbled[0]}" is a character that was not decoded cleanly, and there '
            "may be more; correct them and save the file as UTF-8"
        )
        warnings.warn(message, PlainwordWarning, stacklevel=2)
    return text


def encoding_of(data: bytes, name: str) -> str:
    """The encoding of a file that is, or starts with, these bytes."""
    import chardet  # noqa: PLC0415 - slow to import, and a server often reads no file

    detected = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) or 1)
    if (encoding := detected["encoding"]) is None:
        kind, remedy = _FILE_KINDS.get(detected["mime_type"] or "", _ANY_BINARY)
        raise PlainwordError(f"{name}: this is {kind}, not text; {remedy}")
    # More text may follow a start in plain ASCII, or be added to it.
    return "utf-8" if encoding == "ascii" else encoding
