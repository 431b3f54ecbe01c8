"""Lines and positions."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

# Not `str.splitlines`: to an editor, a form feed or U+2028 does not end a line.
_LINE_END = re.compile(r"\r\n?|\n")


@dataclass(frozen=True, slots=True)
class Position:
    """A place in the source, in code points. Line and column count from 1, offset from 0."""

    line: int
    column: int
    offset: int


@dataclass(frozen=True, slots=True)
class ParagraphPosition(Position):
    """In a Word file `line` is the paragraph's number, and the rest count in the text as read."""

    heading: str | None
    """The nearest one at or above it."""


@dataclass(frozen=True, slots=True)
class PagePosition(ParagraphPosition):
    """The same in a PDF."""

    page: int


def place_in_words(position: Position) -> str:
    """As in 'line 4', or 'page 2, paragraph 4, under "Doses"'."""
    if not isinstance(position, ParagraphPosition):
        return f"line {position.line}"
    page = f"page {position.page}, " if isinstance(position, PagePosition) else ""
    under = f', under "{position.heading}"' if position.heading else ""
    return f"{page}paragraph {position.line}{under}"


class Lines:
    """A source text and where its lines start."""

    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def starts(self) -> list[int]:
        """The offset of each line."""
        if "\r" not in self.source:
            return [0, *accumulate(len(line) + 1 for line in self.source.split("\n")[:-1])]
        return [0, *(end.end() for end in _LINE_END.finditer(self.source))]

    @cached_property
    def unified(self) -> str:
        """The source with LF for every line end, so that no parser meets CR or CRLF."""
        return self.source.replace("\r\n", "\n").replace("\r", "\n")

    @property
    def line_end(self) -> str:
        """The first that the source uses, for a line that is added to it."""
        found = _LINE_END.search(self.source)
        return found[0] if found else "\n"

    @cached_property
    def _unified_starts(self) -> list[int]:
        return self.starts if len(self.unified) == len(self.source) else Lines(self.unified).starts

    def position(self, unified_offset: int) -> Position:
        """The place in the source of an offset into `unified`."""
        starts = self._unified_starts
        line = bisect_right(starts, unified_offset)
        column = unified_offset - starts[line - 1]
        return Position(line, column + 1, self.starts[line - 1] + column)

    def locate(self, unified_offset: int) -> tuple[int, int]:
        """Its line and column, each counted from 0."""
        starts = self._unified_starts
        line = bisect_right(starts, unified_offset) - 1
        return line, unified_offset - starts[line]

    def unified_offset(self, offset: int) -> int:
        """The offset into `unified` of an offset into the source."""
        line = bisect_right(self.starts, offset) - 1
        return self._unified_starts[line] + offset - self.starts[line]

    def bounds(self, line: int) -> tuple[int, int]:
        """The offsets at which a line, counted from 1, starts and ends, less its line end."""
        start = self.starts[line - 1]
        if line == len(self.starts):
            return start, len(self.source)
        following = self.starts[line]
        return start, following - (2 if self.source.endswith("\r\n", start, following) else 1)
