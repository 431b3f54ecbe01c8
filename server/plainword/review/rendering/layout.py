"""A whole document as HTML: headings, paragraphs, lists and tables, each inside the other."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from plainword.review.rendering.stand_ins import inset_html
from plainword.review.rendering.typesetting import Typesetter
from plainword.review.units import TextUnits
from plainword.text.appearance import CellShape
from plainword.text.blocks import Cell, Item

# The report's own headings take the levels above.
_FIRST_LEVEL, _LAST_LEVEL = 4, 6
_DEEPEST_TABLE = _DEEPEST_LIST = 8
_WIDEST_FILLED = 50


class _Laid(NamedTuple):
    html: str
    cells: tuple[Cell, ...]
    """Those that it is in, from the outermost."""
    list_depth: int
    item: Item | None
    marker: str


def laid_out(units: TextUnits, typesetter: Typesetter, prefix: str) -> str:
    """Each unit has the id `prefix` and its number."""
    return _Layout(units, typesetter, prefix).html()


class _Layout:
    def __init__(self, units: TextUnits, typesetter: Typesetter, prefix: str) -> None:
        self._units, self._typesetter, self._prefix = units, typesetter, prefix
        self._document = units.sight.document
        self._levels: list[int] = []
        self._inset_units = {id(unit.inset[0]): unit for unit in units.all if unit.inset}
        self._shapes: defaultdict[int, dict[Cell, CellShape]] = defaultdict(dict)
        for cell, shape in self._document.appearance.shapes.items():
            self._shapes[cell.table][cell] = shape

    def html(self) -> str:
        laid: list[_Laid] = []
        for number in range(len(self._document.blocks)):
            laid += self._insets(number)
            laid += self._block(number)
        return self._flow([*laid, *self._insets(len(self._document.blocks))], 0)

    def _insets(self, before: int) -> Iterator[_Laid]:
        for inset, seen in self._units.sight.insets.get(before, ()):
            unit = self._inset_units.get(id(inset))
            html = inset_html(seen, f' id="{self._prefix}{unit.number}"' if unit else "")
            item = inset.item
            marker = "" if not item else f"{item.number}." if item.kind == "number" else "•"
            yield _Laid(html, self._cells(inset.cell), inset.list_depth, item, marker)

    def _block(self, number: int) -> Iterator[_Laid]:
        block, typesetter = self._document.blocks[number], self._typesetter
        spans = []
        for part, unit in self._units.in_block[number]:
            html = typesetter.html(part)
            is_first = part == unit.parts[0]
            spans.append(
                f'<span id="{self._prefix}{unit.number}">{html}</span>' if is_first else html
            )
        if not spans:
            return
        content, marker = "".join(spans), typesetter.marker(number)
        if block.heading_level:
            element = self._heading(block.heading_level)
            content = f"{marker} {content}" if marker and not block.item else content
            html = f'<{element} class="h{block.heading_level}">{content}</{element}>'
        else:
            html = f"<p{' class=quotation' * (number in typesetter.quotations)}>{content}</p>"
        yield _Laid(html, self._cells(block.cell), block.list_depth, block.item, marker)

    def _heading(self, level: int) -> str:
        """No level is skipped, whatever the page does, so that a screen reader can follow."""
        self._levels = [*(outer for outer in self._levels if outer < level), level]
        return f"h{min(_FIRST_LEVEL + len(self._levels) - 1, _LAST_LEVEL)}"

    def _cells(self, cell: Cell | None) -> tuple[Cell, ...]:
        cells: list[Cell] = []
        while cell and len(cells) < _DEEPEST_TABLE:
            cells.insert(0, cell)
            cell = self._document.appearance.outer_cells.get(cell.table)
        return tuple(cells)

    def _flow(self, laid: list[_Laid], depth: int, list_depth: int = 0) -> str:
        """What is inside `depth` cells and `list_depth` lists."""

        def table_of(each: _Laid) -> int | None:
            return each.cells[depth].table if len(each.cells) > depth else None

        flat: list[_Laid] = []
        for table, members in groupby(laid, table_of):
            own = list(members)
            if table is None:
                flat += own
            else:
                around = min(each.list_depth - bool(each.item) for each in own)
                flat.append(_Laid(self._table(table, own, depth, around), (), around, None, ""))
        return "".join(_in_lists(flat, list_depth))

    def _table(self, table: int, laid: list[_Laid], depth: int, list_depth: int) -> str:
        rows: defaultdict[int, dict[int, list[_Laid]]] = defaultdict(dict)
        for each in laid:
            rows[each.cells[depth].row].setdefault(each.cells[depth].column, []).append(each)
        shapes, numbers = self._shapes[table], sorted(rows)
        width = 1 + max(max(row) for row in rows.values())
        taken_until: dict[int, int] = {}
        html = []
        for at, row in enumerate(numbers):
            html.append("<tr>")
            column = 0
            # A row is filled out with empty cells, unless that would square a ragged table.
            stop = width if width <= _WIDEST_FILLED else 1 + max(rows[row])
            while column < stop:
                content = rows[row].get(column)
                if taken_until.get(column, 0) > row and not content:
                    column += 1
                    continue
                shape = shapes.get(Cell(table, row, column), CellShape())
                taken_until |= dict.fromkeys(
                    range(column, column + shape.columns), row + shape.rows
                )
                # A row with nothing in it is not shown, so it is not counted.
                down = bisect_left(numbers, row + shape.rows) - at
                inner = self._flow(content, depth + 1, list_depth) if content else ""
                html.append(_cell(inner, shape._replace(rows=down)))
                column += shape.columns
            html.append("</tr>")
        return f'<div class="scrolls" tabindex="0"><table>{"".join(html)}</table></div>'


def _cell(inner: str, shape: CellShape) -> str:
    element = "th" if shape.is_header and inner else "td"
    spans = (("colspan", shape.columns), ("rowspan", shape.rows))
    attributes = "".join(f' {name}="{count}"' for name, count in spans if count > 1)
    return f"<{element}{attributes}>{inner}</{element}>"


def _in_lists(laid: list[_Laid], outside: int) -> Iterator[str]:
    """Each item shows its own number, since a list may go on from one that is further up."""
    opened: list[tuple[int, str]] = []
    last: Item | None = None
    for html, _, own_depth, item, marker in laid:
        depth = min(own_depth - outside, _DEEPEST_LIST)
        # An item that starts with an inset is met twice.
        starts = item is not None and item is not last
        element = "ol" if item and item.kind == "number" else "ul"
        while opened and (
            opened[-1][0] > depth
            or (starts and opened[-1][0] == depth and opened[-1][1] != element)
        ):
            yield f"</li></{opened.pop()[1]}>"
        if starts:
            if opened and opened[-1][0] == depth:
                yield "</li>"
            else:
                opened.append((depth, element))
                yield f"<{element}>"
            yield f'<li><span class="marker">{marker}</span> '
            last = item
        yield html
    yield from (f"</li></{element}>" for _, element in reversed(opened))
