"""A term that may be marked."""

from typing import Literal, NamedTuple

from plainword.vocabulary.lexicon import Entry


class Term(NamedTuple):
    """The words of a block from `first` to before `stop`."""

    first: int
    stop: int
    name: str
    """The same for all its spellings and inflections."""
    level: int
    entry: Entry | None = None
    kind: Literal["word", "drug", "abbreviation"] = "word"
    parts: tuple["Term", ...] = ()
    """The hard terms inside a phrase."""
