"""All the built tables about words, as one object."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from plainword.memo import memoized
from plainword.storage.table import Table
from plainword.vocabulary.abbreviations import Abbreviations
from plainword.vocabulary.dialects import Dialects
from plainword.vocabulary.forms import WordForms
from plainword.vocabulary.inflection import Inflector
from plainword.vocabulary.kinds import Kinds
from plainword.vocabulary.lexicon import Lexicon
from plainword.vocabulary.relations import Relations
from plainword.vocabulary.thesaurus import Thesaurus
from plainword.vocabulary.word_parts import WordParts

Tables = Mapping[str, Table[Any]]


class Vocabulary:
    """`tables_of` gives the tables of a built file: `lexicon`, `words` and so on."""

    def __init__(self, tables_of: Callable[[str], Tables]) -> None:
        self._tables_of = tables_of
        tables = {**tables_of("lexicon"), **tables_of("words")}
        self.lexicon = Lexicon(tables["terms"])
        self.abbreviations = Abbreviations(tables["abbreviations"])
        self.poles: Table[tuple[int, ...]] = tables["poles"]
        """For a word such as "high", the pairs of opposites it is in; the sign gives its side."""
        self.forms = WordForms(tables["forms"])
        self.inflector = Inflector(tables["inflections"])
        self.dialects = Dialects(tables["wordings"], tables["spelled-in"])
        self.word_parts = WordParts(tables["word-parts"])
        self.kinds = Kinds(tables["kinds"], tables["letter-groups"])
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

    def name_of(self, keys: list[str]) -> str:
        """What the term with these words is called, whatever its spelling or inflection."""
        return self._name_of(tuple(keys))

    def _name_of_phrase(self, keys: tuple[str, ...]) -> str:
        form = self.lexicon.get(" ".join(keys)) or self.lexicon.get("".join(keys))
        if form and form.entries:
            return form.entries[0].term
        return " ".join([*map(self.forms.spelling, keys[:-1]), self.forms.base(keys[-1])])
