"""What counts as one word on the page."""

import re

from plainword.memo import memoized
from plainword.text.addresses import hide_addresses
from plainword.vocabulary.keys import ACCENTS, APOSTROPHES, INVISIBLE, ODD_APOSTROPHES, fold

LATIN = "[0-9A-Za-zÀ-ÖØ-öø-ɏḀ-ỿﬀ-ﬆµ₀-₉]"
"""We know nothing of words in other scripts."""

_WRAPPED = r"\u00ad[ \t\u2028]*+\n\s*+"
_INVISIBLES = re.compile(rf"{_WRAPPED}|[{INVISIBLE}]")


def word_pattern(character: str) -> str:
    """A run of such characters, with the accents, apostrophes and soft hyphens inside it."""
    odd = rf"[{ODD_APOSTROPHES}](?=(?i:[tsdm]|ll|re|ve)\b)"
    inner = rf"[{APOSTROPHES}]|{odd}|{_WRAPPED}|[{INVISIBLE}]++"
    may_go_on = f"(?=[{ACCENTS}{APOSTROPHES}{ODD_APOSTROPHES}{INVISIBLE}])"
    return rf"{character}++(?:{may_go_on}(?:[{ACCENTS}]++{character}*+|(?:{inner}){character}++))*+"


WORD = re.compile(f"({word_pattern(LATIN)})")

_key = memoized(fold)


def keys_in(text: str) -> list[str]:
    """The keys of a text's words, where no more is needed: "Bell's palsy" gives bell and palsy."""
    return list(map(_key, WORD.findall(hide_addresses(text))))


phrase_keys = memoized(keys_in)
"""The same for a short text that comes up again and again, such as an explanation."""


def is_word(text: str) -> bool:
    """Whether `text` is exactly one word."""
    return WORD.fullmatch(text) is not None


def readable(text: str) -> str:
    """A stretch of prose on one line, without its invisible characters."""
    return text if text.isalnum() else " ".join(_INVISIBLES.sub("", text).split())
