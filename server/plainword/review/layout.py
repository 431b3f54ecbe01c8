"""A page's prose as headings, paragraphs, lists and tables, with marks in place."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from plainword.text.blocks import GAP, Block
from plainword.text.document import Document
from plainword.text.lines import Position

_GAPS = re.compile(f"{GAP}+")
_ITEM = re.compile(r"([ \t]*+)(?:(\d++[.)])|[-+*])[ \t]")
_BAR = re.compile(r"(?<!\\)\|")
_LONGEST_PREFIX = 200
_LONGEST_CODE = 60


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
    for role, members in groupby(numbered, lambda pair: pair[1].role.removeprefix("first ")):
        laid = [(block, _laid(document, block, on_block[index])) for index, block in members]
        if role == "cell":
            yield from _tables(document, laid)
        else:
            yield Group(role, [[one] for _, one in laid])


def _marks_by_block(
    document: Document, marks: Iterable[Highlight]
) -> dict[int, list[tuple[int, int, Highlight]]]:
    blocks, unified = document.blocks, document.lines.unified_offset
    ends = [block.pieces[-1].source_end for block in blocks]
    found = defaultdict(list)
    for mark in marks:
        start, end = unified(mark.start.offset), unified(mark.end.offset)
        index = bisect_right(ends, start)
        while index < len(blocks) and blocks[index].pieces[0].source_start < end:
            found[index].append(
                (_in_text(blocks[index], start), _in_text(blocks[index], end), mark)
            )
            index += 1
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
    if block.role != "item":
        is_description = (
            block.pieces[0].source_start < document.body_start and block is not document.title
        )
        return Laid("text" if is_description else block.role, runs)
    item = _ITEM.search(_line_before(document, block).lstrip(">").expandtabs(4))
    return Laid("item", runs, (item and item[2]) or "•", bool(item and len(item[1]) > 1))


def _runs(
    document: Document, block: Block, marks: list[tuple[int, int, Highlight]]
) -> Iterator[Run]:
    starting, ending = defaultdict(list), defaultdict(list)
    for start, end, mark in marks:
        if start < end:
            starting[start].append(mark)
            ending[end].append(mark)
    gaps = (at for gap in _GAPS.finditer(block.text) for at in gap.span())
    # A mere wrap is one character of the source; a break that the writer asks for takes more.
    breaks = {p.offset for p in block.pieces if block.text[p.offset] == "\n" and not p.literal}
    cuts = sorted(
        {0, len(block.text), *starting, *ending, *gaps, *breaks, *(b + 1 for b in breaks)}
    )
    active: list[Highlight] = []
    for start, end in pairwise(cuts):
        active = [mark for mark in active if mark not in ending[start]] + starting[start]
        text, style = block.text[start:end], ""
        if text.startswith(GAP):
            text, style = _stand_in(document, block, start, end), "code"
        elif start in breaks:
            style = "break"
        elif block.role != "heading" and not block.is_running_text(start):
            style = "label"
        yield Run(text, active, style, ending[end])


def _stand_in(document: Document, block: Block, start: int, end: int) -> str:
    """Code or a template's field can be a dose, so it is shown as it is written."""
    written = " ".join(document.lines.unified[slice(*block.source_span(start, end))].split())
    if written == "<":
        return "link"
    if len(written) <= 1 or written.startswith(("<", "![")):
        return ""
    written = written.strip("`")
    return written if len(written) <= _LONGEST_CODE else f"{written[:_LONGEST_CODE]}…"


def _tables(document: Document, cells: list[tuple[Block, Laid]]) -> Iterator[Group]:
    """An empty cell is no block, so a cell's column is told from the bars before it."""
    source = document.lines.unified
    rows: list[list[Laid]] = []
    done = 0
    for block, laid in cells:
        start = block.pieces[0].source_start
        between = source[done:start] if rows else "\n" + _line_before(document, block)
        if rows and re.search(r"\n[ \t>]*+\n", between):
            yield Group("cell", rows)
            rows = []
        if "\n" in between or not rows:
            rows.append([])
            between = between.rpartition("\n")[2].lstrip(" \t>")
            between = between if between.startswith("|") else f"|{between}"
        rows[-1] += [*[Laid("cell", [])] * (len(_BAR.findall(between)) - 1), laid]
        done = block.pieces[-1].source_end
    yield Group("cell", rows)


def _line_before(document: Document, block: Block) -> str:
    start = block.pieces[0].source_start
    return document.lines.unified[max(0, start - _LONGEST_PREFIX) : start].rpartition("\n")[2]
