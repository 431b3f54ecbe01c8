"""Words, and the key under which each is looked up."""

import re
import unicodedata
from functools import cached_property, lru_cache
from itertools import accumulate

from plainword.text.addresses import hide_addresses

# Latin letters only: we know nothing of words in other scripts.
_CHARACTER = "[0-9A-Za-zÀ-ÖØ-öø-ɏḀ-ỿﬀ-ﬆ]"
_ACCENTS = "\u0300-\u036f"
_INVISIBLE = "\u00ad\u200b-\u200d\u2060\ufeff"
_APOSTROPHES = "'’ʼ´"
_WORD = re.compile(
    rf"({_CHARACTER}++(?:[{_ACCENTS}]++{_CHARACTER}*+"
    rf"|(?:[{_APOSTROPHES}]|\u00ad\n\s*+|[{_INVISIBLE}]++){_CHARACTER}++)*+)"
)
_CLITIC = re.compile(rf"[{_APOSTROPHES}](?:s|d|m|ll|re|ve)\Z", re.IGNORECASE)
_NEGATION = re.compile(rf"n[{_APOSTROPHES}]t\Z", re.IGNORECASE)
_NOT_KEPT = re.compile(rf"[{_ACCENTS}{_INVISIBLE}{_APOSTROPHES}\s]")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "ı": "i"})
_HYPHEN = re.compile(r"[-‐‑](?:\n\s*+)?")
_INVISIBLES = re.compile(rf"\u00ad\n\s*+|[{_INVISIBLE}]")


class Words:
    """The words of a text. A hyphen parts words; addresses and file names hold none."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._parts: list[str] = _WORD.split(hide_addresses(text))
        self.written = self._parts[1::2]
        """Each word as it is written."""
        self.gaps = self._parts[::2]
        """What stands before each word, and last what follows the last word."""

    def __len__(self) -> int:
        return len(self.written)

    @cached_property
    def keys(self) -> list[str]:
        """The `fold` of each word."""
        return list(map(fold, self.written))

    @cached_property
    def _ends(self) -> list[int]:
        return list(accumulate(map(len, self._parts)))

    def span(self, first: int, stop: int) -> tuple[int, int]:
        """Where the words from `first` to before `stop` stand, less a final possessive."""
        clitic = _CLITIC.search(self.written[stop - 1])
        return self._ends[2 * first], self._ends[2 * stop - 1] - (len(clitic[0]) if clitic else 0)

    def hyphenated(self, index: int) -> bool:
        """Whether a hyphen ties the word at `index` to the one before it."""
        return 0 < index < len(self.written) and _HYPHEN.fullmatch(self.gaps[index]) is not None

    def spaced(self, index: int) -> bool:
        """Whether only white space parts the word at `index` from the one before it."""
        return 0 < index < len(self.written) and self.gaps[index].isspace()

    def joined(self, index: int) -> bool:
        """Whether the word at `index` can go on a phrase that the word before it is in."""
        return self.spaced(index) or self.hyphenated(index)


@lru_cache(maxsize=1 << 16)
def fold(word: str) -> str:
    """A word's key: lower case, with no accent, ligature, soft hyphen, possessive or "'ll"."""
    if word.isascii() and word.isalnum():
        return word.lower()
    if _NEGATION.search(word):
        return "not"
    bare = _NOT_KEPT.sub("", _CLITIC.sub("", word))
    return _NOT_KEPT.sub("", unicodedata.normalize("NFKD", bare)).casefold().translate(_LIGATURES)


def is_word(text: str) -> bool:
    """Whether `text` is exactly one word."""
    return _WORD.fullmatch(text) is not None


def readable(text: str) -> str:
    """A stretch of prose on one line, without its invisible characters."""
    return " ".join(_INVISIBLES.sub("", text).split())
