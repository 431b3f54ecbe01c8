"""Pandoc's grid tables, in which a cell's text wraps within its column."""

import re
from collections.abc import Iterator
from itertools import pairwise

from plainword.formats.markdown.mask import Mask
from plainword.formats.markdown.offsets import ParserInput

_BORDER = r"[ \t]*+\+(?:[-=:]++\+)++[ \t]*+"
_ROW = re.compile(r"(?:[ \t]*+\|[^\n]*+\n)++")
_TABLE = re.compile(rf"{_BORDER}(?:\n{_ROW.pattern}{_BORDER})++(?=\n|\Z)")
# Each cell is cut out of its whole row, so the work grows with the square of this.
_MOST_COLUMNS = 30


def note_grid_table(mask: Mask, start: int) -> None:
    """Note one that starts here. What is in its cells is masked as usual."""
    if start >= next(reversed(mask.grid_tables.values()), 0) and mask.starts_line(start):
        table = _TABLE.match(mask.source, start)
        if table and all(line.count("|") <= _MOST_COLUMNS for line in table[0].split("\n")):
            mask.grid_tables[start] = table.end()


def grid_cells(
    text: str, start: int, end: int
) -> Iterator[tuple[int, list[tuple[int, ParserInput]]]]:
    """For each row, where it starts, and each cell's width in columns and its Markdown."""
    top = text[text.rfind("\n", 0, start) + 1 : end].partition("\n")[0]
    for row in _ROW.finditer(text, start, end):
        lines = row[0].split("\n")[:-1]
        bars = [[at for at, sign in enumerate(line) if sign == "|"] for line in lines]
        # Pandoc wants the bars in line, but people edit a cell and leave them ragged.
        if len(set(map(len, bars))) > 1:
            shared = sorted(set(bars[0]).intersection(*bars))
            is_whole = all(own[-1] in shared and own[0] in shared for own in bars)
            bars = [
                shared if is_whole else [own[0], len(line)]
                for own, line in zip(bars, lines, strict=True)
            ]
        bars = [[*own, len(line)] for own, line in zip(bars, lines, strict=True)]
        is_full = len(bars[0]) - 1 == top.count("+")
        cells = [
            (1 if is_full else 1 + top.count("+", left + 1, right), _cell(lines, bars, column))
            for column, (left, right) in enumerate(pairwise(bars[0]))
        ]
        yield row.start(), cells


def _cell(lines: list[str], bars: list[list[int]], column: int) -> ParserInput:
    """A row's lines, with all cut out but one column and the line ends."""
    cuts: list[tuple[int, int]] = []
    offset = 0
    for line, own in zip(lines, bars, strict=True):
        left, right = min(own[column] + 1, len(line)), own[column + 1]
        content = line[left:right]
        first = right - len(content.lstrip())
        cuts += (
            (offset, offset + first),
            (offset + first + len(content.strip()), offset + len(line)),
        )
        offset += len(line) + 1
    return ParserInput("\n".join(lines), cuts)
