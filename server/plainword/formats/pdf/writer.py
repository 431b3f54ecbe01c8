"""A copy of a PDF with highlights that hold notes."""

import ctypes
import io
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing

import pypdfium2 as pdfium
from pypdfium2 import raw

from plainword.errors import PlainwordError
from plainword.formats.pdf.opening import opened
from plainword.formats.pdf.reader import IsOneWord, PdfReader
from plainword.text.annotations import AUTHOR, Note

_MAY_ANNOTATE = 1 << 5
_YELLOW = (255, 226, 110, 255)

_Box = tuple[float, float, float, float]


class PdfCopy:
    """Add notes, and then ask for the `result`."""

    def __init__(self, data: bytes, is_one_word: IsOneWord) -> None:
        self._data = data
        self._notes: list[Note] = []
        with opened(data) as document:
            if not raw.FPDF_GetDocPermissions(document) & _MAY_ANNOTATE:
                raise PlainwordError(
                    "this PDF does not allow comments; ask its owner for one that does"
                )
            reader = PdfReader(document, is_one_word)
            self.earlier_notes = [
                text.split("\n") for page in document for text in _our_notes(page)
            ]
            """The paragraphs of each note that plainword wrote before."""
        if not reader.text.page_starts:
            raise PlainwordError("it has no text to put a note on; use the original document")
        self.text, self._indexes = reader.text, reader.indexes

    def add(self, note: Note) -> None:
        """One that runs over two pages is on the first."""
        self._notes.append(note)

    def result(self) -> bytes:
        """The whole new file."""
        starts, by_page = self.text.page_starts, defaultdict(list)
        for note in self._notes:
            at = bisect_right(starts, note.start, key=lambda start: start[0])
            end = min(note.end, starts[at][0]) if at < len(starts) else note.end
            by_page[starts[at - 1][1]].append(note._replace(end=end))
        copy = io.BytesIO()
        with opened(self._data) as document:
            for number, notes in by_page.items():
                with closing(document[number - 1]) as page:
                    text = page.get_textpage()
                    for note in notes:
                        indexes = {i for i in self._indexes[note.start : note.end] if i >= 0}
                        _highlight(
                            page, list(_boxes(text, sorted(indexes))), "\n".join(note.paragraphs)
                        )
            document.save(copy)
        return copy.getvalue()


def _boxes(text: pdfium.PdfTextPage, indexes: list[int]) -> Iterator[_Box]:
    """One for each line."""
    line: _Box | None = None
    for index in indexes:
        left, bottom, right, top = box = text.get_charbox(index, loose=True)
        if line and line[1] < (bottom + top) / 2 < line[3] and left >= line[0]:
            line = line[0], min(line[1], bottom), max(line[2], right), max(line[3], top)
        else:
            yield from [line] if line else ()
            line = box
    yield from [line] if line else ()


def _highlight(page: pdfium.PdfPage, boxes: list[_Box], words: str) -> None:
    if not boxes:
        return
    annotation = raw.FPDFPage_CreateAnnot(page, raw.FPDF_ANNOT_HIGHLIGHT)
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    raw.FPDFAnnot_SetRect(
        annotation, raw.FS_RECTF(min(lefts), max(tops), max(rights), min(bottoms))
    )
    for left, bottom, right, top in boxes:
        corners = raw.FS_QUADPOINTSF(left, top, right, top, left, bottom, right, bottom)
        raw.FPDFAnnot_AppendAttachmentPoints(annotation, corners)
    raw.FPDFAnnot_SetColor(annotation, raw.FPDFANNOT_COLORTYPE_Color, *_YELLOW)
    raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_PRINT)
    for key, value in ((b"T", AUTHOR), (b"Contents", words)):
        wide = ctypes.create_string_buffer(f"{value}\0".encode("utf-16-le", "replace"))
        raw.FPDFAnnot_SetStringValue(annotation, key, ctypes.cast(wide, raw.FPDF_WIDESTRING))
    raw.FPDFPage_CloseAnnot(annotation)


def _our_notes(page: pdfium.PdfPage) -> Iterator[str]:
    for number in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, number)
        author, words = (_value(annotation, key) for key in (b"T", b"Contents"))
        raw.FPDFPage_CloseAnnot(annotation)
        if author == AUTHOR:
            yield words


def _value(annotation: object, key: bytes) -> str:
    size = raw.FPDFAnnot_GetStringValue(annotation, key, None, 0)
    buffer = ctypes.create_string_buffer(size)
    raw.FPDFAnnot_GetStringValue(
        annotation, key, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size
    )
    return buffer.raw[: size - 2].decode("utf-16-le", "replace")
