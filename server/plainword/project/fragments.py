"""Survey a page as its settings describe it: a data file by its fields, a fragment in its page."""

import os
import re
import warnings
from functools import lru_cache
from pathlib import Path

from plainword.checking.advice import Advice
from plainword.checking.analysis import Analysis
from plainword.checking.checker import Checker
from plainword.checking.survey import Survey
from plainword.errors import PlainwordError, PlainwordWarning
from plainword.formats.parsing import FormatName
from plainword.project.patterns import matches
from plainword.project.reading import DATA_OF_SUFFIX, format_of, revision_of
from plainword.project.sources import read_source
from plainword.project.walking import is_document, is_never_walked
from plainword.settings import Settings

_MOST_FRAGMENTS = 200
_LEADING = ("index", "_index", "readme", "main")


def survey_page(
    checker: Checker,
    source: str,
    format_name: FormatName,
    path: Path | None,
    kept: dict[str, Analysis] | None = None,
) -> tuple[Survey, Advice]:
    """As `Checker.survey`. The other fragments of its page are read from their files."""
    settings = checker.settings
    if path is None:
        return checker.survey(source, format_name, kept)
    survey, advice = checker.survey(source, _format_under(settings, path, format_name), kept)
    if fragments := fragments_with(path, settings):
        own = fragments.index(Path(os.path.abspath(path)))
        others = [
            [found for file in side if (found := _surveyed(checker, file))]
            for side in (fragments[:own], fragments[own + 1 :])
        ]
        survey.place_between(*others)
    return survey, advice


def fragments_with(path: Path, settings: Settings) -> list[Path]:
    """All the files of a fragment's page, in reading order. None for a page of its own."""
    own = Path(os.path.abspath(path))
    if not (
        settings.page_folders and _is_a_page(own.parent, settings) and os.path.isdir(own.parent)
    ):
        return []
    files = {
        file
        for file in own.parent.iterdir()
        if is_document(file, settings.formats)
        and not (is_never_walked(file.name) or matches(settings.exclude, file))
        and os.path.isfile(file)
    }
    if len(files) > _MOST_FRAGMENTS:
        raise PlainwordError(
            f"its folder has more than the limit of {_MOST_FRAGMENTS} fragments; "
            "let page-folders match the folder of one page, and not of many"
        )
    return sorted(files | {own}, key=_reading_order)


def _is_a_page(folder: Path, settings: Settings) -> bool:
    """`conditions/*/` also matches all below each folder, and each of those is a page too."""
    return matches(settings.page_folders, folder, is_folder=True)


def _reading_order(file: Path) -> tuple[bool, list[str | int]]:
    """The index first, and "2-causes" before "10-treatment"."""
    parts = re.split(r"(\d{1,9})", file.name.lower())
    numbered = [int(part) if at % 2 else part for at, part in enumerate(parts)]
    return file.stem.lower() not in _LEADING, numbered


def _format_under(settings: Settings, path: Path, usual: FormatName) -> FormatName:
    """With no fields named, a JSON or YAML file that is asked for by name is plain text."""
    data = DATA_OF_SUFFIX.get(path.suffix.lower())
    return data if data and (settings.fields or data in settings.formats) else usual


def _surveyed(checker: Checker, file: Path) -> Survey | None:
    """A fragment's own check reports what is wrong with it."""
    try:
        return _survey_of(checker, file, revision_of(file, ""))
    except PlainwordError:
        return None


@lru_cache(maxsize=_MOST_FRAGMENTS)
def _survey_of(checker: Checker, file: Path, _revision: object) -> Survey:
    with warnings.catch_warnings(action="ignore", category=PlainwordWarning):
        format_name = _format_under(checker.settings, file, format_of(file))
        return checker.survey(read_source(file), format_name)[0]
