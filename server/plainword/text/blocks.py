"""A block of prose, and the way back from its text to the source."""

from bisect import bisect_left
from typing import Literal, NamedTuple

GAP = "\ufffc"
"""Stands in prose for something that is not prose, such as code. No phrase crosses it."""

Role = Literal["text", "heading", "item", "first cell", "cell"]
"""Front matter counts as a heading: neither is running text."""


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

    @property
    def literal(self) -> bool:
        """Whether prose and source agree character by character, as an entity does not."""
        return self.source_end - self.source_start == self.length


class Block(NamedTuple):
    """A paragraph, heading, table cell or front matter value, as a reader sees it."""

    text: str
    role: Role
    pieces: list[Piece]

    def piece_index(self, offset: int) -> int:
        """Which piece holds the character at `offset`."""
        # A piece starts with its offset, so tuples compare as offsets do.
        return bisect_left(self.pieces, (offset + 1,)) - 1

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


class ProseBuilder:
    """Collects what a reader of some format finds, in source order."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.comments: list[Comment] = []
        self.titled_abbreviations: set[int] = set()
        """Where the content of each `<abbr title="…">` starts."""
        self.element_ends: dict[int, int] = {}
        """From the end of an inline element's text to the end of its closing markup."""
        self.title: Block | None = None
        """The one that front matter gives."""
        self.role: Role = "text"
        self.depth = 0
        self.locked = False
        self.quoted = False
        self._texts: list[str] = []
        self._pieces: list[Piece] = []
        self._length = 0

    def add(self, text: str, start: int, end: int) -> None:
        """Add prose that the source spells from `start` to `end`."""
        if text:
            self._texts.append(text)
            self._pieces.append(
                Piece(self._length, len(text), start, end, self.depth, self.locked, self.quoted)
            )
            self._length += len(text)

    def close_element(self, end: int) -> None:
        """Note that the closing markup of emphasis, a link or the like stops at `end`."""
        self.depth -= 1
        if self._pieces:
            self.element_ends[self._pieces[-1].source_end] = end

    def end_block(self) -> None:
        """Close the current block, if it holds anything."""
        if self._texts:
            text = "".join(self._texts)
            if not text.isspace():
                self.blocks.append(Block(text, self.role, self._pieces))
            self._texts, self._pieces, self._length = [], [], 0
        self.role = "text"
        self.depth = 0
