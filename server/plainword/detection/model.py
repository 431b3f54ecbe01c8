"""The bagged classifier as it is stored: how well known each word is, and voting thresholds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from plainword.errors import PlainwordError
from plainword.storage import envelope
from plainword.storage.table import Table

_KIND = "model"
_VERSION = 1


@dataclass(frozen=True, eq=False)
class Model:
    """Each threshold calls a word complex if its value is below it; the majority decides."""

    holds: Literal["estimates", "family counts", "word counts"]
    """What the values are. Only word counts keep a word's inflections and spellings apart."""
    table: Table[tuple[int, ...]]
    """A word's value, then its count in each of `corpora`."""
    highest: int
    corpora: Sequence[tuple[str, int]]
    """How a writer would name each corpus, and its size in words."""
    thresholds: Mapping[str, Sequence[float]]
    """For each level. A model with one level has only `standard`."""

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "Model":
        """Open a model file."""
        content = envelope.unpack(data, name, _KIND, _VERSION)
        try:
            return cls(**{**content, "table": Table(content["table"])})
        except (KeyError, TypeError) as error:
            raise PlainwordError(f"{name}: not a whole plainword model") from error

    def to_bytes(self) -> bytes:
        """The model as it is stored."""
        return envelope.pack(_KIND, _VERSION, {**vars(self), "table": self.table.buckets})

    def votes(self, value: float, level: str) -> tuple[int, int]:
        """How many thresholds call a value complex, and how many there are."""
        thresholds = self.thresholds.get(level) or self.thresholds["standard"]
        return sum(value < threshold for threshold in thresholds), len(thresholds)
