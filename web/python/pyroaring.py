"""Stands in for pyroaring, which has no wheel for Pyodide, as far as `comparison/` uses it."""

from array import array
from collections.abc import Sequence
from functools import reduce

import numpy as np
from numpy.typing import NDArray

_Numbers = NDArray[np.uint32]


class BitMap:
    """A set of numbers, kept as a sorted array."""

    def __init__(self, numbers: Sequence[int] | _Numbers = ()) -> None:
        rising = np.sort(np.asarray(numbers, np.uint32))
        self._numbers: _Numbers = rising[np.diff(rising, prepend=-1) > 0]

    def __len__(self) -> int:
        return len(self._numbers)

    def intersection(self, *others: "BitMap") -> "BitMap":
        """The numbers that are in all of them."""
        return BitMap(reduce(_shared, (other._numbers for other in others), self._numbers))

    def intersection_cardinality(self, other: "BitMap") -> int:
        """How many are in both."""
        return len(_shared(self._numbers, other._numbers))

    def intersect(self, other: "BitMap") -> bool:
        """Whether any is in both."""
        return self.intersection_cardinality(other) > 0

    def to_array(self) -> "array[int]":
        """In rising order."""
        return array("I", self._numbers.tobytes())


def _shared(one: _Numbers, other: _Numbers) -> _Numbers:
    few, many = (one, other) if len(one) <= len(other) else (other, one)
    shared: _Numbers = few[many.take(many.searchsorted(few), mode="clip") == few]
    return shared
