"""The functions that other programs call. `plainword` exports them."""

import os
from pathlib import Path

from plainword.checking.findings import Finding, Suggestion
from plainword.checking.lookup import sighting_at
from plainword.comparison.methods import Method
from plainword.comparison.results import Comparison
from plainword.detection.difficulty import difficulty as difficulty_of
from plainword.errors import PlainwordError
from plainword.formats.parsing import FormatName
from plainword.project.discovery import Discovery
from plainword.project.models import checker_for, shipped_vocabulary
from plainword.project.reading import format_of, read_text
from plainword.project.references import reference_reader
from plainword.settings import Settings

_DEFAULTS = Settings()


def check(
    text: str, language: FormatName = "markdown", *, settings: Settings | None = None
) -> list[Finding]:
    """The findings in `text`, in order. No settings file, dictionary or reference is read."""
    _require_text(text)
    return checker_for(settings or _DEFAULTS).check(text, language)


def check_file(path: str | os.PathLike[str], *, settings: Settings | None = None) -> list[Finding]:
    """The findings in a file, under its project's settings and dictionary, and its reference.

    `settings` takes the place of the settings file, as `--config` does.
    """
    file = Path(path)
    text = read_text(file)
    checker = checker_for(Discovery(settings).settings_for(file))
    return checker.check(text, format_of(file), os.fspath(path), reference_reader(file))


def difficulty(term: str, *, settings: Settings | None = None) -> float:
    """From 0 for plain to 1 for hard. A phrase is somewhat harder than its hardest word."""
    checker = checker_for(settings or _DEFAULTS)
    return difficulty_of(term, checker.judge, checker.detector)


def suggest(
    text: str,
    start: int,
    end: int,
    language: FormatName = "markdown",
    *,
    settings: Settings | None = None,
) -> list[Suggestion]:
    """Candidates for the word or phrase in `text[start:end]`, marked or not, best first.

    Unlike a finding's, they are not all safe as edits: see each one's `source` and `confidence`.
    """
    _require_text(text)
    if not 0 <= start <= end <= len(text):
        raise PlainwordError(f"{start} to {end} is not a span of a text of {len(text)} characters")
    survey, advice = checker_for(settings or _DEFAULTS).survey(text, language)
    sighting = sighting_at(survey, start, end)
    return advice.candidates(sighting) if sighting else []


def compare(  # noqa: PLR0913
    rewrite: str,
    reference: str,
    language: FormatName = "markdown",
    *,
    method: str = Method.name,
    measure: str = Method.measure,
    normalisation: str = Method.normalisation,
    settings: Settings | None = None,
) -> Comparison:
    """How close a rewrite is to its reference, from 0 to 4, and what differs.

    `method` is `alignment` or `opi`; `measure` and `normalisation` are the variants of `opi`.
    """
    # A check needs none of this, and numpy is slow to import.
    from plainword.comparison.passage import read_passage  # noqa: PLC0415
    from plainword.project.indexes import comparer_for  # noqa: PLC0415

    for text in (rewrite, reference):
        _require_text(text, "read the file first")
    chosen = Method(method, measure, normalisation)
    passages = (
        read_passage(rewrite, language, shipped_vocabulary(), "rewrite"),
        read_passage(reference, language, shipped_vocabulary(), "reference"),
    )
    return comparer_for(settings or _DEFAULTS).compare(*passages, chosen)


def _require_text(text: object, remedy: str = "for a file use check_file") -> None:
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}; {remedy}")
