"""A page's prose as headings, paragraphs, lists and tables, with marks in place."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from plainword.text.blocks import BREAK, GAP, Block
from plainword.text.document import Document
from plainword.text.lines import Position

_GAPS = re.compile(f"{GAP}+")


class Highlight(NamedTuple):
    """`note` is the id of its help. A mark without one only tints its text."""

    kind: str
    start: Position
    end: Position
    note: str = ""


class Run(NamedTuple):
    """A stretch of text that has the same marks throughout."""

    text: str
    marks: list[Highlight]
    style: str
    """`code` for what is not prose, `label` for an image's text, `break`, or none."""
    ends: list[Highlight]
    """The marks that stop here."""


class Laid(NamedTuple):
    """A block. `lead` is a list item's bullet or number."""

    role: str
    runs: list[Run]
    lead: str = ""
    is_nested: bool = False


class Group(NamedTuple):
    """A list or a table has several rows; only a table's rows have several blocks."""

    role: str
    rows: list[list[Laid]]


def laid_out(document: Document, marks: Iterable[Highlight]) -> Iterator[Group]:
    """The page in reading order."""
    on_block = _marks_by_block(document, marks)
    numbered = enumerate(document.blocks)
    for (role, _), members in groupby(numbered, lambda pair: _group_of(pair[1])):
        laid = [(block, _laid(document, block, on_block[index])) for index, block in members]
        yield Group(role, _rows(laid) if role == "cell" else [[one] for _, one in laid])


def _group_of(block: Block) -> tuple[str, int | None]:
    return ("cell", block.cell.table) if block.cell else (block.role, None)


def _marks_by_block(
    document: Document, marks: Iterable[Highlight]
) -> dict[int, list[tuple[int, int, Highlight]]]:
    blocks, unified = document.blocks, document.lines.unified_offset
    # The cells of a grid table share their lines, so a block can end before the one before it.
    ends = list(accumulate((block.pieces[-1].source_end for block in blocks), max))
    found = defaultdict(list)
    for mark in marks:
        start, end = unified(mark.start.offset), unified(mark.end.offset)
        first = stop = bisect_right(ends, start)
        while stop < len(blocks) and blocks[stop].pieces[0].source_start < end:
            stop += 1
        own = [i for i in range(first, stop) if blocks[i].holds(start) and blocks[i].holds(end - 1)]
        for index in own or range(first, stop):
            found[index].append(
                (_in_text(blocks[index], start), _in_text(blocks[index], end), mark)
            )
    return found


def _in_text(block: Block, offset: int) -> int:
    """The place in a block's text of an offset into the source."""
    index = bisect_right(block.pieces, offset, key=lambda piece: piece.source_end)
    if index == len(block.pieces):
        return len(block.text)
    piece = block.pieces[index]
    return piece.offset + (max(0, offset - piece.source_start) if piece.literal else 0)


def _laid(document: Document, block: Block, marks: list[tuple[int, int, Highlight]]) -> Laid:
    runs = list(_runs(document, block, marks))
    if block.item:
        lead = f"{block.item.number}." if block.item.kind == "number" else "•"
        return Laid(block.role, runs, lead, block.list_depth > 1)
    return Laid("text" if block.role == "heading" and not block.heading_level else block.role, runs)


def _runs(
    document: Document, block: Block, marks: list[tuple[int, int, Highlight]]
) -> Iterator[Run]:
    starting, ending = defaultdict(list), defaultdict(list)
    for start, end, mark in marks:
        if start < end:
            starting[start].append(mark)
            ending[end].append(mark)
    gaps = (at for gap in _GAPS.finditer(block.text) for at in gap.span())
    breaks = {found.start() for found in re.finditer(BREAK, block.text)}
    cuts = sorted(
        {0, len(block.text), *starting, *ending, *gaps, *breaks, *(b + len(BREAK) for b in breaks)}
    )
    active: list[Highlight] = []
    for start, end in pairwise(cuts):
        active = [mark for mark in active if mark not in ending[start]] + starting[start]
        text, style = block.text[start:end], ""
        if text.startswith(GAP):
            text, style = document.format.stand_in(document, block, start, end), "code"
        elif start in breaks:
            style = "break"
        elif block.role != "heading" and not block.is_running_text(start):
            style = "label"
        yield Run(text, active, style, ending[end])


def _rows(blocks: list[tuple[Block, Laid]]) -> list[list[Laid]]:
    """An empty cell has no block, and a cell of several paragraphs has several."""
    rows: defaultdict[int, list[Laid]] = defaultdict(list)
    for block, laid in blocks:
        assert block.cell
        row = rows[block.cell.row]
        row += (Laid("cell", []) for _ in range(block.cell.column + 1 - len(row)))
        runs = row[block.cell.column].runs
        runs += [Run(BREAK, [], "break", [])] * bool(runs) + laid.runs
    return list(rows.values())
