"""Words that the writer only mentions, and so cannot change: those in a quotation or a name."""

import re
from bisect import bisect_right
from functools import lru_cache

from plainword.language.words import Words

# An apostrophe opens nothing inside a word, and closes nothing before a letter.
_QUOTATION = re.compile(
    r"""“[^“”]{1,600}+”|(?<!\w)"[^"]{1,600}+"|(?<!\w)['‘](?:[^'‘’]|['’](?=\w)){1,600}+['’]"""
)


def is_mentioned(words: Words, first: int, stop: int) -> bool:
    """Whether some words are in quotation marks or in a name."""
    return is_in_quotation(words, words.span(first, stop)[0]) or _is_in_a_name(words, first, stop)


def is_in_quotation(words: Words, offset: int) -> bool:
    """Whether an offset of the block's text is between quotation marks."""
    return bisect_right(_quotation_marks(words.text), offset) % 2 == 1


@lru_cache(maxsize=1)
def _quotation_marks(text: str) -> list[int]:
    return [at for quotation in _QUOTATION.finditer(text) for at in quotation.span()]


def _is_in_a_name(words: Words, first: int, stop: int) -> bool:
    """As in "the Department for the Elderly" and "Alcoholics Anonymous"."""
    sentences = words.sentences
    if sentences.is_title(first):
        return False
    last = stop - 1 if words.written[stop - 1].istitle() else first
    goes_on = words.joined(stop) and words.written[stop].istitle()
    return words.written[last].istitle() and (goes_on or not sentences.capital_is_due(last))
