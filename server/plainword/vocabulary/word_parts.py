"""The Greek and Latin parts that a medical word is made of."""

from collections.abc import Iterator
from typing import NamedTuple

from plainword.storage.table import Table

_LINKS = ("", "o", "i")
_MOST_ROOTS = 4
_LONGEST_WORD = 45
# They mean the same after any root, so they are a hint even where the root is unknown.
_TELLING_ENDINGS = ("ectomy", "stomy", "plasty", "scopy", "itis", "algia", "megaly", "penia")
_SHORTEST_UNKNOWN_ROOT = 4


class Part(NamedTuple):
    """A root such as "nephr-" or an ending such as "-itis". A grammatical one has no meaning."""

    written: str
    meaning: str


class WordParts:
    """Made from `models/lists/word-parts.tsv`."""

    def __init__(self, table: Table[str]) -> None:
        self._table = table

    def of(self, key: str) -> list[Part]:
        """A word's telling parts, if it splits wholly into listed ones and in one best way."""
        splits = list(self._splits(key, _MOST_ROOTS)) if len(key) <= _LONGEST_WORD else []
        fewest = min(map(len, splits), default=0)
        best = [
            [part for part in split if part.meaning] for split in splits if len(split) == fewest
        ]
        if len({tuple(part.meaning for part in split) for split in best}) == 1:
            return best[0]
        return [
            Part(f"-{ending}", meaning)
            for ending in _TELLING_ENDINGS
            if key[_SHORTEST_UNKNOWN_ROOT:].endswith(ending)
            and (meaning := self._table.get(f"-{ending}"))
        ]

    def _splits(self, rest: str, roots_left: int) -> Iterator[list[Part]]:
        for cut in range(2, len(rest)):
            root, tail = rest[:cut], rest[cut:]
            if (meaning := self._table.get(f"{root}-")) is None:
                continue
            # In "carditis" and "nephrostomy" a vowel is the link or the start of the ending.
            for following in (tail.removeprefix(link) for link in _LINKS if tail.startswith(link)):
                if (ending := self._table.get(f"-{following}")) is not None:
                    yield [Part(f"{root}-", meaning), Part(f"-{following}", ending)]
                for split in self._splits(following, roots_left - 1) if roots_left > 1 else ():
                    yield [Part(f"{root}-", meaning), *split]
