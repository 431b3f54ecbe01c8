"""Put a page's lines in reading order: down each column, or along each row of a table."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from plainword.formats.pdf.lines import PrintedLine
from plainword.formats.pdf.paragraphs import PrintedParagraph, leading_of, paragraphs_of
from plainword.formats.pdf.tables import cells_of

Band = list[PrintedLine]
"""Lines at about one height."""
Span = tuple[float, float]

_NARROWEST_GUTTER = 1.5
_DEEPEST = 8
# In units of the font's size.
_SET_APART = 0.75


def in_reading_order(lines: Sequence[PrintedLine]) -> Iterator[PrintedParagraph]:
    """Text that is turned, such as a note up the margin, comes after the rest."""
    ways = [[line for line in lines if line.turns == turns] for turns in range(4)]
    for alike in sorted(filter(None, ways), key=len, reverse=True):
        yield from _region(alike, max(line.right for line in alike), leading_of(alike), 0)


def _region(
    lines: Sequence[PrintedLine], edge: float, leading: float, depth: int
) -> Iterator[PrintedParagraph]:
    bands = _bands(lines)
    single: list[PrintedLine] = []
    at = 0
    while at < len(bands):
        stop = _end_of_columns(bands, at) if depth < _DEEPEST else at
        if stop == at:
            single += bands[at]
            at += 1
            continue
        side_by_side = [line for band in bands[at:stop] for line in band]
        # The right column may start higher than the left.
        gutter = _covered(side_by_side)[0][1]
        while (
            single and single[-1].left > gutter and len(_covered([*side_by_side, single[-1]])) > 1
        ):
            side_by_side.append(single.pop())
        yield from paragraphs_of(single, edge, leading)
        yield from _columns(side_by_side, leading, depth)
        single, at = [], stop
    yield from paragraphs_of(single, edge, leading)


def _bands(lines: Sequence[PrintedLine]) -> list[Band]:
    bands: list[Band] = []
    bottom = -float("inf")
    for line in sorted(lines, key=lambda line: line.top):
        if line.top >= bottom - line.size / 4:
            bands.append([])
        bands[-1].append(line)
        bottom = max(bottom, line.bottom)
    return [
        sorted(band, key=lambda line: (round(line.baseline / line.size), line.left))
        if len(band) > 1
        else band
        for band in bands
    ]


def _covered(lines: Sequence[PrintedLine], spans: Sequence[Span] = ()) -> list[Span]:
    """The stretches across the page that hold text, with gutters between them."""
    merged: list[Span] = []
    for left, right in sorted([*spans, *((line.left, line.right) for line in lines)]):
        if merged and left < merged[-1][1] + _NARROWEST_GUTTER:
            merged[-1] = merged[-1][0], max(merged[-1][1], right)
        else:
            merged.append((left, right))
    return merged


def _end_of_columns(bands: list[Band], first: int) -> int:
    """Where the bands that share a gutter stop; at `first`, if that has none."""
    # Where the columns' lines are not level, a band holds only one of them.
    following = bands[first + 1 : first + 2]
    is_beside = (
        following and following[0][0].top < bands[first][0].bottom + bands[first][0].size / 2
    )
    spans = (
        _covered(following[0])
        if is_beside and len(_covered(bands[first])) == 1 == len(_covered(following[0]))
        else []
    )
    stop = both = first
    while stop < len(bands) and len(spans := _covered(bands[stop], spans)) > 1:
        stop += 1
        both = stop if any(line.left > spans[0][1] for line in bands[stop - 1]) else both
    # Under the columns, a short line at the left is not always the left column's.
    drawn = max((line.indexes[0] for band in bands[first:both] for line in band), default=0)
    for at in range(both, stop):
        line = bands[at][0]
        is_apart = line.top - max(above.bottom for above in bands[at - 1]) > _SET_APART * line.size
        if is_apart and line.indexes[0] > drawn:
            return at
    return stop


def _columns(lines: list[PrintedLine], leading: float, depth: int) -> Iterator[PrintedParagraph]:
    spans = _covered(lines)
    columns: list[list[PrintedLine]] = [[] for _ in spans]
    for line in sorted(lines, key=lambda line: (line.baseline, line.left)):
        columns[bisect_right(spans, (line.left, float("inf"))) - 1].append(line)
    is_flat = all(len(_covered(band)) == 1 for column in columns for band in _bands(column))
    if is_flat and (cells := cells_of(columns)):
        for cell, own in cells.items():
            for paragraph in paragraphs_of(own, max(line.right for line in own), leading):
                paragraph.cell = cell
                yield paragraph
        return
    for column, (_, right) in zip(columns, spans, strict=True):
        yield from _region(column, right, leading, depth + 1)
