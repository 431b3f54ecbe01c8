"""The bagged frequency classifier: a table of how well known words are, and voting thresholds."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from plainword.errors import PlainwordError
from plainword.storage import envelope
from plainword.storage.table import Table

_KIND = "model"
_VERSION = 1


@dataclass(frozen=True, eq=False)
class Model:
    """Each threshold calls a word complex if its value is below it; the majority decides."""

    table: Table[int]
    highest: int
    thresholds: Mapping[str, Sequence[float]]
    """For each level. A model with one level has only `standard`."""
    votes_alone: bool
    """Whether only the vote decides what is marked, and the lexicon merely supplies help."""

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

    def value(self, key: str) -> int:
        """How well known a word is. Single letters, numbers and codes are not judged."""
        if len(key) < len("an") or not (key.isalpha() and key.isascii()):
            return self.highest
        return self.table.get(key) or 0

    def is_complex(self, key: str, level: str) -> bool:
        """The majority's verdict; a tie means not complex."""
        thresholds = self.thresholds.get(level) or self.thresholds["standard"]
        value = self.value(key)
        return 2 * sum(value < threshold for threshold in thresholds) > len(thresholds)

    def difficulty(self, key: str) -> float:
        """From 0 for the best known word to 1 for one that the table lacks."""
        return 1 - math.log1p(self.value(key)) / math.log1p(self.highest)
