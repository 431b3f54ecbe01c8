"""`complex-word`: a word or phrase that many readers will not know."""

from collections.abc import Iterator

from plainword.checking.marks import TermMark
from plainword.checking.rule import Draft, Rule
from plainword.checking.survey import Sighting, Survey
from plainword.settings import LEVELS, Settings

CODE = "complex-word"


class _Mark(TermMark):
    __slots__ = ()
    code = CODE

    @property
    def message(self) -> str:
        advice, sighting = self.advice, self.sighting
        kept = sighting.analysis.messages
        term, place = sighting.term, advice.survey.place_of_explanation(self.term)
        key = (term.first, term.entry and term.entry.sense, not term.entry, advice.dialect, place)
        if (message := kept.get(key)) is None:
            message = f'"{self.quote}" may be hard for readers. {self._remedy()}'
            # Whether a swap can be offered depends on the markup, which the block's text lacks.
            if not advice.has_swap(sighting):
                kept[key] = message
        return message

    @property
    def explanation(self) -> str | None:
        return self.advice.meaning(self.sighting.term)

    def _remedy(self) -> str:
        term = self.sighting.term
        if place := self.advice.survey.place_of_explanation(term.name):
            return f"Explain it here, where readers first meet it, and not only {place}."
        if swap := self.advice.best_swap(self.sighting):
            if swap.source == "thesaurus":
                return f'If it means "{swap.text}" here, say that.'
            return f'Try "{swap.text}"{", which is a little wider" * swap.wider}.'
        if sum(bool(entry.sense) for entry in term.senses) > 1:
            return "It has more than one sense: say which you mean."
        if term.entry:
            return f'It means "{self.explanation or term.entry.plain[0].text}".'
        if term.kind == "drug":
            return "It is the name of a drug: say what the drug is for."
        return "Use plainer words, or explain it."


def _check(draft: Draft) -> Iterator[TermMark]:
    """One for each use that is `marked`."""
    advice, settings, path = draft.advice, draft.settings, draft.path
    seen = advice.survey.met_earlier(*_reach(settings))
    for sighting in marked(advice.survey, settings):
        yield _Mark(sighting, advice, path, sighting.term.name not in seen)
        seen.add(sighting.term.name)


def marked(survey: Survey, settings: Settings) -> Iterator[Sighting]:
    """Every use of a hard term that is not allowed, explained in time or switched off."""
    return survey.unexplained(*_reach(settings))


def _reach(settings: Settings) -> tuple[int, tuple[str, ...]]:
    """The level, and the kinds of term."""
    return LEVELS.index(settings.level), ("word", "drug") if settings.mark_drug_names else ("word",)


RULE = Rule(CODE, "A word or phrase that many readers will not know.", "advice", _check)
