"""A term that may be marked."""

from typing import Literal, NamedTuple

from plainword.vocabulary.abbreviations import LongForm
from plainword.vocabulary.lexicon import Entry


class Term(NamedTuple):
    """The words of a block from `first` to before `stop`."""

    first: int
    stop: int
    name: str
    """The same for all its spellings and inflections."""
    level: int
    entry: Entry | None = None
    senses: tuple[Entry, ...] = ()
    """With no `entry`: those that it may have, likeliest first."""
    kind: Literal["word", "drug", "abbreviation"] = "word"
    parts: tuple["Term", ...] = ()
    """The hard terms inside a phrase."""
    readings: tuple[LongForm, ...] = ()
    """What an abbreviation may stand for here, likeliest first."""

    def in_sense(self, entry: Entry) -> "Term":
        """Once one of its senses is chosen."""
        return self._replace(entry=entry, senses=())
