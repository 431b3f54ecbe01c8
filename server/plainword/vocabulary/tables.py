"""All the built tables about words, as one object."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from operator import attrgetter
from typing import Any

from plainword.memo import memoized
from plainword.storage.table import Table
from plainword.vocabulary.abbreviations import Abbreviations
from plainword.vocabulary.dialects import Dialects
from plainword.vocabulary.inflection import Inflector
from plainword.vocabulary.kinds import has_medical_letters
from plainword.vocabulary.lexicon import Lexicon
from plainword.vocabulary.relations import Relations
from plainword.vocabulary.thesaurus import Thesaurus
from plainword.vocabulary.word_parts import WordParts
from plainword.vocabulary.words import WordRecords

Tables = Mapping[str, Table[Any]]

_BASE = attrgetter("base")


class Vocabulary:
    """`tables_of` gives the tables of a built file: `lexicon`, `words` and so on."""

    def __init__(self, tables_of: Callable[[str], Tables]) -> None:
        self._tables_of = tables_of
        tables = {**tables_of("lexicon"), **tables_of("words")}
        self.lexicon = Lexicon(tables["terms"])
        self.abbreviations = Abbreviations(tables["abbreviations"])
        self.cue_groups: Table[tuple[str, ...]] = tables["cue-groups"]
        """The groups of cues that a word is in, such as `@heart`."""
        self.poles: Table[tuple[int, ...]] = tables["poles"]
        """For a word such as "high", the pairs of opposites it is in; the sign gives its side."""
        self.ends_a_pole = tables["pole-ends"].get
        """Whether a word is the last of any of those, as "much" is of "too much"."""
        records = WordRecords(tables["words"], tables["followers"])
        self.word = records.of_key
        """The record under a key."""
        self.written_word = records.of_written
        """The record for a word as it is written."""
        self.phrase_kind: Callable[[str], int | None] = tables["phrases"].get
        """The flags of a medical phrase, or of its first words, by their base forms."""
        self.inflector = Inflector(tables["inflections"])
        self.dialects = Dialects(tables["wordings"])
        self.word_parts = WordParts(tables["word-parts"])
        self.looks_medical = memoized(partial(has_medical_letters, tables["letter-groups"]))
        self.meanings: Table[str] = tables["meanings"]
        """For a term, the words that dictionaries define it with, in alphabetical order."""
        self._written = tables
        self._name_of = memoized(self._name_of_phrase)

    @cached_property
    def relations(self) -> Relations:
        """Opened when a comparison first needs it."""
        return Relations({**self._written, **self._tables_of("relations")})

    @cached_property
    def thesaurus(self) -> Thesaurus:
        """Opened when first needed, which for many documents is never."""
        return Thesaurus(self._tables_of("thesaurus"))

    @cached_property
    def tagging_weights(self) -> Table[dict[str, int]]:
        """For each of the tagger's features, its weight for each tag."""
        return self._tables_of("tagger")["weights"]

    def bases(self, keys: Iterable[str]) -> list[str]:
        """The base form of each."""
        return list(map(_BASE, map(self.word, keys)))

    def name_of(self, keys: list[str]) -> str:
        """What the term with these words is called, whatever its spelling or inflection."""
        return self._name_of(tuple(keys))

    def _name_of_phrase(self, keys: tuple[str, ...]) -> str:
        form = self.lexicon.get(" ".join(keys)) or self.lexicon.get("".join(keys))
        if form and form.entries:
            return form.entries[0].term
        *first, last = map(self.word, keys)
        return " ".join([*(word.spelling for word in first), last.base])
