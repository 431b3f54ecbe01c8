"""A table for a terminal."""

from collections.abc import Iterable, Sequence

from plainword.cli.terminal import Palette, columns, printable


def write_table(titles: Sequence[str], rows: Iterable[Sequence[str]], alignments: str) -> None:
    """`alignments` has < or > for each column."""
    lines = [titles, *(list(map(printable, row)) for row in rows)]
    widths = [max(map(columns, cells)) for cells in zip(*lines, strict=True)]
    paint = Palette()
    for cells in lines:
        gaps = (" " * (width - columns(cell)) for cell, width in zip(cells, widths, strict=True))
        text = "  ".join(
            gap + cell if side == ">" else cell + gap
            for cell, gap, side in zip(cells, gaps, alignments, strict=True)
        ).rstrip()
        print(paint(text, "bold") if cells is titles else text)
