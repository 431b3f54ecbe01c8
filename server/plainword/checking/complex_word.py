"""`complex-word`: a word or phrase that many readers will not know."""

from collections.abc import Iterator, Sequence

from plainword.checking.advice import Advice
from plainword.checking.findings import Finding, Suggestion
from plainword.checking.survey import Sighting, Survey
from plainword.detection.terms import Term
from plainword.settings import LEVELS, Settings

CODE = "complex-word"


def findings(
    survey: Survey, advice: Advice, settings: Settings, path: str | None
) -> Iterator[Finding]:
    """One for each use that is `marked`."""
    seen: set[str] = set()
    for sighting in marked(survey, settings):
        term = sighting.term
        span = survey.span(sighting.block, *sighting.analysis.words.span(term.first, term.stop))
        suggestions, meaning = advice.suggestions(sighting), advice.meaning(term)
        remedy = _remedy(term, suggestions, meaning, survey.line_of_explanation(term.name))
        yield Finding(
            path=path,
            code=CODE,
            text=span.text,
            term=term.name,
            first_use=term.name not in seen,
            message=f'"{span.quote}" may be hard for readers. {remedy}',
            start=span.start,
            end=span.end,
            explanation=meaning,
            suggestions=suggestions,
        )
        seen.add(term.name)


def marked(survey: Survey, settings: Settings) -> Iterator[Sighting]:
    """Every use of a hard term that is not allowed, explained in time or switched off."""
    kinds = ("word", "drug") if settings.mark_drug_names else ("word",)
    return (s for s in survey.unexplained(LEVELS.index(settings.level)) if s.term.kind in kinds)


def _remedy(
    term: Term, suggestions: Sequence[Suggestion], meaning: str | None, explained_on: int | None
) -> str:
    if explained_on:
        return f"Explain it here, where readers first meet it, and not only on line {explained_on}."
    if suggestions and suggestions[0].source == "thesaurus":
        return f'If it means "{suggestions[0].text}" here, say that.'
    if suggestions and suggestions[0].kind == "replace":
        return f'Try "{suggestions[0].text}".'
    if term.entry:
        return f'It means "{meaning or term.entry.plain[0].text}".'
    if term.kind == "drug":
        return "It is the name of a drug: say what the drug is for."
    return "Use plainer words, or explain it."
