"""One record for each word. `scripts/build/word_records.py` builds them ahead of time."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from plainword.memo import memoized
from plainword.storage.table import Table
from plainword.vocabulary.keys import as_spoken, fold
from plainword.vocabulary.kinds import DRUG, DRUG_ENDINGS, PHRASE_START
from plainword.vocabulary.spelling import american_guesses
from plainword.vocabulary.syllables import estimated_syllables

WORD_CLASSES = {"n": "noun", "v": "verb", "j": "adjective", "r": "adverb", "f": "function"}
"""By their letters in `Word.classes`. A `function` word is one such as "the" or "if"."""

_SHORTEST_PLURAL = 4


@dataclass(slots=True, eq=False)
class Word:
    """What is known of a word out of context. The examples are for "Tumours"."""

    written: str
    key: str
    """ "tumours"."""
    spelling: str
    """The American one: "tumors"."""
    base: str
    """The form that an American dictionary lists: "tumor"."""
    word_class: str | None
    """The usual one: `noun`."""
    classes: str
    """A letter for each that it can be in, the usual one first. `-` if that is not known."""
    kind: int
    """The flags in `kinds.py`; 0 if nothing is known of it."""
    followers: frozenset[str]
    """The base form of the second word of each listed medical phrase that starts with it."""
    dialect: int
    """1 if only British English has it, and -1 if only American English does."""
    syllables: int


class Stored(NamedTuple):
    """A word's row in the table. What is None, or 0 syllables, is worked out from its letters."""

    classes: str = ""
    base: str | None = None
    spelling: str | None = None
    """These two are empty where they are the key itself."""
    kind: int | None = None
    dialect: int = 0
    syllables: int = 0


_UNLISTED = Stored()
_NONE: frozenset[str] = frozenset()


class WordRecords:
    """A word that the table lacks gets a record all the same."""

    def __init__(self, table: Table[Stored], followers: Table[str]) -> None:
        self._followers: Callable[[str], frozenset[str]] = memoized(
            lambda base: frozenset((followers.fetch(base) or "").split())
        )
        self._fetch = table.fetch
        self.of_key = memoized(self._of_key)
        self.of_written = memoized(self._of_written)

    def _of_written(self, written: str) -> Word:
        word = self.of_key(fold(written))
        if written == word.key:
            return word
        # "Doesn't" has the key "not", but two syllables.
        spoken = written.lower() != word.key and self._fetch(as_spoken(written))
        return Word(
            written, word.key, word.spelling, word.base, word.word_class, word.classes, word.kind,
            word.followers, word.dialect, spoken[-1] if spoken else word.syllables,
        )  # fmt: skip

    def _of_key(self, key: str) -> Word:
        classes, base, spelling, kind, dialect, syllables = self._fetch(key) or _UNLISTED
        if base is None:
            base = self._base(key)
        if spelling is None:
            same = (g for g in american_guesses(key) if self._base(g) == (base or key))
            spelling = next(same, "")
        if kind is None:
            kind = self._kind(key, base or key)
        followers = self._followers(base or key) if kind & PHRASE_START else _NONE
        return Word(
            key, key, spelling or key, base or key, WORD_CLASSES.get(classes[:1]), classes,
            kind & ~PHRASE_START, followers, dialect,
            syllables or estimated_syllables(key),
        )  # fmt: skip

    def _base(self, key: str) -> str:
        """That of its American spelling, if a dictionary has that; else its regular singular."""
        for spelling in (key, *american_guesses(key)):
            if (row := self._fetch(spelling)) and row[0]:
                return row[1] or spelling
        if len(key) < _SHORTEST_PLURAL or key[-1] != "s" or key.endswith(("ss", "us", "is")):
            return key
        if key.endswith("ies"):
            return key[:-3] + "y"
        return key[:-2] if key.endswith(("sses", "shes", "ches", "xes")) else key[:-1]

    def _kind(self, key: str, base: str) -> int:
        starts_phrase = self._stored_kind(base) & PHRASE_START if base != key else 0
        for guess in american_guesses(key):
            if kind := self._stored_kind(guess) & ~PHRASE_START:
                return kind | starts_phrase
        return DRUG * key.endswith(DRUG_ENDINGS) | starts_phrase

    def _stored_kind(self, key: str) -> int:
        return (self._fetch(key) or _UNLISTED)[3] or 0
