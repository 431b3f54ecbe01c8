"""Listed abbreviations and their readings."""

from typing import NamedTuple

from plainword.memo import memoized
from plainword.storage.table import Table

QUIET_KINDS = ("known", "unit")
SHORTHAND_KINDS = ("shorthand", "shorthand-word")
KINDS = (*QUIET_KINDS, *SHORTHAND_KINDS, "clinical")


class Abbreviation(NamedTuple):
    """One row of `models/lists/abbreviations.tsv`."""

    written: str
    kind: str
    readings: tuple[str, ...]
    cues: tuple[tuple[str, ...], ...]
    """Those of each reading. It has none if the writer must always choose."""


class LongForm(NamedTuple):
    """One reading of an abbreviation."""

    text: str
    cues: tuple[str, ...] = ()


class Abbreviations:
    """Listed under their lower case, since "Ms" and "MS" are different ones."""

    def __init__(self, table: Table[tuple[Abbreviation, ...]]) -> None:
        self._table = table
        self.get = memoized(self._get)
        """The one written just so; else the singular of a plural; else one in another case."""

    def _get(self, written: str) -> Abbreviation | None:
        listed = self._spelled(written)
        if not listed and not written.endswith("s"):
            return None
        exact = (entry for entry in listed if entry.written == written)
        singular = written.removesuffix("s")
        plural_of = (entry for entry in self._spelled(singular) if entry.written == singular)
        return next(exact, None) or next(plural_of, None) or next(iter(listed), None)

    def _spelled(self, written: str) -> list[Abbreviation]:
        return [Abbreviation(*entry) for entry in self._table.fetch(written.lower()) or ()]
