"""Tell a table from columns of prose. A table is drawn row by row, and prose column by column."""

from collections import Counter, defaultdict
from statistics import median

from plainword.formats.pdf.lines import PrintedLine
from plainword.text.blocks import Cell

_SHORT_CELL = 3
_MOST_UNFINISHED = 0.25
_LINES_TO_A_PAGE = 100_000


def cells_of(columns: list[list[PrintedLine]]) -> dict[Cell, list[PrintedLine]]:
    """The lines of each cell, in reading order; none if this is no table."""
    drawn = sorted(
        ((line, number) for number, column in enumerate(columns) for line in column),
        key=lambda placed: placed[0].indexes[0],
    )
    first = drawn[0][0]
    table, row, last = first.page * _LINES_TO_A_PAGE + first.indexes[0], 0, 0
    cells: dict[Cell, list[PrintedLine]] = defaultdict(list)
    for line, number in drawn:
        # Some programs draw a row one line at a time, so a cell's later lines come back to it.
        row += number < last and not (number and line.text[0].islower())
        cells[Cell(table, row, number)].append(line)
        last = number
    widths = Counter(cell.row for cell in cells)
    if sum(width > 1 for width in widths.values()) <= 1:
        return {}
    # Prose too can be drawn a line at a time, and then its "cells" start in mid-sentence.
    heads = [lines[0].text for cell, lines in cells.items() if not cell.column]
    is_unfinished = sum(text[0].islower() for text in heads) >= _MOST_UNFINISHED * len(heads)
    if is_unfinished and median(len(text.split()) for text in heads) > _SHORT_CELL:
        return {}
    return dict(sorted(cells.items()))
