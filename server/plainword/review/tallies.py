"""How often each term is used."""

from collections.abc import Iterable
from typing import NamedTuple

from plainword.checking.allowing import ABOUT_A_TERM
from plainword.checking.marks import Mark


class Tally(NamedTuple):
    """Field names are those of the JSON output. A rule that is about no term has an empty one."""

    code: str
    term: str
    uses: int
    pages: int
    explanation: str | None
    """None if it is not the same for every use."""


def tallies_of(findings: Iterable[Mark]) -> list[Tally]:
    """Those of one page."""
    tallies = (
        Tally(f.code, f.term if f.code in ABOUT_A_TERM else "", 1, 1, f.explanation)
        for f in findings
    )
    return [tally._replace(pages=1) for tally in ranked([tallies])]


def ranked(pages: Iterable[Iterable[Tally]]) -> list[Tally]:
    """The sums, the most used first."""
    sums: dict[tuple[str, str], Tally] = {}
    for tallies in pages:
        for tally in tallies:
            code, term, uses, count, explanation = tally
            if old := sums.get((code, term)):
                agreed = explanation if explanation == old.explanation else None
                sums[code, term] = Tally(code, term, old.uses + uses, old.pages + count, agreed)
            else:
                sums[code, term] = tally
    return sorted(sums.values(), key=lambda t: (-t.uses, -t.pages, t.term.lower(), t.code))
