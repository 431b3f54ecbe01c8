"""The bagged classifier as it is stored: how well known each word is, and voting thresholds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import BinaryIO, Literal, get_args

from plainword.storage import envelope
from plainword.storage.table import Table

_KIND = "model"
_VERSION = 1

Holds = Literal["estimates", "family counts", "word counts"]


@dataclass(frozen=True, eq=False)
class Model:
    """Each threshold calls a word complex if its value is below it; the majority decides."""

    holds: Holds
    """What the values are. Only word counts keep a word's inflections and spellings apart."""
    table: Table[tuple[int, ...]]
    """A word's value, then its count in each of `corpora`."""
    highest: int
    corpora: Sequence[tuple[str, int]]
    """How a writer would name each corpus, and its size in words."""
    thresholds: Mapping[str, Sequence[float]]
    """For each level. A model with one level has only `standard`."""
    name: str = "model"
    """What messages call its file."""

    @classmethod
    def read(cls, file: BinaryIO, name: str) -> "Model":
        """Open a model file."""
        content = envelope.unpack(file, name, _KIND, _VERSION)
        with envelope.naming_damage(name, _KIND):
            model = cls(**{**content, "table": Table(content["table"]), "name": name})
            if not model._is_sound():
                raise ValueError(name)
        return model

    def row(self, key: str) -> tuple[int, ...] | None:
        """What the table holds for a word. Rows are unpacked on demand, and so checked here."""
        try:
            row = self.table.fetch(key)
            if row is None or (
                len(row) == 1 + len(self.corpora)
                and type(row) is tuple
                and all(map(_is_count, row))
            ):
                return row
        except envelope.SIGNS_OF_DAMAGE:
            pass
        raise envelope.damaged(self.name, _KIND)

    def to_bytes(self) -> bytes:
        """The model as it is stored."""
        stored = {field: value for field, value in vars(self).items() if field != "name"}
        return envelope.pack(_KIND, _VERSION, {**stored, "table": self.table.buckets})

    def votes(self, value: float, level: str) -> tuple[int, int]:
        """How many thresholds call a value complex, and how many there are."""
        thresholds = self.thresholds.get(level) or self.thresholds["standard"]
        return sum(value < threshold for threshold in thresholds), len(thresholds)

    def _is_sound(self) -> bool:
        """A right checksum shows only that the file is as it was written."""
        sizes = [self.highest, *(size for _, size in self.corpora)]
        votes = [self.thresholds["standard"], *self.thresholds.values()]
        return (
            self.holds in get_args(Holds)
            and isinstance(self.table.buckets, list)
            and len(self.table.buckets) > 0
            and all(_is_count(size) and size for size in sizes)
            and all(isinstance(name, str) for name, _ in self.corpora)
            and all(each and all(isinstance(t, int | float) for t in each) for each in votes)
        )


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0
