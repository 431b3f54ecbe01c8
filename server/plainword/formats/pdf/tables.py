"""Tell a table from columns of prose. A table is drawn row by row, and prose column by column."""

from collections import Counter, defaultdict
from itertools import groupby
from operator import itemgetter
from statistics import median

from plainword.formats.pdf.lines import PrintedLine, marker_of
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
    runs = [(number, [line for line, _ in run]) for number, run in groupby(drawn, itemgetter(1))]
    runs.sort(key=lambda run: (round(min(line.baseline for line in run[1])), run[0]))
    first = drawn[0][0]
    table, row, bottom = first.page * _LINES_TO_A_PAGE + first.indexes[0], -1, -float("inf")
    cells: dict[Cell, list[PrintedLine]] = defaultdict(list)
    for number, lines in runs:
        # Some programs draw a row one line at a time, so a cell's later lines come back to it.
        goes_on = number and row >= 0 and lines[0].text[0].islower()
        row += min(line.baseline for line in lines) > bottom + lines[0].size / 2 and not goes_on
        bottom = max(bottom, *(line.bottom for line in lines))
        cells[Cell(table, row, number)] += lines
    widths = Counter(cell.row for cell in cells)
    if sum(width > 1 for width in widths.values()) <= 1:
        return {}
    # Prose too can be drawn a line at a time, and then its "cells" start in mid-sentence.
    heads = [lines[0].text for cell, lines in cells.items() if not cell.column]
    if 2 * sum(bool(marker_of(text)) for text in heads) > len(heads):
        return {}
    is_unfinished = sum(text[0].islower() for text in heads) >= _MOST_UNFINISHED * len(heads)
    if is_unfinished and median(len(text.split()) for text in heads) > _SHORT_CELL:
        return {}
    return dict(sorted(cells.items()))
