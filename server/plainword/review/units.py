"""Cut all that a reader sees into what a reviewer ticks: sentences, rows of tables, and insets."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from plainword.language.sentences import offset_of_sentence
from plainword.language.words import Words
from plainword.review.sight import Sight, in_words
from plainword.review.spans import BlockSlice
from plainword.text.appearance import Inset, StandIn
from plainword.text.lines import Position

# These frame the page's own text, and are not part of it.
_FRAMING = ("rule", "fields", "furniture", "margins", "page", "part", "note")
_LONGEST_CONTEXT = 300
_MOST_MERGED = 20


@dataclass(eq=False)
class TextUnit:
    """A sentence has one part, a row one for each block in it, and an inset none."""

    number: int
    start: Position
    parts: list[BlockSlice] = field(default_factory=list)
    inset: tuple[Inset, StandIn] | None = None
    wording: str = ""
    heading: str = ""
    """The nearest above it."""
    lead: "TextUnit | None" = None
    """What it must be read after: "Do not:" for an item, or the titles for a row."""
    merged: list[BlockSlice] = field(default_factory=list)
    """For a row, the cells of earlier rows that reach down into it."""


class TextUnits:
    """Those of one document, in order. `words` has those of each block."""

    def __init__(self, sight: Sight, words: Sequence[Words]) -> None:
        self.sight = sight
        self.all: list[TextUnit] = []
        self.in_block: list[list[tuple[BlockSlice, TextUnit]]] = []
        self._heading = ""
        self._lead: TextUnit | None = None
        self._first_rows: dict[int, TextUnit] = {}
        self._rows: dict[tuple[int, int], tuple[TextUnit, int]] = {}
        self._tall_cells: dict[int, dict[int, tuple[int, BlockSlice]]] = {}
        for number, own in enumerate(words):
            self._add_insets(number)
            self.in_block.append([])
            if sight.document.blocks[number].cell:
                self._add_to_row(number)
            else:
                self._add_sentences(number, own)
        self._add_insets(len(words))

    def between(self, start: Position, end: Position) -> list[TextUnit]:
        """Those that a finding or an excerpt reaches into."""
        found: list[TextUnit] = []
        for part in self.sight.slices.between(start, end):
            own = self.in_block[part.block]
            first, last = (
                bisect_right(own, at, key=lambda pair: pair[0].start)
                for at in (part.start, part.end - 1)
            )
            found += (unit for _, unit in own[max(first - 1, 0) : last])
        return list(dict.fromkeys(found))

    def _new(self, offset: int) -> TextUnit:
        position = self.sight.document.lines.position(offset)
        self.all.append(TextUnit(len(self.all), position, heading=self._heading))
        return self.all[-1]

    def _add_insets(self, before: int) -> None:
        for inset, seen in self.sight.insets.get(before, ()):
            if seen.kind not in _FRAMING:
                unit = self._new(inset.offset)
                unit.inset, unit.wording = (inset, seen), " ".join(in_words(seen).split())

    def _add_sentences(self, number: int, words: Words) -> None:
        block = self.sight.document.blocks[number]
        typed_items = {entry.line for entry in words.entries if entry.is_item}
        for start, end in pairwise([*_starts(words), len(block.text)]):
            part = BlockSlice(number, start, end)
            if not (wording := self.sight.wording(part)):
                continue
            first = end - len(block.text[start:end].lstrip())
            unit = self._new(block.source_span(min(first, end - 1), end)[0])
            unit.parts, unit.wording = [part], wording
            self.in_block[-1].append((part, unit))
            if block.list_depth or start in typed_items:
                unit.lead = self._lead
            elif not typed_items or start < min(typed_items):
                is_lead = wording.endswith(":") and len(wording) <= _LONGEST_CONTEXT
                self._lead = unit if is_lead else None
        # The title is over everything, and so tells nothing of a place.
        is_title = block is self.sight.document.title and block.heading_level == 1
        if block.heading_level and not is_title:
            words_only = (
                f.text for f in self.sight.fragments(self.sight.whole(number)) if not f.kind
            )
            self._heading = " ".join("".join(words_only).split())[:_LONGEST_CONTEXT]

    def _add_to_row(self, number: int) -> None:
        block, part = self.sight.document.blocks[number], self.sight.whole(number)
        assert block.cell
        table, row, column = block.cell
        if not block.list_depth:
            self._lead = None
        if not (wording := self.sight.wording(part)):
            return
        unit, before = self._rows.get((table, row)) or (self._new(block.pieces[0].source_start), 0)
        self._rows[table, row] = unit, column
        tall = self._tall_cells.setdefault(table, {})
        if not unit.parts:
            unit.merged = [above for stop, above in tall.values() if stop > row]
        shape = self.sight.document.appearance.shapes.get(block.cell)
        if shape and shape.rows > 1 and column < _MOST_MERGED and len(wording) <= _LONGEST_CONTEXT:
            tall[column] = row + shape.rows, part
        # A bar for each column, so that a dose that moves to another is a change.
        unit.wording = f"{unit.wording} {'| ' * (column - before)}{wording}".lstrip()
        unit.parts.append(part)
        titles = self._first_rows.setdefault(table, unit)
        if titles is not unit and len(titles.wording) <= _LONGEST_CONTEXT:
            unit.lead = titles
        self.in_block[-1].append((part, unit))


def _starts(words: Words) -> Iterator[int]:
    """A typed "2." or dash goes with the sentence after it."""
    entries = words.entries
    markers = {at for entry in entries for at in range(entry.line + 1, entry.start + 1)}
    cuts = {offset_of_sentence(words, first) for first in words.sentences.starts[1:]} - markers
    yield (last := 0)
    for cut in sorted(cuts.union(entry.line for entry in entries)):
        if cut < len(words.text) and any(map(str.isalpha, words.text[last:cut])):
            yield (last := cut)
