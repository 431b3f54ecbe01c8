"""How words relate: WordNet's senses, everyday equivalents, contrasts and the names of drugs."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from plainword.storage.table import Table


class Sense(NamedTuple):
    """One of WordNet's meanings. Others are named by their keys."""

    wider: tuple[str, ...]
    similar: tuple[str, ...]
    defining: str
    """The stems of its definition's words, in alphabetical order."""


class Relations:
    """A phrase is keyed by its words' stems, and a drug by its words' keys, joined with spaces."""

    def __init__(self, tables: Mapping[str, Table[Any]]) -> None:
        self._senses = tables["senses"]
        self.senses_of: Table[tuple[str, ...]] = tables["senses-of"]
        """For a base form, and for each of its word classes, its senses with the usual one first."""
        self.antonyms: Table[tuple[str, ...]] = tables["antonyms"]
        """From a stem to stems."""
        self.equivalents: Table[tuple[int, ...]] = tables["equivalents"]
        """The groups that a phrase is in. Empty for the mere start of one."""
        self.contrasts: Table[tuple[int, ...]] = tables["contrasts"]
        """The pairs of opposites that a phrase, by its keys, is in; the sign gives its side."""
        self._ingredients: Table[tuple[str, ...]] = tables["ingredients"]
        self._drug_names: Table[str] = tables["drug-names"]

    def sense(self, key: str) -> Sense:
        """The sense that `senses_of` or another sense names."""
        return Sense(*self._senses.get(key) or ((), (), ""))

    def ingredients(self, name: str) -> tuple[str, ...] | None:
        """What is in a listed drug. Empty for the mere start of a name."""
        listed = self._ingredients.get(name)
        if listed or not (usual := self._drug_names.get(name)):
            return listed
        return self._ingredients.get(usual) or (usual,)
