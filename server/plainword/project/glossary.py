"""Load the glossary that the settings name, once for each version of it."""

import os
import warnings
from functools import lru_cache, partial
from pathlib import Path

from plainword.errors import PlainwordError, PlainwordWarning
from plainword.project.reading import read_text, revision_of
from plainword.vocabulary.lexicon import Lexicon
from plainword.vocabulary.tables import Vocabulary

_BACKWARDS = (
    'its "plain words" look harder than its terms; if the columns are the other way round, '
    'head them "plain words" and "term"'
)
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


def load_glossary(file: str | os.PathLike[str], vocabulary: Vocabulary) -> Lexicon:
    """The glossary's terms in all their forms."""
    path = Path(file)
    if path.suffix.lower() in _WORKBOOKS:
        raise PlainwordError(f"{path}: this is a workbook; save the glossary's sheet as CSV")
    glossary = _compile(path, vocabulary, revision_of(path, "the glossary setting names it"))
    if isinstance(glossary, str):
        raise PlainwordError(glossary)
    return glossary


@lru_cache(maxsize=8)
def _compile(path: Path, vocabulary: Vocabulary, _revision: object) -> Lexicon | str:
    """A fault is kept too, since the server asks again at every keystroke."""
    from plainword.training.glossary_builder import are_one_term, build_glossary, looks_backwards  # noqa: PLC0415 - seldom needed
    from plainword.training.glossary_source import read_glossary  # noqa: PLC0415

    text = read_text(path)
    try:
        entries = read_glossary(text, str(path), partial(are_one_term, vocabulary))
        if looks_backwards(entries, vocabulary):
            warnings.warn(f"{path}: {_BACKWARDS}", PlainwordWarning, stacklevel=2)
        return build_glossary(entries, vocabulary)
    except PlainwordError as error:
        return str(error)
