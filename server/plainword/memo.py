"""Remember what a function of one word gave."""

from collections.abc import Callable, Hashable
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

# More than the distinct words of a thousand pages.
_MOST_KEPT = 1 << 16
GAPS_KEPT = 512
"""Few gaps between words are common, and one can be a whole paragraph in another script."""


def memoized(function: Callable[[Key], Value], most: int = _MOST_KEPT) -> Callable[[Key], Value]:
    """A hit is one look-up in a dict: half the time and memory that `lru_cache` takes."""
    return _Memo(function, most).__getitem__


def keep_at_most(most: int) -> None:
    """Lower the size of every memo, for a process that runs for weeks."""
    _Memo.ceiling = most


class _Memo(dict[Key, Value]):
    __slots__ = ("_function", "_most")
    ceiling = _MOST_KEPT

    def __init__(self, function: Callable[[Key], Value], most: int) -> None:
        self._function = function
        self._most = most

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._most or len(self) >= self.ceiling:
            self.clear()
        value = self[key] = self._function(key)
        return value
