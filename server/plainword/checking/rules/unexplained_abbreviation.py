"""`unexplained-abbreviation`: one that the document never spells out."""

from collections.abc import Iterator

from plainword.checking.marks import TermMark
from plainword.checking.rule import Draft, Rule
from plainword.detection.abbreviations import ERROR_PRONE
from plainword.detection.terms import Term
from plainword.settings import LEVELS
from plainword.vocabulary.abbreviations import SHORTHAND_KINDS, Abbreviations

CODE = "unexplained-abbreviation"


class _Mark(TermMark):
    __slots__ = ()
    code = CODE

    @property
    def message(self) -> str:
        _, remedy = _help(self.sighting.term, self.advice.vocabulary.abbreviations)
        localised = self.advice.localise(remedy, self.sighting.term)
        return f'"{self.quote}" is never spelled out. {localised}'

    @property
    def explanation(self) -> str | None:
        readings, _ = _help(self.sighting.term, self.advice.vocabulary.abbreviations)
        return readings and self.advice.localise(readings, self.sighting.term)

    @property
    def bounds(self) -> tuple[int, int]:
        return self.sighting.block.source_span(*self._extent())

    def _extent(self) -> tuple[int, int]:
        """With the last dot of "b.i.d."."""
        term, words = self.sighting.term, self.sighting.analysis.words
        start, end = words.span(term.first, term.stop)
        dotted = words.gaps[term.stop - 1] == "." and term.stop - term.first > 1
        return start, end + (dotted and words.text.startswith(".", end))


def _check(draft: Draft) -> Iterator[TermMark]:
    """Every use. One with several readings has them listed."""
    advice, settings, path = draft.advice, draft.settings, draft.path
    reach = LEVELS.index(settings.level), ("abbreviation",)
    seen = advice.survey.met_earlier(*reach)
    for sighting in advice.survey.unexplained(*reach):
        yield _Mark(sighting, advice, path, sighting.term.name not in seen)
        seen.add(sighting.term.name)


def _help(term: Term, listed: Abbreviations) -> tuple[str | None, str]:
    name, open_ = term.name, [reading.text for reading in term.readings]
    if name in ERROR_PRONE:
        return ERROR_PRONE[name], f'In a dose it is easily misread: write "{ERROR_PRONE[name]}".'
    if not (entry := listed.get(name)) or not entry.readings:
        return None, "Give its long form where it first appears."
    readings = " or ".join(f'"{reading}"' for reading in open_)
    remedy = "Write it in words" if entry.kind in SHORTHAND_KINDS else "Give its long form once"
    return " or ".join(open_), f"{remedy}; it can stand for {readings}."


RULE = Rule(CODE, "An abbreviation that the page never spells out.", "advice", _check)
