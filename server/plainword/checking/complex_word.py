"""`complex-word`: a word or phrase that many readers will not know."""

from collections.abc import Iterator, Sequence

from plainword.checking.findings import Edit, Finding, Suggestion
from plainword.checking.survey import Sighting, Survey
from plainword.detection.terms import Term
from plainword.settings import LEVELS, Settings
from plainword.text.rewriting import source_changes

CODE = "complex-word"


def findings(survey: Survey, settings: Settings, path: str | None) -> Iterator[Finding]:
    """Every use of a hard term that is not allowed, explained in time or switched off."""
    kinds = ("word", "drug") if settings.mark_drug_names else ("word",)
    seen: set[str] = set()
    for sighting in survey.unexplained(LEVELS.index(settings.level)):
        term = sighting.term
        if term.kind not in kinds:
            continue
        span = survey.span(sighting.block, *sighting.analysis.words.span(term.first, term.stop))
        suggestions = tuple(_suggestions(survey, sighting))
        advice = _advice(term, suggestions, survey.line_of_explanation(term.name))
        yield Finding(
            path=path,
            code=CODE,
            text=span.text,
            term=term.name,
            first_use=term.name not in seen,
            message=f'"{span.quote}" may be hard for readers. {advice}',
            start=span.start,
            end=span.end,
            explanation=_explanation(term),
            suggestions=suggestions,
        )
        seen.add(term.name)


def _suggestions(survey: Survey, sighting: Sighting) -> Iterator[Suggestion]:
    lines = survey.document.lines
    # New words in a heading would change its anchor.
    if sighting.block.role == "heading" and survey.document.links_to(sighting.analysis.words):
        return
    for replacement in sighting.analysis.replacements.get(sighting.term.first, ()):
        if changes := source_changes(lines.unified, sighting.block, replacement.changes):
            edits = tuple(
                Edit(lines.position(start), lines.position(end), new) for start, end, new in changes
            )
            yield Suggestion("replace", replacement.text, "lexicon", 1.0, edits)


def _explanation(term: Term) -> str | None:
    if term.entry:
        return term.entry.explanation
    # A phrase may mean more than its parts, so each is named beside its own meaning.
    return "; ".join(f"{p.name}: {p.entry.explanation}" for p in term.parts if p.entry) or None


def _advice(term: Term, suggestions: Sequence[Suggestion], explained_on: int | None) -> str:
    if explained_on:
        return f"Explain it here, where readers first meet it, and not only on line {explained_on}."
    if suggestions:
        return f'Try "{suggestions[0].text}".'
    if term.entry:
        return f'It means "{term.entry.explanation}".'
    if term.kind == "drug":
        return "It is the name of a drug: say what the drug is for."
    return "Use plainer words, or explain it."
