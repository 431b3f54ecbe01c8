"""The built lexicon: terms in all their forms, with plain words and explanations."""

from collections.abc import Collection
from typing import Any, Literal, NamedTuple

from plainword.memo import memoized
from plainword.storage.table import Table

JARGON_CUE = "@jargon"
"""The cue that holds when the sentence has some other hard medical word."""

Register = Literal["medical", "general", "house"]
"""Official and academic words are `general`; those of a team's glossary are `house`."""


Place = Literal["", "before", "behind", "around", "after be"]
"""Where plain words stand against their noun or object, if that matters: "kidney" goes before it,
"under the skin" behind it, and "make worse" around it. A verb `behind` takes no object."""


class Plain(NamedTuple):
    """Plain words, inflected to match one form of a term."""

    text: str
    use: str = ""
    """`count` or `mass` for a singular noun, `past` or `participle` for a verb whose two differ."""
    dialect: str = ""
    """`us` or `uk`, if only one of them uses these words."""
    place: Place = ""
    is_wider: bool = False
    """Whether they say a little less than the term: "swelling" for "edema"."""


class Entry(NamedTuple):
    """One sense of a term, in one of its forms."""

    term: str
    pos: str
    mode: str
    plain: tuple[Plain, ...]
    explanation: str
    cues: tuple[str, ...]
    unless: tuple[str, ...]
    register: Register
    gloss: str | None
    """What goes in brackets after this form: None for the explanation, and empty for nothing."""
    sense: str
    """A label that tells it from the term's other senses."""

    @property
    def bracketed(self) -> str:
        """What can follow this form in brackets, if anything can."""
        return self.explanation if self.gloss is None else self.gloss

    @property
    def meanings(self) -> tuple[str, ...]:
        """Each way in which the entry says what its term is: the explanation, then the swaps."""
        return (self.explanation, *(plain.text for plain in self.plain))


class Form(NamedTuple):
    """What the lexicon holds for some words."""

    entries: tuple[Entry, ...]
    followers: Collection[str]
    """The next word of each longer term that starts with them."""


class Lexicon:
    """Forms, keyed by their words' keys joined with spaces."""

    def __init__(self, table: Table[Any]) -> None:
        self._table = table
        self.get = memoized(self._get)
        """The form under a key, if it is a term or the start of one."""

    def _get(self, key: str) -> Form | None:
        if (stored := self._table.fetch(key)) is None:
            return None
        entries, followers = stored
        return Form(tuple(map(_entry, entries)), frozenset(followers))


def _entry(stored: Any) -> Entry:
    entry = Entry(*stored)
    return entry._replace(plain=tuple(Plain(*plain) for plain in entry.plain))
