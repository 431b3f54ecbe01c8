"""A block of prose, and the way back from its text to the source."""

from bisect import bisect_left, bisect_right
from typing import Literal, NamedTuple

GAP = "\ufffc"
"""Stands in prose for something that is not prose, such as code. No phrase crosses it."""

BREAK = "\u2028\n"
"""A line break that the writer asked for, such as `<br>`. A bare line feed is only a wrap."""

Role = Literal["text", "heading", "item", "cell"]
"""Front matter counts as a heading: neither is running text."""


class Item(NamedTuple):
    """The place of a block that starts an item of a list. Its `number` counts bullets too."""

    kind: Literal["bullet", "number"]
    number: int


class Cell(NamedTuple):
    """The place of a block in a table. Each number counts from 0; an empty cell has no block."""

    table: int
    row: int
    column: int


class Change(NamedTuple):
    """New text for a span."""

    start: int
    end: int
    text: str


class Piece(NamedTuple):
    """A stretch of prose that comes from one stretch of source."""

    offset: int
    length: int
    source_start: int
    source_end: int
    depth: int
    """How many inline elements, such as emphasis or links, are open around it."""
    locked: bool
    """Whether a change of words would break the markup, as in a link that is its own label."""
    quoted: bool
    """Whether it is in an attribute, an image's text or front matter, and not on the page."""
    raised: bool
    """Whether it is a superscript. Its figures are then raised in the block's text too: "10⁹"."""
    language: str
    """The tag that the source gives it, such as `es`, if any."""
    link: str = ""
    """The address of the link that it is in, if any."""

    @property
    def literal(self) -> bool:
        """Whether prose and source agree character by character, as an entity does not."""
        return self.source_end - self.source_start == self.length


class Block(NamedTuple):
    """A paragraph, heading, table cell or front matter value, as a reader sees it."""

    text: str
    role: Role
    pieces: list[Piece]
    heading_level: int = 0
    """From 1 to 6. The description in front matter has none."""
    list_depth: int = 0
    """How many lists are open around it."""
    item: Item | None = None
    cell: Cell | None = None
    struck: tuple[Change, ...] = ()
    """What is struck out or deleted. It is not in `text`: each of these would put some back."""

    @property
    def language(self) -> str:
        """That of its start."""
        return self.pieces[0].language

    def piece_index(self, offset: int) -> int:
        """Which piece holds the character at `offset`."""
        # A piece starts with its offset, so tuples compare as offsets do.
        return bisect_left(self.pieces, (offset + 1,)) - 1

    def holds(self, source_offset: int) -> bool:
        """Whether some of its text comes from that place in the source."""
        index = bisect_right(self.pieces, source_offset, key=lambda piece: piece.source_end)
        return index < len(self.pieces) and self.pieces[index].source_start <= source_offset

    def is_running_text(self, offset: int) -> bool:
        """Whether the character at `offset` is in neither a heading nor a label of that kind."""
        return self.role != "heading" and not self.pieces[self.piece_index(offset)].quoted

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where `text[start:end]` stands in the source."""
        if len(self.pieces) == 1 and (only := self.pieces[0]).literal:
            return only.source_start + start, only.source_start + end
        first = self.pieces[self.piece_index(start)]
        last = self.pieces[self.piece_index(end - 1)]
        return (
            first.source_start + (start - first.offset if first.literal else 0),
            last.source_start + end - last.offset if last.literal else last.source_end,
        )


class Comment(NamedTuple):
    """A comment's text, less its delimiters, and its whole span in the source."""

    text: str
    start: int
    end: int
