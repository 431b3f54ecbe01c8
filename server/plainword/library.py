"""The functions that other programs call. `plainword` exports them."""

import os
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast

from plainword.checking.advice import Advice
from plainword.checking.checker import Checker
from plainword.checking.findings import Finding, Suggestion
from plainword.checking.lookup import sighting_at
from plainword.checking.marks import finding_of
from plainword.comparison.methods import Method
from plainword.comparison.results import Comparison
from plainword.detection.difficulty import difficulty as difficulty_of
from plainword.errors import PlainwordError, PlainwordWarning
from plainword.formats.parsing import FormatName
from plainword.project.discovery import Discovery
from plainword.project.fragments import survey_page
from plainword.project.models import checker_for, shipped_vocabulary
from plainword.project.reading import format_of
from plainword.project.references import reference_reader
from plainword.project.sources import read_source
from plainword.settings import Settings

Text = str | os.PathLike[str]

_DEFAULTS = Settings()


def check(
    text: str, language: FormatName = "markdown", *, settings: Settings | None = None
) -> list[Finding]:
    """The findings in `text`, in order. No settings file, dictionary or reference is read."""
    _require_text(text)
    checker = checker_for(settings or _DEFAULTS)
    return _findings(checker, checker.survey(text, language)[1])


def check_file(path: str | os.PathLike[str], *, settings: Settings | None = None) -> list[Finding]:
    """The findings in a file, under its project's settings and dictionary, and its reference.

    `settings` takes the place of the settings file, as `--config` does.
    """
    file = Path(path)
    text = read_source(file)
    checker = checker_for(Discovery(settings).settings_for(file))
    _, advice = survey_page(checker, text, format_of(file), file)
    return _findings(checker, advice, os.fspath(path))


def _findings(checker: Checker, advice: Advice, path: str | None = None) -> list[Finding]:
    if advice.survey.foreign:
        what = "it" if advice.survey.is_foreign else "part of it"
        cause = f"{what} is not in English, and was not checked"
        warnings.warn(f"{path or 'the text'}: {cause}", PlainwordWarning, stacklevel=3)
    read_reference = None if path is None else reference_reader(Path(path))
    return list(map(finding_of, checker.marks(advice, path, read_reference)))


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
    rewrite: Text,
    reference: Text | Sequence[Text],
    language: FormatName = "markdown",
    *,
    method: str = Method.name,
    measure: str = Method.measure,
    normalisation: str = Method.normalisation,
    settings: Settings | None = None,
    deep: bool | None = None,
) -> Comparison:
    """How close a rewrite is to its reference, from 0 to 4, and what differs.

    `method` is `alignment` or `opi`; `measure` and `normalisation` are the variants of `opi`.
    `reference` may be a list of several sources. `deep` overrules the setting of that name.
    A `Path` in place of a text is read as its extension says, and may be a Word file or a PDF.
    """
    # A check needs none of this, and numpy is slow to import.
    from plainword.comparison.passage import read_passage  # noqa: PLC0415
    from plainword.project.indexes import comparer_for  # noqa: PLC0415

    sources = list(reference) if isinstance(reference, list | tuple) else [cast("Text", reference)]
    if not sources:
        raise PlainwordError("there is no reference; give at least one")
    chosen, vocabulary = Method(method, measure, normalisation), shipped_vocabulary()
    settings = settings or _DEFAULTS
    passage, *references = (
        read_passage(*_source(text, language), vocabulary, name, article=settings.html_article)
        for text, name in ((rewrite, "rewrite"), *((source, "reference") for source in sources))
    )
    comparer = comparer_for(settings if deep is None else replace(settings, deep=deep))
    return comparer.compare(passage, references, chosen)


def _source(text: Text, language: FormatName) -> tuple[str, FormatName]:
    if isinstance(text, os.PathLike):
        return read_source(Path(text)), format_of(Path(text))
    _require_text(text, "for a file give its Path")
    return text, language


def _require_text(text: object, remedy: str = "for a file use check_file") -> None:
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}; {remedy}")
