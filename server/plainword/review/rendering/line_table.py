"""The table of lines: each beside its source, with the words that differ marked."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from plainword.comparison.results import Excerpt
from plainword.review.changes import DueLine, PageChanges
from plainword.review.lines import STANDINGS, ReviewLine, SourceUnit
from plainword.review.page import Review
from plainword.review.recording import place_of
from plainword.review.rendering.typesetting import Highlight, Typesetter
from plainword.review.sight import Sight
from plainword.review.units import TextUnit

_ORDER = ("due", *STANDINGS)
_OUR_NAMES = {"reference": "source", "rewrite": "page"}
_THEIR_NAME = re.compile(r'"[^"]*+"|(?<=\b[Tt]he )(reference|rewrite)\b')
_SHARPLY_MARKED = ("differs", "accepted")


class SetUnit(NamedTuple):
    """A unit as HTML, with what it must be read after, and a link to its place."""

    html: str
    lead: str
    heading: str
    target: str
    place: str


class LineRow(NamedTuple):
    """A line that was removed since the signing has only `id` and `due`."""

    id: str
    order: int
    standing: str
    own: SetUnit | None = None
    sources: tuple[SetUnit, ...] = ()
    nearest: tuple[SetUnit, ...] = ()
    reasons: tuple[str, ...] = ()
    due: DueLine | None = None

    @property
    def group(self) -> str:
        """The heading that it stands under."""
        return "due" if self.due else self.standing


class LineTable:
    """`groups` has the rows, the gravest first. Every id starts with `anchor`."""

    def __init__(
        self, review: Review, anchor: str, warnings: list[Highlight], changes: PageChanges | None
    ) -> None:
        """`warnings` are those highlights of the text that she must also see as she ticks."""
        self._review, self._anchor = review, anchor
        self._due = {due.line.id: due for due in changes.due} if changes else {}
        own, theirs = _differing_words(review)
        own += (highlight._replace(id="") for highlight in warnings)
        self._page = Typesetter(review.units.sight, own)
        units = review.collation.units if review.collation else []
        self._sources = [Typesetter(u.sight, marks) for u, marks in zip(units, theirs, strict=True)]
        self.rows = [self._row(order, line) for order, line in enumerate(review.lines)]
        removed = (due for due in self._due.values() if due.cause == "removed")
        self.rows += (
            LineRow(due.line.id, order, "removed", due=due)
            for order, due in enumerate(removed, len(self.rows))
        )
        ranked = sorted(self.rows, key=lambda row: _ORDER.index(row.group))
        self.groups = [(name, list(rows)) for name, rows in groupby(ranked, lambda row: row.group)]

    def _row(self, order: int, line: ReviewLine) -> LineRow:
        is_sharp = line.standing in _SHARPLY_MARKED
        # The words that lead in to an item are shown above it.
        leads = {source.unit.lead for source in line.sources}
        sources = [source for source in line.sources if source.unit not in leads]
        return LineRow(
            line.id,
            order,
            line.standing,
            self._own(line.unit, is_sharp=is_sharp) if line.unit else None,
            tuple(self._source(source, is_sharp=is_sharp) for source in sources),
            tuple(self._own(unit, is_sharp=False) for unit in line.nearest),
            tuple(map(_in_our_words, line.reasons)),
            self._due.get(line.id),
        )

    def _own(self, unit: TextUnit, *, is_sharp: bool) -> SetUnit:
        # Lines that stay in their order need no context.
        is_ranked = bool(self._review.collation)
        return SetUnit(
            _html(self._page, unit, is_sharp=is_sharp),
            _html(self._page, unit.lead, is_sharp=is_sharp) if unit.lead and is_ranked else "",
            unit.heading * is_ranked,
            f"{self._anchor}-u{unit.number}",
            place_of(unit.start),
        )

    def _source(self, source: SourceUnit, *, is_sharp: bool) -> SetUnit:
        assert self._review.collation
        unit, typesetter = source.unit, self._sources[source.source]
        name = self._review.collation.sources[source.source].name if self._sources[1:] else ""
        return SetUnit(
            _html(typesetter, unit, is_sharp=is_sharp),
            _html(typesetter, unit.lead, is_sharp=is_sharp) if unit.lead else "",
            unit.heading,
            f"{self._anchor}-o{source.source}-{unit.number}",
            f"{name or 'source'}, {place_of(unit.start)}",
        )


def _in_our_words(reason: str) -> str:
    """The report says "source" and "page" throughout. What a reason quotes stays as it is."""
    return _THEIR_NAME.sub(lambda found: _OUR_NAMES.get(found[1], found[0]), reason)


def _html(typesetter: Typesetter, unit: TextUnit, *, is_sharp: bool) -> str:
    """A source's sentence can stand beside several lines, and differ from only one of them."""
    html = typesetter.unit(unit, lambda highlight: is_sharp or highlight.kind != "differs")
    blocks = typesetter.sight.document.blocks
    is_heading = any(blocks[part.block].heading_level for part in unit.parts)
    return f"<strong>{html}</strong>" if is_heading else html


def _differing_words(review: Review) -> tuple[list[Highlight], list[list[Highlight]]]:
    """Those of the page, and those of each source."""
    if not (collation := review.collation):
        return [], []
    own: list[Highlight] = []
    theirs: list[list[Highlight]] = [[] for _ in collation.units]

    def in_source(kind: str, excerpt: Excerpt) -> None:
        number = getattr(excerpt, "source", 0)
        theirs[number] += _on(collation.units[number].sight, kind, excerpt)

    for found in (found for found in collation.comparison.differences if found.serious):
        if found.reference and found.kind != "addition":
            in_source("differs", found.reference)
        if found.rewrite and found.kind != "omission":
            own += _on(review.units.sight, "differs", found.rewrite)
    for line in collation.comparison.lines:
        for words in line.unmatched if line.rewrite else ():
            own += _on(review.units.sight, "unmatched", words)
    for words in collation.unsaid:
        in_source("unmatched", words)
    return own, theirs


def _on(sight: Sight, kind: str, excerpt: Excerpt) -> Iterator[Highlight]:
    return (Highlight(kind, part) for part in sight.slices.between(excerpt.start, excerpt.end))
