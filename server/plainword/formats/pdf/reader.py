"""Read a PDF: paragraphs in reading order, across columns and pages."""

import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing

import pypdfium2 as pdfium
from pypdfium2 import raw

from plainword.errors import PlainwordError
from plainword.formats.extracted import MARGIN, Extractor
from plainword.formats.pdf.justified import with_wide_spaces
from plainword.formats.pdf.layout import in_reading_order
from plainword.formats.pdf.lines import ARROW, HYPHEN, PageText, PrintedLine, marker_of
from plainword.formats.pdf.margins import without_running_lines
from plainword.formats.pdf.paragraphs import PrintedParagraph, runs_on
from plainword.text.blocks import GAP, Cell, Item

IsOneWord = Callable[[str, str], bool]
"""Whether two halves are one word ("micro", "grams"), or keep their hyphen ("follow", "up")."""

MOST_LINES = 3000
"""On one page."""

_FEWEST_CHARACTERS = 50
# A scan can have a stamp or a line of real text on it.
_LONGEST_STAMP = 300
_MOST_OF_A_PAGE, _A_WHOLE_PAGE = 0.5, 0.85
_MANY_OUTLINES = 200
_LARGER = 1.12
_LONGEST_HEADING = 14
_LOWEST_HEADING = 6
_LAST_LETTERS = re.compile(r"[^\W\d_]*\Z")
_FIRST_LETTERS = re.compile(r"[a-z]*")


class PdfReader:
    """`text` is what was read. `indexes` has the library's index for each of its characters."""

    def __init__(self, document: pdfium.PdfDocument, is_one_word: IsOneWord) -> None:
        self._is_one_word = is_one_word
        self._out = Extractor()
        self._cell: Cell | None = None
        self.indexes = array("i")
        self._page_reached = 0
        self._scans: list[int] = []
        self._garbled: list[int] = []
        read = [self._page(document, number) for number in range(1, len(document) + 1)]
        characters = (sum(len(line.text) for line in lines) for lines, _ in read)
        if self._scans and max(characters) < _FEWEST_CHARACTERS:
            raise PlainwordError(
                "this PDF is a scan, with no text; run OCR on it, or use its source"
            )
        pages, running = without_running_lines([lines for lines, _ in read], [h for _, h in read])
        sizes: Counter[int] = Counter()
        for line in (line for lines in pages for line in lines):
            sizes[round(line.size)] += len(line.text)
        usual = max(sizes, key=sizes.__getitem__, default=1)
        # A leaflet can have two sizes of ordinary text.
        self._usual_size = max((s for s, n in sizes.items() if n > sizes[usual] / 2), default=usual)
        self._sizes = sorted(sizes, reverse=True)
        for paragraph in _joined(p for lines in pages for p in in_reading_order(lines)):
            self._turn_to(paragraph.lines[0].page)
            self._add(paragraph)
        self._turn_to(len(document))
        if running:
            self._out.start_part(MARGIN)
        for line in running:
            self._add(PrintedParagraph([line], line.right), can_be_a_heading=False)
        kept = {id(line) for lines in (*pages, running) for line in lines}
        if rest := [line.text for lines, _ in read for line in lines if id(line) not in kept]:
            self._out.add_inset("margins", "\n".join(rest))
        self.text = self._out.result(self._unread())

    def _turn_to(self, page: int) -> None:
        for number in range(self._page_reached + 1, page + 1):
            self._enter(None)
            self._out.builder.place_in_list(0, None)
            self._out.add_inset("page", str(number))
            if number in self._scans:
                self._out.add_inset("scan", str(number))
            if number in self._garbled:
                self._out.add_inset("garbled", str(number))
        self._page_reached = max(self._page_reached, page)

    def _unread(self) -> list[str]:
        kinds = (
            (self._scans, "the text in a scan or a picture was not checked; run OCR on it"),
            (self._garbled, "some words are in a font that cannot be read, and were not checked"),
        )
        return [
            f"page{'s' * (len(pages) > 1)} {', '.join(map(str, pages))}: {cause}"
            for pages, cause in kinds
            if pages
        ]

    def _page(
        self, document: pdfium.PdfDocument, number: int
    ) -> tuple[list[PrintedLine], tuple[float, float]]:
        with closing(document[number - 1]) as page:
            text = PageText(page, number)
            lines = text.lines()
            if len(lines) > MOST_LINES:
                raise PlainwordError(
                    f"page {number} has more than the limit of {MOST_LINES:,} lines; take it out"
                )
            if text.has_unreadable_words:
                self._garbled.append(number)
            elif _is_a_picture(page, sum(len(line.text) for line in lines)):
                self._scans.append(number)
            _, foot, _, top = page.get_bbox()
            return with_wide_spaces(lines), (-top, -foot)

    def _add(self, paragraph: PrintedParagraph, *, can_be_a_heading: bool = True) -> None:
        out, builder, first = self._out, self._out.builder, paragraph.lines[0]
        marker = marker_of(first.text) if not paragraph.cell else ""
        is_short = can_be_a_heading and paragraph.words <= _LONGEST_HEADING and not paragraph.cell
        is_short &= not paragraph.lines[-1].text.endswith((".", ",", ":")) and any(
            map(str.isalpha, first.text)
        )
        if is_short and first.size >= _LARGER * self._usual_size:
            builder.heading_level = min(self._sizes.index(round(first.size)) + 1, _LOWEST_HEADING)
            marker = ""
        figures = marker.strip("().")
        item = Item("number", int(figures)) if figures.isdecimal() else Item("bullet", 1)
        builder.place_in_list(1, item if marker else None)
        self._enter(paragraph.cell)
        printed = marker.replace(ARROW, "(arrow)")
        skipped = len(first.text) - len(first.text[len(marker) :].lstrip())
        if skipped == len(first.text) and len(paragraph.lines) == 1:
            if any(map(str.isalnum, printed)):
                out.add_inset("symbol", printed)
            return
        builder.marker = printed if printed[-1:] in (".", ")") else ""
        for line, following in zip(paragraph.lines, [*paragraph.lines[1:], None], strict=True):
            if not out.page_starts or out.page_starts[-1][1] != line.page:
                out.page_starts.append((out.length, line.page))
            text = self._ended(line.text[skipped:], following)
            self.indexes.extend([*line.indexes[skipped:], line.indexes[-1]][: len(text)])
            out.add(text)
            skipped = 0
        out.end_paragraph(looks_like_a_heading=is_short and first.is_bold and not marker)
        self.indexes.extend([-1] * (out.length - len(self.indexes)))

    def _enter(self, cell: Cell | None) -> None:
        builder, old = self._out.builder, self._cell
        if old and (not cell or cell.table != old.table):
            builder.close_table()
            old = None
        if cell and not old:
            builder.open_table()
        if cell and cell != old:
            is_new_row = not old or cell.row != old.row
            if is_new_row:
                builder.start_row()
            for _ in range(cell.column - (old.column if old and not is_new_row else -1)):
                builder.start_cell()
        self._cell = cell

    def _ended(self, text: str, following: PrintedLine | None) -> str:
        """A line's text, with what joins it to the next: a space, a hyphen or nothing."""
        is_broken = text.endswith((HYPHEN, "\u00ad")) or (
            text.endswith(("-", "‐")) and text[-2:-1].isalnum()
        )
        if following and is_broken:
            halves = _LAST_LETTERS.search(text[-40:-1]), _FIRST_LETTERS.match(following.text)
            before, after = (half[0] if half else "" for half in halves)
            is_soft = text[-1] == "\u00ad" or (
                before and after and self._is_one_word(before, after)
            )
            text = text[:-1] + ("" if is_soft else "-")
        elif following:
            text += " "
        return text.replace(HYPHEN, "-").replace(ARROW, GAP)


def _joined(paragraphs: Iterable[PrintedParagraph]) -> list[PrintedParagraph]:
    joined: list[PrintedParagraph] = []
    for paragraph in paragraphs:
        if joined and runs_on(joined[-1], paragraph):
            joined[-1].lines += paragraph.lines
            joined[-1].edge = paragraph.edge
        else:
            joined.append(paragraph)
    return joined


def _is_a_picture(page: pdfium.PdfPage, characters: int) -> bool:
    """A scan, or letters that were turned into outlines."""
    if characters >= _LONGEST_STAMP:
        return False
    area, outlines = 0.0, 0
    for each in page.get_objects():
        outlines += each.type == raw.FPDF_PAGEOBJ_PATH
        if each.type == raw.FPDF_PAGEOBJ_IMAGE:
            left, bottom, right, top = each.get_bounds()
            area += (right - left) * (top - bottom)
    share = float(area / (page.get_width() * page.get_height() or 1))
    if characters >= _FEWEST_CHARACTERS:
        return share > _A_WHOLE_PAGE
    return share > _MOST_OF_A_PAGE or outlines > _MANY_OUTLINES
