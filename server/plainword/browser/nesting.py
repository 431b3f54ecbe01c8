"""Put paragraphs, which each know their own place, into the editor's lists and tables."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from plainword.browser.rich_text import RichNode
from plainword.formats.numerals import numeral
from plainword.text.appearance import Appearance, CellShape
from plainword.text.blocks import Cell, Item

_DEEPEST = 9
_WAYS_TO_COUNT = "1aAiI"


class Placed(NamedTuple):
    """A paragraph and its place."""

    node: RichNode
    cell: Cell | None
    list_depth: int
    item: Item | None
    marker: str = ""


def nested(placed: list[Placed], appearance: Appearance, depth: int = 0) -> list[RichNode]:
    """The nodes that are inside `depth` tables."""

    def cell_of(each: Placed) -> Cell | None:
        cells, cell = [], each.cell
        while cell:
            cells.append(cell)
            cell = appearance.outer_cells.get(cell.table)
        return cells[-1 - depth] if depth < min(len(cells), _DEEPEST) else None

    flat: list[Placed] = []
    located = ((cell_of(each), each) for each in placed)
    for number, members in groupby(located, lambda pair: pair[0].table if pair[0] else None):
        if number is None:
            flat += (each for _, each in members)
            continue
        cells: defaultdict[Cell, list[Placed]] = defaultdict(list)
        for cell, each in members:
            assert cell
            cells[cell].append(each)
        around = min(each.list_depth - bool(each.item) for own in cells.values() for each in own)
        contents = {
            cell: nested(
                [each._replace(list_depth=each.list_depth - around) for each in own],
                appearance,
                depth + 1,
            )
            for cell, own in cells.items()
        }
        rows = list(_rows(number, contents, appearance))
        flat.append(Placed({"type": "table", "content": rows}, None, around, None))
    return _in_lists(flat)


def _rows(
    table: int, contents: dict[Cell, list[RichNode]], appearance: Appearance
) -> Iterator[RichNode]:
    """The editor fills out a row that is short."""
    last_columns = {cell.row: cell.column for cell in sorted(contents)}
    rows = list(last_columns)
    taken_until: dict[int, int] = {}
    for at, row in enumerate(rows):
        cells, column = [], 0
        while column <= last_columns[row]:
            content = contents.get(cell := Cell(table, row, column))
            if taken_until.get(column, 0) > row and not content:
                column += 1
                continue
            across, down, is_header = appearance.shapes.get(cell, CellShape())
            taken_until |= dict.fromkeys(range(column, column + across), row + down)
            # A row with nothing in it is left out, so it is not counted.
            attrs = {"colspan": across, "rowspan": max(bisect_left(rows, row + down) - at, 1)}
            kind = "table_header" if is_header else "table_cell"
            content = content or [{"type": "paragraph"}]
            cells.append({"type": kind, "attrs": attrs, "content": content})
            column += across
        yield {"type": "table_row", "content": cells}


def _in_lists(placed: list[Placed]) -> list[RichNode]:
    top: list[RichNode] = []
    opened: list[RichNode] = []
    last: Item | None = None

    def inside() -> list[RichNode]:
        content: list[RichNode] = opened[-1]["content"][-1]["content"] if opened else top
        return content

    for node, _, own_depth, item, marker in placed:
        depth = min(own_depth, _DEEPEST)
        del opened[max(depth, 0) :]
        # An item that starts with a picture is met twice.
        if item and (item is not last or not opened):
            if opened and len(opened) == depth and not _goes_on(opened[-1], item):
                opened.pop()
            while len(opened) < max(depth, 1):
                inside().append(own := _new_list(item, marker))
                opened.append(own)
                if len(opened) < depth:
                    own["content"].append({"type": "list_item", "content": []})
            like = opened[-1].get("attrs", {}).get("like")
            label = marker if like and marker and not _counts_like(marker, item, like) else None
            entry = {"type": "list_item", "attrs": {"label": label}, "content": []}
            opened[-1]["content"].append(entry)
            last = item
        inside().append(node)
    return top


def _new_list(item: Item, marker: str) -> RichNode:
    if item.kind == "bullet":
        return {"type": "bullet_list", "content": []}
    like = next((way for way in _WAYS_TO_COUNT if _counts_like(marker, item, way)), "1")
    return {"type": "ordered_list", "attrs": {"order": item.number, "like": like}, "content": []}


def _counts_like(marker: str, item: Item, way: str) -> bool:
    return marker.strip("(). ") == numeral(item.number, way)


def _goes_on(list_: RichNode, item: Item) -> bool:
    if list_["type"] == "bullet_list":
        return item.kind == "bullet" and item.number > 1
    following: int = list_["attrs"]["order"] + len(list_["content"])
    return item == Item("number", following)
