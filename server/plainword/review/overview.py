"""A set of pages, worst first."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from plainword.review.figures import Figures
from plainword.review.tallies import Named, Tally, ranked

_BANDS = (0, 1, 2, 3, 5, 10)


class PageRow(NamedTuple):
    """All that is kept of a page once it is reviewed."""

    figures: Figures
    tallies: list[Named]
    html: str = ""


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

    def histogram(self) -> list[tuple[str, int]]:
        """Each band of the share of complex words, and how many pages are in it."""
        shares = (row.figures.complex_share for row in self.pages)
        counts = Counter(max(low for low in _BANDS if low <= share) for share in shares)
        ends = (*(f"to under {high}%" for high in _BANDS[1:]), "% or more")
        labels = (
            f"{low}{' ' * end[0].isalpha()}{end}" for low, end in zip(_BANDS, ends, strict=True)
        )
        return list(zip(labels, (counts[low] for low in _BANDS), strict=True))
