"""A page's text as lines with their places. A wide gap, as between columns, ends a line."""

import ctypes
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

import pypdfium2 as pdfium
from pypdfium2 import raw

from plainword.formats.builder import RAISED, SYMBOL_FONT
from plainword.text.blocks import GAP

HYPHEN = "\x02"
"""The library's sign for a hyphen at the end of a line."""
ARROW = "\uf8f0"
"""Stands for one whose direction is unknown. It may be a bullet, or may mean "less"."""
_FONT_OF_ARROWS = re.compile(rb"wingdings[ -]?3")
_BULLET = re.compile(r"[•●○◦▪■□▫‣⁃∙·►▶➢➤✓✔❖♦\ue000-\uf8ff]|[-–—*o](?= )")
_NUMBER = re.compile(r"\(?[0-9]{1,2}[.)](?= )|\(?[a-h]\)(?= )")

_WORD = re.compile(rf"[^\s{HYPHEN}]++{HYPHEN}?|{HYPHEN}")
_UNREADABLE = re.compile("[\x00\x01\x03-\x08\x0e-\x1f\x7f-\x9f\ufffd]")
_MAY_BE_RAISED = re.compile(r"(?<=\S)[-−–]?[0-9]")
_LONGEST_MARKER = 5
# In units of the font's size.
_WIDEST_INDENT = 4
WIDEST_SPACE = 0.7
_NARROWEST_SPACE = 0.1
_RAISED_BY = 0.2
_SAME_LINE = 0.6


@dataclass(slots=True)
class PrintedLine:
    """Places are in points, turned so that the text is upright and `baseline` grows downwards."""

    text: str
    indexes: list[int]
    """For each character, the library's index of it on the page."""
    page: int
    turns: int
    """By how many quarters it is turned on the page."""
    left: float
    right: float
    baseline: float
    size: float
    is_bold: bool
    first_word: float
    """How wide that is."""

    @property
    def top(self) -> float:
        """About where its tall letters reach."""
        return self.baseline - 0.75 * self.size

    @property
    def bottom(self) -> float:
        """About where its tails reach."""
        return self.baseline + 0.2 * self.size


class PageText:
    """Asks the library about each word, and not about each letter, which would be slow."""

    def __init__(self, page: pdfium.PdfPage, number: int) -> None:
        self._text_page = page.get_textpage()
        self._handle = self._text_page.raw
        self._number = number
        self.has_unreadable_words = False
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._font = ctypes.create_string_buffer(128)

    def lines(self) -> list[PrintedLine]:
        """In the order in which they are drawn."""
        lines: list[PrintedLine] = []
        words = list(self._words())
        # Where spaces are really printed, a gap with none is between two cells, however narrow.
        is_spaced = [raw.FPDFText_IsGenerated(self._handle, w.indexes[0] - 1) == 0 for w in words]
        prints_spaces = 2 * sum(is_spaced) > len(words)
        for word, has_space in zip(words, is_spaced, strict=True):
            widest = _NARROWEST_SPACE if prints_spaces and not has_space else WIDEST_SPACE
            if lines and _goes_on(line := lines[-1], word, widest):
                joined(line, word)
            else:
                lines.append(word)
        return lines

    def _characters(self) -> str:
        count = self._text_page.count_chars()
        text: str = self._text_page.get_text_range(errors="replace") if count else ""
        if len(text) != count:
            codes = (raw.FPDFText_GetUnicode(self._handle, index) for index in range(count))
            text = "".join(chr(min(code, 0x10FFFF)) for code in codes)
        return text.replace("\ufffe", HYPHEN)

    def _words(self) -> Iterator[PrintedLine]:
        handle, matrix = self._handle, self._matrix
        for found in _WORD.finditer(self._characters()):
            (first, stop), text = found.span(), found[0]
            raw.FPDFText_GetMatrix(handle, first, matrix)
            turns = round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4
            size = (
                abs(raw.FPDFText_GetFontSize(handle, first)) * math.hypot(matrix.c, matrix.d) or 1
            )
            left, baseline = self._origin(first, turns)
            right = max(self._right(stop - 1, turns), left)
            raw.FPDFText_GetFontInfo(handle, first, self._font, len(self._font), None)
            font = self._font.value.lower()
            if not text.isalpha():
                text = self._with_raised(text, first, turns, baseline - _RAISED_BY * size)
                text = text if b"dings" in font else text.translate(SYMBOL_FONT)
            if b"dings" in font and len(text) == 1:
                text = ARROW if _FONT_OF_ARROWS.search(font) else "•"
            if _UNREADABLE.search(text):
                self.has_unreadable_words |= len(text) > 1
                text = GAP if len(text) > 1 else "•"
            is_bold = any(weight in font for weight in (b"bold", b"black", b"heavy"))
            indexes = list(range(first, first + len(text)))
            yield PrintedLine(
                text,
                indexes,
                self._number,
                turns,
                left,
                right,
                baseline,
                size,
                is_bold,
                right - left,
            )

    def _with_raised(self, word: str, first: int, turns: int, above: float) -> str:
        """10⁹ is not 109."""
        letters = list(word)
        for found in _MAY_BE_RAISED.finditer(word):
            for at in range(*found.span()):
                if self._origin(first + at, turns)[1] < above:
                    letters[at] = word[at].translate(RAISED)
        return "".join(letters)

    def _origin(self, index: int, turns: int) -> tuple[float, float]:
        raw.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        x, y = self._x.value, self._y.value
        return ((x, -y), (y, x), (-x, y), (-y, -x))[turns]

    def _right(self, index: int, turns: int) -> float:
        box = self._box
        raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        return float((box.right, box.top, -box.left, -box.bottom)[turns])


def marker_of(text: str) -> str:
    """The bullet or number that a line starts with, if any."""
    found = _BULLET.match(text) or _NUMBER.match(text)
    return found[0] if found else ""


def _goes_on(line: PrintedLine, word: PrintedLine, widest: float) -> bool:
    size, gap = max(line.size, word.size), word.left - line.right
    if line.turns != word.turns or abs(line.baseline - word.baseline) > _SAME_LINE * size:
        return False
    # A bullet can stand well apart from its item.
    is_a_marker = marker_of(f"{line.text[:_LONGEST_MARKER]} ") == line.text
    return -size < gap < size * (_WIDEST_INDENT if is_a_marker else widest)


def joined(line: PrintedLine, word: PrintedLine) -> PrintedLine:
    """The line, once the word is added to its end."""
    is_raised = word.baseline < line.baseline - _RAISED_BY * line.size and word.size < line.size
    text = word.text.translate(RAISED) if is_raised else word.text
    # The library puts a space or a line end wherever the baseline moves.
    is_shifted = is_raised or word.size != line.size or line.text[-1] in "⁰¹²³⁴⁵⁶⁷⁸⁹"
    space = " " * (not is_shifted or word.left - line.right > _NARROWEST_SPACE * line.size)
    if len(line.text) == 1 and not line.text.isalnum():
        line.size, line.baseline, line.is_bold = word.size, word.baseline, word.is_bold
    line.text += space + text
    line.indexes += [line.indexes[-1]] * len(space) + word.indexes
    line.right = max(line.right, word.right)
    line.is_bold &= word.is_bold
    return line
