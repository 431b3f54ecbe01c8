"""What a reader sees of a document besides the words of its blocks. No check depends on it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from plainword.text.blocks import Cell, Item

Unprose = Literal[
    "", "address", "code", "formula", "markup", "picture", "embedded", "control", "symbol",
    "note", "box", "sign",
] | Literal[
    "struck", "rule", "fields", "furniture", "margins", "page", "scan", "garbled", "part",
]  # fmt: skip
"""The kinds of thing that are not prose. The first group can also stand inside a line."""

Style = Literal["bold", "italic", "lowered", "quote", "formula", "hidden"]


class StandIn(NamedTuple):
    """What to show in place of something that is not prose. With no kind, readers see nothing."""

    kind: Unprose
    text: str = ""


class Inset(NamedTuple):
    """Something that stands between blocks, such as a block of code or a scanned page."""

    kind: Unprose
    """Empty if only its markup tells; see `Format.stand_in`."""
    written: str
    offset: int
    before: int
    """The number of the block that follows it."""
    list_depth: int = 0
    item: Item | None = None
    cell: Cell | None = None


class Styled(NamedTuple):
    """A span of the source that is set in another way."""

    style: Style
    start: int
    end: int


class CellShape(NamedTuple):
    """How far a cell reaches, and whether it is a title."""

    columns: int = 1
    rows: int = 1
    is_header: bool = False


@dataclass
class Appearance:
    """A format's reader fills it in."""

    insets: list[Inset] = field(default_factory=list)
    signs: dict[int, list[tuple[int, StandIn]]] = field(default_factory=dict)
    """By a block's number, what stands at an offset of its text but is not in it: a note's mark."""
    styles: list[Styled] = field(default_factory=list)
    markers: dict[int, str] = field(default_factory=dict)
    """By where a block starts, a number that is not simply its item's: "b)", "iv." or "2.1"."""
    shapes: dict[Cell, CellShape] = field(default_factory=dict)
    outer_cells: dict[int, Cell] = field(default_factory=dict)
    """For a table inside another, the cell that holds it."""
    has_tracked_changes: bool = False
    """They are read as if they were all accepted."""
