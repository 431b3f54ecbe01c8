"""How often each term is used."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from plainword.checking.allowing import ABOUT_A_TERM
from plainword.checking.marks import Mark, own_name


class Tally(NamedTuple):
    """Field names are those of the JSON output. A rule that is about no term has an empty one."""

    code: str
    term: str
    uses: int
    pages: int
    explanation: str | None
    """None if it is not the same for every use."""


Named = tuple[str, Tally]
"""A tally, after the name that its term has in every spelling."""


def tallies_of(findings: Iterable[Mark]) -> list[Named]:
    """Those of one page."""
    names: dict[str, str] = {}

    def named(mark: Mark) -> Named:
        term = mark.term if mark.code in ABOUT_A_TERM else ""
        if term not in names:
            names[term] = term and own_name(mark)
        return term, Tally(mark.code, names[term], 1, 1, mark.explanation)

    return [(term, tally._replace(pages=1)) for term, tally in _sums(map(named, findings))]


def ranked(pages: Iterable[Iterable[Named]]) -> list[Tally]:
    """The sums, the most used first. A term is spelled as on the first page that has it."""
    sums = (tally for _, tally in _sums(chain.from_iterable(pages)))
    return sorted(sums, key=lambda t: (-t.uses, -t.pages, t.term.lower(), t.code))


def _sums(tallies: Iterable[Named]) -> list[Named]:
    sums: dict[tuple[str, str], Tally] = {}
    for term, tally in tallies:
        code, _, uses, count, explanation = tally
        if old := sums.get((code, term)):
            agreed = explanation if explanation == old.explanation else None
            sums[code, term] = Tally(code, old.term, old.uses + uses, old.pages + count, agreed)
        else:
            sums[code, term] = tally
    return [(term, tally) for (_, term), tally in sums.items()]
