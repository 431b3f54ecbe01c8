"""The key under which a word is looked up."""

import re
import unicodedata

ACCENTS = "\u0300-\u036f"
INVISIBLE = "\u00ad\u200b-\u200d\u2060\ufeff"
APOSTROPHES = "'’ʼ´"
ODD_APOSTROPHES = "‘`′‛＇ʻ\x92\ufffd"
"""Typed by mistake, or left by a wrong decoding. They count only before an ending such as "t"."""

_APOSTROPHE = f"[{APOSTROPHES}{ODD_APOSTROPHES}]"
_CLITIC = re.compile(rf"{_APOSTROPHE}(?:s|d|m|ll|re|ve)\Z", re.IGNORECASE)
_NEGATION = re.compile(rf"(?:n{_APOSTROPHE}t|\Acannot)\Z", re.IGNORECASE)
_NOT_KEPT = re.compile(rf"[{ACCENTS}{INVISIBLE}{APOSTROPHES}{ODD_APOSTROPHES}\s]")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "ı": "i"})


def fold(word: str) -> str:
    """Lower case, with no accent, ligature, soft hyphen or possessive: "Sjögren's" is "sjogren"."""
    if word.isascii() and word.isalnum():
        key = word.lower()
        return "not" if key == "cannot" else key
    # Corpora split "don't" in two, so whole it would seem rare.
    if _NEGATION.search(word):
        return "not"
    bare = _NOT_KEPT.sub("", _CLITIC.sub("", word))
    return _NOT_KEPT.sub("", unicodedata.normalize("NFKD", bare)).casefold().translate(_LIGATURES)


def without_clitic(word: str) -> str:
    """As it is written, less a possessive or a contraction: "GP" for "GP's" and for "GP'll"."""
    return word if word.isalnum() else _CLITIC.sub("", word)


def as_spoken(word: str) -> str:
    """As a pronouncing dictionary lists it: in lower case, with a straight apostrophe."""
    return re.sub(_APOSTROPHE, "'", word.lower())
