"""Words, and the key under which each is looked up."""

import re
import unicodedata
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import accumulate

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

    @cached_property
    def sentences(self) -> Sentences:
        """Where its sentences start."""
        return Sentences(self.written, self.gaps)

    def where(self, wanted: Callable[[str], bool]) -> list[int]:
        """The index of each word that is wanted. Each distinct word is asked about once."""
        chosen = set(filter(wanted, set(self.written)))
        return [at for at, word in enumerate(self.written) if word in chosen] if chosen else []

    def is_capitalised(self, index: int) -> bool:
        """Whether the word at `index` starts with a capital."""
        return self.written[index][0].isupper()

    def span(self, first: int, stop: int) -> tuple[int, int]:
        """Where the words from `first` to before `stop` stand, less a final possessive."""
        return self._ends[2 * first], self._ends[2 * stop - 2] + len(stem(self.written[stop - 1]))

    def hyphenated(self, index: int) -> bool:
        """Whether a hyphen ties the word at `index` to the one before it."""
        if not 0 < index < len(self.written) or self.gaps[index] == " ":
            return False
        return _HYPHEN.fullmatch(self.gaps[index]) is not None

    def spaced(self, index: int) -> bool:
        """Whether the word at `index` runs on from the one before, with only a space between."""
        return self._follows_space(index) and not self.starts_entry(index)

    def starts_entry(self, index: int) -> bool:
        """Whether a word has a capital and starts a line, as in a list with no bullets."""
        return "\n" in self.gaps[index] and self.written[index].istitle()

    def _follows_space(self, index: int) -> bool:
        return 0 < index < len(self.written) and self.gaps[index].isspace()

    def joined(self, index: int) -> bool:
        """Whether the word at `index` can go on a phrase that the word before it is in."""
        return self._follows_space(index) or self.hyphenated(index)


@lru_cache(maxsize=1 << 16)
def fold(word: str) -> str:
    """A word's key: lower case, with no accent, ligature, soft hyphen, possessive or "'ll"."""
    # Corpora split these in two, so whole they would seem rare.
    if _NEGATION.search(word):
        return "not"
    if word.isascii() and word.isalnum():
        return word.lower()
    bare = _NOT_KEPT.sub("", _CLITIC.sub("", word))
    return _NOT_KEPT.sub("", unicodedata.normalize("NFKD", bare)).casefold().translate(_LIGATURES)


def stem(word: str) -> str:
    """A word as it is written, less a possessive or a contraction such as "'ll"."""
    return word if word.isalnum() else _CLITIC.sub("", word)


def is_word(text: str) -> bool:
    """Whether `text` is exactly one word."""
    return _WORD.fullmatch(text) is not None


def readable(text: str) -> str:
    """A stretch of prose on one line, without its invisible characters."""
    return " ".join(_INVISIBLES.sub("", text).split())
