"""Open a PDF, within limits. Nothing that it links to is followed, and no script is run."""

import re
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2 as pdfium

from plainword.errors import PlainwordError

MOST_PAGES = 1000
MOST_UNPACKED = 100 * 1024 * 1024

_STREAM = re.compile(rb"stream\r?\n(?=[\x08\x18\x28\x38\x48\x58\x68\x78])")
_PICTURE = re.compile(rb"/Subtype\s*/Image")
_LONGEST_DICTIONARY = 2000
_MOST_LAYERS = 4
_STEP = 1 << 16
_DAMAGED = "this PDF is damaged or cut short; fetch or save it again"


@contextmanager
def opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    """What goes wrong in the library, then or later, becomes a message for the user."""
    if b"%PDF-" not in data[:1024]:
        raise PlainwordError("this is not a PDF; open it and save it as one")
    # The library mends a file that is cut short, and silently gives the pages that are left.
    if b"%%EOF" not in data.rstrip(b"\0 \r\n")[-4096:]:
        raise PlainwordError(_DAMAGED)
    _require_small(data)
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            if len(document) > MOST_PAGES:
                raise PlainwordError(
                    f"it has more than the limit of {MOST_PAGES:,} pages; split it up"
                )
            yield document
    except pdfium.PdfiumError as error:
        is_locked = getattr(error, "err_code", None) in (
            pdfium.raw.FPDF_ERR_PASSWORD,
            pdfium.raw.FPDF_ERR_SECURITY,
        )
        cause = "this PDF has a password; save a copy without one" if is_locked else _DAMAGED
        raise PlainwordError(cause) from error


def _require_small(data: bytes) -> None:
    """The library has no limit of its own. Pictures are never unpacked, so they do not count."""
    room, done = MOST_UNPACKED, 0
    for stream in _STREAM.finditer(data):
        start = stream.end()
        if start < done or _PICTURE.search(
            data[max(0, start - _LONGEST_DICTIONARY) : start].rpartition(b"endobj")[2]
        ):
            continue
        unpacked, used = _unpacked(memoryview(data)[start:], room)
        done = start + used
        # A stream can be packed several times over.
        for _ in range(_MOST_LAYERS):
            room -= len(unpacked)
            if room < 0:
                raise PlainwordError(
                    "its pages unpack to more than the limit of 100 MB; split it up"
                )
            unpacked, _ = _unpacked(memoryview(unpacked), room)


def _unpacked(packed: memoryview, room: int) -> tuple[bytearray, int]:
    """A little more than `room` at most; and how many bytes that took."""
    unpacker, output, at = zlib.decompressobj(), bytearray(), 0
    try:
        while at < len(packed) and not unpacker.eof and len(output) <= room:
            output += unpacker.decompress(packed[at : at + _STEP], room + 1 - len(output))
            at += _STEP
    except zlib.error:
        return output, at
    return output, min(at, len(packed)) - len(unpacker.unused_data)
