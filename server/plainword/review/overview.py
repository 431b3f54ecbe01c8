"""A set of pages, worst first."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from plainword.review.figures import Figures
from plainword.review.record import RecordedPage
from plainword.review.tallies import Named, Tally, ranked

_BANDS = (0, 1, 2, 3, 5, 10)


class Sheet(NamedTuple):
    """A page's part of the HTML report, and what the list of pages says of it."""

    html: str
    record: RecordedPage
    to_tick: int
    standings: Counter[str]
    """How many of its lines differ from their source, are to check, and so on."""
    source: str
    """`none`, `compared` or `failed`."""
    is_partly_checked: bool
    unsafe_doses: int
    meanings: list[tuple[str, str]]
    """Of each marked term, in each of its senses."""
    due: int | None = None
    """How many lines are due again since a copy was signed, if one was."""


class PageRow(NamedTuple):
    """All that is kept of a page once it is reviewed."""

    figures: Figures
    tallies: list[Named]
    rules_not_run: frozenset[str] = frozenset()
    """Of those that its figures count."""
    sheet: Sheet | None = None


class Overview(NamedTuple):
    """The pages, their terms, and why any other page could not be read."""

    pages: list[PageRow]
    terms: list[Tally]
    faults: list[str]

    @classmethod
    def of(cls, rows: Iterable[PageRow], faults: list[str]) -> "Overview":
        """A risk to meaning is worse than any share of complex words."""
        pages = sorted(rows, key=lambda row: (-row.figures.risks, -row.figures.complex_share))
        return cls(pages, [t for t in ranked(row.tallies for row in pages) if t.term], faults)

    @property
    def has_scores(self) -> bool:
        """Whether any page was compared with a reference."""
        return any(row.figures.reference_score is not None for row in self.pages)

    def most_used(self, count: int) -> list[tuple[Tally, list[str]]]:
        """Some terms, each with every meaning that it has on these pages."""
        meanings: dict[str, dict[str, None]] = {tally.term: {} for tally in self.terms[:count]}
        for sheet in (row.sheet for row in self.pages if row.sheet):
            for term, meaning in sheet.meanings:
                meanings.get(term, {})[meaning] = None
        return [(tally, list(meanings[tally.term])) for tally in self.terms[:count]]

    def histogram(self) -> list[tuple[str, int]]:
        """Each band of the share of complex words, and how many pages with words are in it."""
        shares = (row.figures.complex_share for row in self.pages if row.figures.words)
        counts = Counter(max(low for low in _BANDS if low <= share) for share in shares)
        ends = (*(f"to under {high}%" for high in _BANDS[1:]), "% or more")
        labels = (
            f"{low}{' ' * end[0].isalpha()}{end}" for low, end in zip(_BANDS, ends, strict=True)
        )
        return list(zip(labels, (counts[low] for low in _BANDS), strict=True))
