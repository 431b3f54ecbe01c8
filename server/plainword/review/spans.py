"""From a span of a document's source to stretches of its blocks' text."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from plainword.text.blocks import Block
from plainword.text.document import Document
from plainword.text.lines import Position


class BlockSlice(NamedTuple):
    """The text of the block with that number, from `start` to before `end`."""

    block: int
    start: int
    end: int


class SliceFinder:
    """Finds them in one document."""

    def __init__(self, document: Document) -> None:
        self._document = document
        # The cells of a grid table share their lines, so a block can end before the one before it.
        self._ends = list(accumulate((b.pieces[-1].source_end for b in document.blocks), max))

    def between(self, start: Position, end: Position) -> list[BlockSlice]:
        """For a finding or an excerpt."""
        unified = self._document.lines.unified_offset
        return self.within(unified(start.offset), unified(end.offset))

    def within(self, start: int, end: int) -> list[BlockSlice]:
        """For offsets into the source with its line ends unified. None is empty."""
        blocks = self._document.blocks
        first = stop = bisect_right(self._ends, start)
        while stop < len(blocks) and blocks[stop].pieces[0].source_start < end:
            stop += 1
        own = [i for i in range(first, stop) if blocks[i].holds(start) and blocks[i].holds(end - 1)]
        slices = (
            BlockSlice(at, _in_text(blocks[at], start), _in_text(blocks[at], end))
            for at in own or range(first, stop)
        )
        return [each for each in slices if each.start < each.end]


def _in_text(block: Block, offset: int) -> int:
    index = bisect_right(block.pieces, offset, key=lambda piece: piece.source_end)
    if index == len(block.pieces):
        return len(block.text)
    piece = block.pieces[index]
    return piece.offset + (max(0, offset - piece.source_start) if piece.literal else 0)
