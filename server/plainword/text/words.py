"""Words, and the key under which each is looked up."""

import re
import unicodedata
from array import array
from collections.abc import Callable, Iterator
from itertools import accumulate, compress, count

from plainword.memo import GAPS_KEPT, memoized
from plainword.text.addresses import hide_addresses
from plainword.text.sentences import Sentences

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
_NEGATION = re.compile(rf"(?:n[{_APOSTROPHES}]t|\Acannot)\Z", re.IGNORECASE)
_NOT_KEPT = re.compile(rf"[{_ACCENTS}{_INVISIBLE}{_APOSTROPHES}\s]")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "ı": "i"})
_HYPHEN = re.compile(r"[-‐‑](?:\n\s*+)?")
_INVISIBLES = re.compile(rf"\u00ad\n\s*+|[{_INVISIBLE}]")
_NONE: frozenset[int] = frozenset()


class Words:
    """The words of a text. A hyphen parts words; addresses and file names hold none."""

    def __init__(self, text: str) -> None:
        self.text = text
        parts: list[str] = _WORD.split(hide_addresses(text))
        self._ends = array("I", accumulate(map(len, parts)))
        # A long document keeps the words of all its blocks, and most are the same few.
        self.written = list(map(_shared, parts[1::2]))
        """Each word as it is written."""
        self.gaps = gaps = parts[::2]
        """What stands before each word, and last what follows the last word."""
        self.keys = list(map(fold, self.written))
        """The `fold` of each word."""
        tied = compress(range(1, len(self.written)), map(_is_hyphen, gaps[1:]))
        self.hyphens = frozenset(tied) if "-" in text or not text.isascii() else _NONE
        """The index of each word that a hyphen ties to the one before it."""
        self._sentences: Sentences | None = None

    def __len__(self) -> int:
        return len(self.written)

    @property
    def sentences(self) -> Sentences:
        """Where its sentences start."""
        if self._sentences is None:
            self._sentences = Sentences(self.written, self.gaps)
        return self._sentences

    def where(self, wanted: Callable[[str], object]) -> Iterator[int]:
        """The index of each word that is wanted. Every word is asked about, so memoize it."""
        return compress(count(), map(wanted, self.written))

    def is_capitalised(self, index: int) -> bool:
        """Whether the word at `index` starts with a capital."""
        return self.written[index][0].isupper()

    def span(self, first: int, stop: int) -> tuple[int, int]:
        """Where the words from `first` to before `stop` stand, less a final possessive."""
        return self._ends[2 * first], self._ends[2 * stop - 2] + len(stem(self.written[stop - 1]))

    def hyphenated(self, index: int) -> bool:
        """Whether a hyphen ties the word at `index` to the one before it."""
        return index in self.hyphens

    def spaced(self, index: int) -> bool:
        """Whether the word at `index` runs on from the one before, with only a space between."""
        if not 0 < index < len(self.written):
            return False
        gap = self.gaps[index]
        return gap == " " or (gap.isspace() and not self.starts_entry(index))

    def starts_entry(self, index: int) -> bool:
        """Whether a word has a capital and starts a line, as in a list with no bullets."""
        return "\n" in self.gaps[index] and self.written[index].istitle()

    def joined(self, index: int) -> bool:
        """Whether the word at `index` can go on a phrase that the word before it is in."""
        return (
            0 < index < len(self.written) and self.gaps[index].isspace()
        ) or index in self.hyphens


# Not `sys.intern`, whose strings Python 3.12 never frees.
_shared: Callable[[str], str] = memoized(str)
_is_hyphen = memoized(_HYPHEN.fullmatch, GAPS_KEPT)


@memoized
def fold(word: str) -> str:
    """A word's key: lower case, with no accent, ligature, soft hyphen, possessive or "'ll"."""
    # Corpora split these in two, so whole they would seem rare.
    if _NEGATION.search(word):
        return "not"
    if word.isascii() and word.isalnum():
        return word.lower()
    bare = _NOT_KEPT.sub("", _CLITIC.sub("", word))
    return _NOT_KEPT.sub("", unicodedata.normalize("NFKD", bare)).casefold().translate(_LIGATURES)


@memoized
def keys_in(text: str) -> list[str]:
    """The keys of a short text that comes up again and again, such as an explanation."""
    return Words(text).keys


def stem(word: str) -> str:
    """A word as it is written, less a possessive or a contraction such as "'ll"."""
    return word if word.isalnum() else _CLITIC.sub("", word)


def is_word(text: str) -> bool:
    """Whether `text` is exactly one word."""
    return _WORD.fullmatch(text) is not None


def readable(text: str) -> str:
    """A stretch of prose on one line, without its invisible characters."""
    return text if text.isalnum() else " ".join(_INVISIBLES.sub("", text).split())
