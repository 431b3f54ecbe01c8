"""`unexplained-abbreviation`: one that the document never spells out."""

from collections.abc import Iterator

from plainword.checking.advice import Advice
from plainword.checking.findings import Finding
from plainword.checking.survey import Survey
from plainword.detection.abbreviations import ERROR_PRONE
from plainword.settings import LEVELS, Settings
from plainword.vocabulary.abbreviations import SHORTHAND_KINDS, Abbreviations

CODE = "unexplained-abbreviation"


def findings(
    survey: Survey, advice: Advice, settings: Settings, listed: Abbreviations, path: str | None
) -> Iterator[Finding]:
    """Every use. One with several readings has them listed, and gets no fix."""
    seen: set[str] = set()
    for sighting in survey.unexplained(LEVELS.index(settings.level)):
        term, words = sighting.term, sighting.analysis.words
        if term.kind != "abbreviation":
            continue
        start, end = words.span(term.first, term.stop)
        dotted = words.gaps[term.stop - 1] == "." and term.stop - term.first > 1
        span = survey.span(
            sighting.block, start, end + (dotted and words.text.startswith(".", end))
        )
        explanation, remedy = _help(term.name, listed)
        yield Finding(
            path=path,
            code=CODE,
            text=span.text,
            term=term.name,
            first_use=term.name not in seen,
            message=f'"{span.quote}" is never spelled out. {advice.localise(remedy, term)}',
            start=span.start,
            end=span.end,
            explanation=explanation and advice.localise(explanation, term),
            suggestions=advice.suggestions(sighting),
        )
        seen.add(term.name)


def _help(name: str, listed: Abbreviations) -> tuple[str | None, str]:
    if name in ERROR_PRONE:
        return ERROR_PRONE[name], f'In a dose it is easily misread: write "{ERROR_PRONE[name]}".'
    if not (entry := listed.get(name)) or not entry.readings:
        return None, "Give its long form where it first appears."
    readings = " or ".join(f'"{reading}"' for reading in entry.readings)
    remedy = "Write it in words" if entry.kind in SHORTHAND_KINDS else "Give its long form once"
    return " or ".join(entry.readings), f"{remedy}; it can stand for {readings}."
