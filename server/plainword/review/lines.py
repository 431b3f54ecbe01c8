"""The lines that a reviewer ticks: each of the page's, and each that only a source has."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from plainword.comparison.results import Difference, Excerpt, Line
from plainword.review.units import TextUnit, TextUnits

if TYPE_CHECKING:
    from plainword.review.collation import Collation

Standing = Literal["differs", "check", "accepted", "uncompared", "left-out", "linked", "alone"]
"""The gravest first. A line is `alone` if its page names no source."""

STANDINGS: tuple[Standing, ...] = (
    "differs", "check", "accepted", "uncompared", "left-out", "linked", "alone",
)  # fmt: skip

_NOTHING_FOUND = "Nothing was found."


class SourceUnit(NamedTuple):
    """A unit of the source with that number."""

    source: int
    unit: TextUnit


@dataclass(eq=False)
class ReviewLine:
    """With no `unit`, it is a sentence of a source that the page lacks, wholly or in part."""

    unit: TextUnit | None
    standing: Standing
    sources: list[SourceUnit] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    nearest: list[TextUnit] = field(default_factory=list)
    """With no `unit`: the page's lines that say some of it."""

    @property
    def id(self) -> str:
        """Unique in its page."""
        if self.unit:
            return f"l{self.unit.number}"
        return f"s{self.sources[-1].source}-{self.sources[-1].unit.number}"


def lines_alone(page: TextUnits, *, names_a_source: bool) -> list[ReviewLine]:
    """For a page that was not compared."""
    return [ReviewLine(unit, "uncompared" if names_a_source else "alone") for unit in page.all]


def lines_beside(page: TextUnits, collation: "Collation") -> list[ReviewLine]:
    """The page's in order, and then the sources'. Every unit of every text is in one of them."""
    return _Aligner(page, collation).lines()


class _Aligner:
    def __init__(self, page: TextUnits, collation: "Collation") -> None:
        self._page, self._collation = page, collation
        self._own: dict[TextUnit, ReviewLine] = {}
        self._lacking: dict[SourceUnit, ReviewLine] = {}
        serious = {found for found in collation.comparison.differences if found.serious}
        self._accepted = {found.message for found in collation.accepted}
        self._open = {found.message for found in serious - collation.accepted}

    def lines(self) -> list[ReviewLine]:
        comparison = self._collation.comparison
        for line in comparison.lines:
            self._take(line)
        for line in comparison.lines:
            self._take_lead(line)
        for difference in comparison.differences:
            homes = self._homes(difference)
            # "The page adds 5 sentences" tells nothing more of one that has its own reason.
            is_a_summary = len(homes) > 1 and not difference.serious
            for home in (home for home in homes if not (is_a_summary and home.reasons)):
                self._note(difference, home)
        own = [self._own.get(unit) or _uncompared(unit) for unit in self._page.all]
        _pair_titles(own)
        self._add_the_rest(own)
        order = sorted(self._lacking, key=lambda each: (each.source, each.unit.number))
        return own + [self._lacking[each] for each in order]

    def _in_sources(self, excerpt: Excerpt) -> list[SourceUnit]:
        source = getattr(excerpt, "source", 0)
        units = self._collation.units[source].between(excerpt.start, excerpt.end)
        return [SourceUnit(source, unit) for unit in units]

    def _sources_of(self, line: Line) -> Iterator[SourceUnit]:
        """An item's excerpt can start at the words that lead in to its list."""
        for excerpt in line.reference:
            units = self._in_sources(excerpt)
            yield from units[:1] + units[-1:]

    def _line_of(self, unit: TextUnit) -> ReviewLine:
        return self._own.setdefault(unit, ReviewLine(unit, "linked"))

    def _lack_of(self, unit: SourceUnit) -> ReviewLine:
        return self._lacking.setdefault(unit, ReviewLine(None, "left-out", [unit]))

    def _take(self, line: Line) -> None:
        sources = list(self._sources_of(line))
        if line.rewrite:
            units = self._page.between(line.rewrite.start, line.rewrite.end)
            homes = list(map(self._line_of, units[-1:]))
        else:
            homes = list(map(self._lack_of, sources[-1:]))
        is_accepted = (
            line.status == "differs"
            and any(message in line.reason for message in self._accepted)
            and not any(message in line.reason for message in self._open)
        )
        for home in homes:
            home.sources = list(dict.fromkeys(home.sources + sources if home.unit else sources))
            _worsen(home, "accepted" if is_accepted else line.status)
            if line.reason not in (_NOTHING_FOUND, *home.reasons):
                home.reasons.append(line.reason)

    def _take_lead(self, line: Line) -> None:
        """A lead, such as "Call 999 if you:", is compared as the start of each item."""
        units = self._page.between(line.rewrite.start, line.rewrite.end) if line.rewrite else []
        if units and units[0] not in self._own:
            lead = self._line_of(units[0])
            leads = (SourceUnit(n, unit.lead or unit) for n, unit in self._sources_of(line))
            lead.sources = list(dict.fromkeys(leads))
            lead.reasons.append("It was compared as the start of each item in its list.")
            _worsen(lead, "linked" if lead.sources else "check")

    def _homes(self, difference: Difference) -> list[ReviewLine]:
        """What is missing or added can run over several sentences."""
        lacking, own = difference.reference, difference.rewrite
        if lacking and (difference.kind == "omission" or not own):
            return list(map(self._lack_of, self._in_sources(lacking)))
        units = self._page.between(own.start, own.end) if own else []
        return list(map(self._line_of, units if difference.kind == "addition" else units[-1:]))

    def _note(self, difference: Difference, line: ReviewLine) -> None:
        line.differences.append(difference)
        if not any(difference.message in reason for reason in line.reasons):
            line.reasons.append(difference.message)
        if not difference.serious:
            return
        accepted = self._collation.accepted
        is_settled = all(found in accepted for found in line.differences if found.serious)
        line.standing = "accepted" if is_settled else "differs"
        if line.unit and difference.reference:
            line.sources += (
                each for each in self._in_sources(difference.reference)[-1:]
                if each not in line.sources
            )  # fmt: skip

    def _add_the_rest(self, own: list[ReviewLine]) -> None:
        """Such as code, which is not compared. She must see all that a source says."""
        beside: defaultdict[SourceUnit, list[TextUnit]] = defaultdict(list)
        for line in own:
            for source in line.sources:
                beside[source] += [line.unit] if line.unit else []
        shown = {*beside, *(each for line in self._lacking.values() for each in line.sources)}
        shown |= {SourceUnit(each.source, each.unit.lead) for each in shown if each.unit.lead}
        for lacking, line in self._lacking.items():
            line.nearest = beside.get(lacking, [])
        for number, units in enumerate(self._collation.units):
            for each in (SourceUnit(number, unit) for unit in units.all):
                if each not in shown:
                    reason = "No line of the page was set beside this."
                    self._lacking[each] = ReviewLine(None, "uncompared", [each], [reason])


def _uncompared(unit: TextUnit) -> ReviewLine:
    return ReviewLine(unit, "uncompared", reasons=["plainword did not compare this line."])


def _pair_titles(own: list[ReviewLine]) -> None:
    """A table's titles hold its units, so they go beside those of the table that its rows match."""
    for line in own:
        titles = own[line.unit.lead.number] if line.unit and line.unit.lead else None
        if titles and titles.standing == "uncompared" and not titles.sources:
            leads = (SourceUnit(n, unit.lead) for n, unit in line.sources if unit.lead)
            titles.sources = list(leads)[:1]


def _worsen(line: ReviewLine, standing: Standing) -> None:
    line.standing = min(line.standing, standing, key=STANDINGS.index)
