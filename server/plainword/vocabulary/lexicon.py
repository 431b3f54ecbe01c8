"""The built lexicon: terms in all their forms, with plain words and explanations."""

from typing import Any, NamedTuple

from plainword.storage import envelope
from plainword.storage.table import Table

_KIND = "lexicon"
_VERSION = 1

JARGON_CUE = "@jargon"
"""The cue that holds when the sentence has some other hard medical word."""


class Plain(NamedTuple):
    """Plain words, inflected to match one form of a term."""

    text: str
    use: str
    """Where they fit: `count` or `mass` for a singular noun, `past` or `participle` for a verb
    whose two differ, `attributive` for only before a noun, else empty."""


class Entry(NamedTuple):
    """One sense of a term, in one of its forms."""

    term: str
    pos: str
    mode: str
    plain: tuple[Plain, ...]
    explanation: str
    cues: tuple[str, ...]
    unless: tuple[str, ...]


class Form(NamedTuple):
    """What the lexicon holds for some words."""

    entries: tuple[Entry, ...]
    continues: bool
    """Whether a longer term starts with them."""


class Lexicon:
    """Forms, keyed by their words' keys joined with spaces."""

    def __init__(self, table: Table[Any]) -> None:
        self._table = table

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "Lexicon":
        """Open a built lexicon."""
        return cls(Table(envelope.unpack(data, name, _KIND, _VERSION)["table"]))

    def to_bytes(self) -> bytes:
        """The lexicon as it is stored."""
        return envelope.pack(_KIND, _VERSION, {"table": self._table.buckets})

    def get(self, key: str) -> Form | None:
        """The form under `key`, if it is a term or the start of one."""
        if (stored := self._table.get(key)) is None:
            return None
        entries, continues = stored
        return Form(tuple(map(_entry, entries)), continues)


def _entry(stored: Any) -> Entry:
    entry = Entry(*stored)
    return entry._replace(plain=tuple(Plain(*plain) for plain in entry.plain))
