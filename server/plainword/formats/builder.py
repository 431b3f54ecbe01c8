"""Collect what a format's reader finds, in reading order, into blocks."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from plainword.formats.numerals import numeral
from plainword.lists import rows_of
from plainword.text.appearance import Appearance, CellShape, Inset, StandIn, Style, Styled, Unprose
from plainword.text.blocks import GAP, Block, Cell, Change, Comment, Item, Piece, Role

# A mask lays these over markup that the parser does not know. They are no characters in Unicode.
SKIPPED = "\ufdd0"
"""Markup that leaves no gap between its neighbours, as in `[5]{.mark} mg`."""
STRIKE = "\ufdd1"
"""Starts or ends deleted text."""
LABEL = "\ufdd2"
"""Starts or ends the text of an attribute, such as a caption."""

_SPECIAL = re.compile(f"[{SKIPPED}{STRIKE}{LABEL}\uf020-\uf0ff]")
_SIGNALS = re.compile(f"({SKIPPED}+|{STRIKE}|{LABEL})")
RAISED = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")
# Word keeps a µ in the Symbol font as a private character, and converters pass it on.
SYMBOL_FONT = {
    int(code[2:], 16): sign for kind, code, sign in rows_of("signs") if kind == "symbol font"
}
_WIDEST_SPAN = 100


class OpenElement(NamedTuple):
    """An HTML element that changes how its content is read, and what held outside it."""

    name: str
    language: str
    is_struck: bool
    link: str
    raises: bool
    styles: tuple[Style, ...]
    """These two are what its attributes began, and its end must undo."""


class _Countdown(NamedTuple):
    first: int | None
    items: list[int]
    """The number of each one's first block."""


@dataclass
class _Table:
    number: int
    row: int = -1
    next_column: int = 0
    cell: Cell | None = None
    taken_until: dict[int, int] = field(default_factory=dict)
    """For a column, the first row that no cell from above reaches into."""
    tops: dict[Cell, Cell] = field(default_factory=dict)
    """For a cell that is merged with those above it, the highest."""


class BlockBuilder:
    """A reader sets the state, adds text, and says where each block ends."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.blocks: list[Block] = []
        self.comments: list[Comment] = []
        self.titled_abbreviations: set[int] = set()
        self.element_ends: dict[int, int] = {}
        """From the end of an inline element's text to the end of its closing markup."""
        self.title: Block | None = None
        """The one that front matter gives."""
        self.appearance = Appearance()
        self.marker = ""
        """How the next block is numbered, if not simply as its item is."""
        self.heading_level: int | None = None
        self.depth = 0
        self.locked = self.quoted = self.raised = self.is_struck = False
        self.is_rigid = False
        """Whether words must keep their length, as in a table drawn with signs."""
        self.language = self.link = ""
        self.open_elements: list[OpenElement] = []
        self.last_closing_tags: dict[str, int] = {}
        self._lists: list[Item] = []
        self._counts_like: dict[int, str] = {}
        self._countdowns: dict[int, _Countdown] = {}
        self._open_styles: dict[Style, list[int]] = {}
        self._item: Item | None = None
        self._tables: list[_Table] = []
        self._table_count = 0
        self._texts: list[str] = []
        self._pieces: list[Piece] = []
        self._struck: list[Change] = []
        self._signs: list[tuple[int, StandIn]] = []
        self._length = self._struck_at = 0
        self._is_deleted = False

    def add(self, text: str, start: int, end: int) -> None:
        """Add prose that the source spells from `start` to `end`."""
        if text.isascii() or not _SPECIAL.search(text):
            self._add(text, start, end)
            return
        is_literal = len(text) == end - start
        for part in _SIGNALS.split(text.translate(SYMBOL_FONT)):
            if part == STRIKE:
                self._is_deleted = not self._is_deleted
            elif part == LABEL:
                self._add(GAP, start, start + 1)
                self.quoted = not self.quoted
            elif not part.startswith(SKIPPED):
                self._add(part, start, start + len(part) if is_literal else end)
            start += len(part) * is_literal

    def add_blocks(self, inner: "BlockBuilder", blocks: list[Block]) -> None:
        """Take over blocks that `inner` built. Their tables are numbered on from this one's."""

        def moved(cell: Cell) -> Cell:
            return cell._replace(table=cell.table + self._table_count)

        own, theirs = self.appearance, inner.appearance
        offset = next((block.pieces[0].source_start for block in blocks or self.blocks[-1:]), 0)
        for inset in theirs.insets:
            cell, before = inset.cell and moved(inset.cell), inset.before + len(self.blocks)
            own.insets.append(inset._replace(offset=offset, before=before, cell=cell))
        own.signs |= {number + len(self.blocks): signs for number, signs in theirs.signs.items()}
        own.shapes |= {moved(cell): shape for cell, shape in theirs.shapes.items()}
        self.blocks += (block._replace(cell=block.cell and moved(block.cell)) for block in blocks)
        self._table_count += inner._table_count

    def add_inset(self, kind: Unprose, written: str, offset: int) -> None:
        """Note something between blocks that readers see, and that is not prose."""
        cell = self._tables[-1].cell if self._tables else None
        place = len(self.blocks), len(self._lists), self._item, cell
        self.appearance.insets.append(Inset(kind, written, offset, *place))

    def add_sign(self, kind: Unprose, text: str) -> None:
        """Note something that readers see at this place in a line, and that no check should."""
        self._signs.append((self._length, StandIn(kind, text)))

    def open_style(self, style: Style, start: int) -> None:
        """One that is never closed has no effect."""
        self._open_styles.setdefault(style, []).append(start)

    def close_style(self, style: Style, end: int) -> None:
        """End the innermost span in that style."""
        if starts := self._open_styles.get(style):
            self.appearance.styles.append(Styled(style, starts.pop(), end))

    def close_element(self, end: int) -> None:
        """Note that the closing markup of emphasis, a link or the like stops at `end`."""
        self.depth -= 1
        if self._pieces and not self.is_rigid:
            self.element_ends[self._pieces[-1].source_end] = end

    def open_list(self, kind: Literal["bullet", "number"], first: int = 1, like: str = "") -> None:
        """Start a list, inside any that is open. It may count `like` "a" or "I"."""
        self._lists.append(Item(kind, first - 1))
        self._counts_like[len(self._lists)] = like

    def count_down(self, first: int | None) -> None:
        """The list just opened runs backwards: from `first`, or else down to 1."""
        self._countdowns[len(self._lists)] = _Countdown(first, [])

    def start_item(self, own_number: int | None = None) -> None:
        """The next block starts an item."""
        kind, number = self._lists.pop() if self._lists else Item("bullet", 0)
        self._item = Item(kind, number + 1 if own_number is None else own_number)
        self._lists.append(self._item)
        like = kind == "number" and self._counts_like.get(len(self._lists))
        self.marker = f"{numeral(self._item.number, like)}." if like else ""
        if countdown := self._countdowns.get(len(self._lists)):
            countdown.items.append(len(self.blocks))

    def place_in_list(self, depth: int, item: Item | None) -> None:
        """For a format whose paragraphs each state their own place. Depth 0 is outside any list."""
        self._lists, self._item = [item] * depth if item else [], item

    def close_list(self) -> None:
        """End the innermost list."""
        first, items = self._countdowns.pop(len(self._lists), _Countdown(None, []))
        for done, at in enumerate(items):
            number = numeral((first or len(items)) - done, self._counts_like[len(self._lists)])
            for block in self.blocks[at : at + 1]:
                self.appearance.markers[block.pieces[0].source_start] = f"{number}."
        self._item, self.marker = None, ""
        del self._lists[-1:]

    def open_table(self) -> None:
        """Start a table, inside any that is open."""
        if self._tables and (outer := self._tables[-1].cell):
            self.appearance.outer_cells[self._table_count] = outer
        self._tables.append(_Table(self._table_count))
        self._table_count += 1

    def start_row(self) -> None:
        """Outside a table this does nothing, as in a browser."""
        for table in self._tables[-1:]:
            table.row, table.next_column, table.cell = table.row + 1, 0, None

    def start_cell(self, columns: int = 1, rows: int = 1, *, is_header: bool = False) -> None:
        """The blocks that follow are in the row's next free column."""
        for table in self._tables[-1:]:
            row, column = max(table.row, 0), table.next_column
            while table.taken_until.get(column, 0) > row:
                column += 1
            table.row, table.next_column = row, column + min(columns, _WIDEST_SPAN)
            table.cell = Cell(table.number, row, column)
            if is_header or columns > 1 or rows > 1:
                shape = CellShape(min(columns, _WIDEST_SPAN), rows, is_header)
                self.appearance.shapes[table.cell] = shape
            if rows > 1 and column < _WIDEST_SPAN:
                table.taken_until |= dict.fromkeys(range(column, table.next_column), row + rows)

    def merge_upwards(self) -> None:
        """The cell just started is only the lower part of the one above it."""
        shapes = self.appearance.shapes
        for table in self._tables[-1:]:
            if (cell := table.cell) and cell.row:
                above = cell._replace(row=cell.row - 1)
                top = table.tops[cell] = table.tops.get(above, above)
                shapes[top] = shapes.get(top, CellShape())._replace(rows=cell.row - top.row + 1)
                shapes.pop(cell, None)

    def close_table(self) -> None:
        """End the innermost table."""
        del self._tables[-1:]

    def end_block(self) -> None:
        """Close the current block, if it holds anything."""
        if self._texts and not (text := "".join(self._texts)).isspace():
            level, item = self.heading_level, self._item
            cell = self._tables[-1].cell if self._tables else None
            role: Role = "cell" if cell else "item" if item else "text"
            self.blocks.append(
                Block(
                    text,
                    role if level is None else "heading",
                    self._pieces,
                    level or 0,
                    len(self._lists),
                    item,
                    cell,
                    tuple(self._struck),
                )
            )
            if self._signs:
                self.appearance.signs[len(self.blocks) - 1] = self._signs
            if self.marker:
                self.appearance.markers[self._pieces[0].source_start] = self.marker
            self._item, self.marker = None, ""
        elif self._struck:
            self.add_inset("struck", "".join(each.text for each in self._struck), self._struck_at)
        self._texts, self._pieces, self._struck, self._length = [], [], [], 0
        self._signs, self.heading_level, self.depth = [], None, 0
        self.quoted = self.raised = self._is_deleted = False

    def _add(self, text: str, start: int, end: int) -> None:
        if not text:
            return
        if self.is_struck or self._is_deleted:
            self._struck.append(Change(self._length, self._length, text))
            self._struck_at = start
            return
        if self.raised:
            # A raised letter is no part of the word before it.
            if text[0].isalpha():
                self._add(GAP, start, start)
            text = text.translate(RAISED)
        is_locked = self.locked or self.is_rigid
        state = self.depth, is_locked, self.quoted, self.raised, self.language, self.link
        self._texts.append(text)
        self._pieces.append(Piece(self._length, len(text), start, end, *state))
        self._length += len(text)
