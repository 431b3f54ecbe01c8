"""How words relate: WordNet's senses, everyday equivalents, contrasts and the names of drugs."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from plainword.storage.table import Table

SENSES_IN_A_ROW = 4

_KEPT = 1 << 13


class Sense(NamedTuple):
    """One of WordNet's meanings. Others are named by their numbers."""

    wider: tuple[int, ...]
    similar: tuple[int, ...]
    defining: str
    """The stems of its words and of its definition, in alphabetical order."""


class Relations:
    """In a written list, the mere start of a phrase has an empty value, and anything else None."""

    def __init__(self, tables: Mapping[str, Table[Any]]) -> None:
        self._tables = tables
        self._row = lru_cache(_KEPT)(lambda number: tables["senses"].fetch(str(number)))
        self.antonyms = lru_cache(_KEPT)(tables["antonyms"].get)
        """From a stem to stems."""
        self.equivalents = lru_cache(_KEPT)(tables["equivalents"].get)
        """From a phrase's stems to the groups that it is in."""
        self.contrasts = lru_cache(_KEPT)(tables["contrasts"].get)
        """From a phrase's keys to the pairs of opposites that it is in; the sign gives its side."""
        self.ingredients = lru_cache(_KEPT)(self._ingredients)
        """From the keys of a drug's name to what is in it."""

    def senses_of(self, name: str) -> tuple[tuple[int, ...], ...]:
        """For each word class of a base form or a phrase's stems, its senses, the usual first."""
        return self._tables["senses-of"].fetch(name) or ()

    def sense(self, number: int) -> Sense:
        """The sense that `senses_of` or another sense names."""
        row, place = divmod(number, SENSES_IN_A_ROW)
        return Sense(*(self._row(row) or ())[place])

    def _ingredients(self, name: str) -> tuple[str, ...] | None:
        listed: tuple[str, ...] | None = self._tables["ingredients"].get(name)
        if listed or not (usual := self._tables["drug-names"].get(name)):
            return listed
        return self._tables["ingredients"].get(usual) or (usual,)
