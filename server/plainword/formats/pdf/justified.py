"""Join up justified lines, whose spaces can be as wide as a gutter."""

from bisect import bisect_left
from functools import reduce
from itertools import groupby, pairwise
from operator import attrgetter

from plainword.formats.pdf.lines import WIDEST_SPACE, PrintedLine, joined

_BASELINE = attrgetter("baseline")
_ALIGNED = 1.5
"""In points."""
# In units of the font's size.
_NEXT_LINE = 1.7
_NEARBY = 8
_WIDEST_JUSTIFIED = 5


def with_wide_spaces(pieces: list[PrintedLine]) -> list[PrintedLine]:
    """The pieces are in the order in which they are drawn, and so is the result."""
    by_height = sorted(pieces, key=_BASELINE)

    def around(piece: PrintedLine, reach: float) -> list[PrintedLine]:
        heights = (piece.baseline + way * reach * piece.size for way in (-1, 1))
        first, stop = (bisect_left(by_height, height, key=_BASELINE) for height in heights)
        return [
            n for n in by_height[first:stop] if abs(n.baseline - piece.baseline) > piece.size / 2
        ]

    lines: list[PrintedLine] = []
    for _, level in groupby(pieces, lambda piece: (round(piece.baseline), piece.turns)):
        first, *rest = row = list(level)
        if rest and _fills_the_measure(row, around(first, _NEARBY)):
            lines.append(reduce(joined, row))
            continue
        lines.append(first)
        for piece in rest:
            is_narrow = 0 < piece.left - lines[-1].right < WIDEST_SPACE * piece.size
            is_a_cell = _starts_a_column(piece, around(piece, _NEARBY))
            if (is_narrow and not is_a_cell) or _is_a_space(
                lines[-1], piece, around(piece, _NEXT_LINE)
            ):
                joined(lines[-1], piece)
            else:
                lines.append(piece)
    return lines


def _fills_the_measure(row: list[PrintedLine], near: list[PrintedLine]) -> bool:
    """Its gaps are equal, and it starts and ends where a whole line nearby does."""
    gaps = [after.left - before.right for before, after in pairwise(row)]
    return 0 < max(gaps) < min(gaps) + _ALIGNED and any(
        max(abs(line.left - row[0].left), abs(line.right - row[-1].right)) < _ALIGNED
        for line in near
        if round(line.size) == round(row[0].size)
    )


def _is_a_space(before: PrintedLine, after: PrintedLine, near: list[PrintedLine]) -> bool:
    """Unlike a gutter, it has text above or below it, and nothing there starts where it ends."""
    return (
        0 < after.left - before.right < _WIDEST_JUSTIFIED * after.size
        and any(line.left <= before.right and after.left <= line.right for line in near)
        and not _starts_a_column(after, near)
    )


def _starts_a_column(piece: PrintedLine, near: list[PrintedLine]) -> bool:
    return any(abs(line.left - piece.left) < _ALIGNED for line in near)
