"""The text that is read out of a Word file or a PDF, with one paragraph on each line."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field

from plainword.errors import PlainwordError
from plainword.formats.builder import RAISED, SYMBOL_FONT, BlockBuilder
from plainword.text.appearance import Appearance, StandIn, Unprose
from plainword.text.blocks import BREAK, GAP, Block, Change, Comment
from plainword.text.directives import Directives
from plainword.text.document import MAX_SIZE, TOO_LARGE, Document, Format
from plainword.text.lines import Lines, PagePosition, ParagraphPosition, Position

LINE_BREAK = BREAK[0]
"""Stands for one inside a paragraph."""

MARGIN, NOTES = "Page header or footer", "Footnotes and endnotes"
"""They stand for a heading over text that is not in the body."""

_NOT_TEXT = re.compile("[\x00-\x08\n-\x1f\x85\u2029\ud800-\udfff\ufdd0-\ufdef]")
_LONGEST_HEADING = 60


class Extracted(str):
    """It goes wherever a source's text does, and brings the blocks that markup would give."""

    blocks: list[Block]
    headings: list[tuple[int, str]]
    """Where each starts, and its words. Empty words end the one before."""
    page_starts: list[tuple[int, int]]
    """In a PDF, each offset at which the page changes, with the page's number."""
    unread: list[str]
    """What the file holds that could not be read."""
    appearance: Appearance
    directives: Directives
    title_block: Block | None
    titled_abbreviations: set[int]
    """Only an editor's text has these three, from the HTML or text file that it opened."""
    checksum = ""
    """That of the file's bytes, if whoever read them has noted it."""


@dataclass
class Extractor:
    """A reader adds text, sets the structure in `builder`, and ends each paragraph."""

    builder: BlockBuilder = field(default_factory=lambda: BlockBuilder(""))
    length: int = 0
    headings: list[tuple[int, str]] = field(default_factory=list)
    page_starts: list[tuple[int, int]] = field(default_factory=list)
    _parts: list[str] = field(default_factory=list)

    def add(self, text: str) -> None:
        """The text as read grows by as many characters, unless they are struck out."""
        builder = self.builder
        text = _NOT_TEXT.sub(" ", text).translate(SYMBOL_FONT)
        if builder.is_struck:
            builder.add(text, self.length, self.length)
            return
        text = text.translate(RAISED) if builder.raised else text
        self._parts.append(text)
        for part in filter(None, re.split(f"({LINE_BREAK})", text)):
            builder.add(BREAK if part == LINE_BREAK else part, self.length, self.length + len(part))
            self.length += len(part)
        if self.length > MAX_SIZE:
            raise PlainwordError(f"its text is {TOO_LARGE}")

    def add_inset(self, kind: Unprose, text: str = "") -> None:
        """Note something that is not prose, at the place that reading has got to."""
        self.builder.add_inset(kind, text, self.length)

    def start_part(self, name: str) -> None:
        """What follows is not in the body: `MARGIN` or `NOTES`."""
        self.builder.place_in_list(0, None)
        if name not in (words for _, words in self.headings[-1:]):
            self.add_inset("part", name)
        self.headings.append((self.length, name))

    def end_paragraph(self, *, looks_like_a_heading: bool = False) -> None:
        """A line in bold helps to find a place, though nothing else treats it as a heading."""
        before = len(self.builder.blocks)
        self.builder.end_block()
        for block in self.builder.blocks[before:]:
            if block.heading_level or looks_like_a_heading:
                words = " ".join(block.text.replace(GAP, " ").split())
                short = words[:_LONGEST_HEADING] + "…" * (len(words) > _LONGEST_HEADING)
                self.headings.append((block.pieces[0].source_start, short))
            self._parts.append("\n")
            self.length += 1

    def result(self, unread: list[str]) -> Extracted:
        """All that was added."""
        text = Extracted("".join(self._parts))
        text.blocks, text.headings = self.builder.blocks, self.headings
        text.page_starts, text.appearance = self.page_starts, self.builder.appearance
        text.directives, text.title_block = Directives(), self.builder.title
        text.titled_abbreviations = self.builder.titled_abbreviations
        text.unread = unread or ["it has no text to check"] * (not self.builder.blocks)
        return text


class _ExtractedLines(Lines):
    source: Extracted

    def position(self, unified_offset: int) -> Position:
        plain, text = super().position(unified_offset), self.source
        above = bisect_right(text.headings, unified_offset, key=lambda heading: heading[0])
        place = (
            plain.line,
            plain.column,
            plain.offset,
            (above and text.headings[above - 1][1]) or None,
        )
        if not text.page_starts:
            return ParagraphPosition(*place)
        turns = bisect_right(text.page_starts, unified_offset, key=lambda start: start[0])
        return PagePosition(*place, text.page_starts[max(turns, 1) - 1][1])


class ExtractedFormat(Format):
    """Its source is `Extracted`, so there is no markup to spare and no place for a directive."""

    def __init__(self, name: str) -> None:
        self.name = name

    def read(self, lines: Lines) -> Document:
        if not isinstance(text := lines.source, Extracted):
            raise PlainwordError(f"{self.name} is read from a file; give its path, and not text")
        title = text.title_block or next((each for each in text.blocks if each.heading_level), None)
        own, titled = _ExtractedLines(text), text.titled_abbreviations
        return Document(
            self, own, text.blocks, text.directives, title, titled, appearance=text.appearance
        )

    def changes(self, document: Document, block: Block, changes: list[Change]) -> list[Change]:  # noqa: ARG002
        def in_source(start: int, end: int) -> tuple[int, int]:
            first, last = block.source_span(min(start, end - 1), end)
            return first if start < end else last, last

        return [Change(*in_source(start, end), text) for start, end, text in changes]

    def new_comment(self, document: Document, text: str, after: Comment | None = None) -> Change:  # noqa: ARG002
        raise PlainwordError("a Word file or a PDF cannot hold a directive; use the dictionary")

    def longer_comment(self, document: Document, comment: Comment, text: str) -> Change | None:  # noqa: ARG002
        return None

    def stand_in(self, written: str, kind: Unprose = "") -> StandIn:
        """A gap in the text is a sign in a font of pictures, such as a box to tick."""
        return StandIn(kind, written) if kind else StandIn("symbol" if written else "")
