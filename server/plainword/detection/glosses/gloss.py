"""A stretch of words that stands where an explanation would, and how to find its edges."""

import re
from typing import Literal, NamedTuple

from plainword.language.words import Words
from plainword.memo import GAPS_KEPT, memoized

GlossForm = Literal[
    "named", "reversed", "bracketed", "defined", "loose", "alternative", "statement"
]
"""How surely the form alone promises an explanation, from most to least.

An `alternative` may as well be the next item of a list. A `statement` is a clause that only
stands near the term, as the next sentence does.
"""

LONGEST_CLAUSE = 30
LONGEST_PHRASE = 8
HEDGES = "(?:(?:also|sometimes|often|usually|commonly|more|better|otherwise|just|simply) ){0,2}"
CALLED = f"{HEDGES}(?:called|known as|referred to as|termed|aka)"

_DECORATION = re.compile(r"""[\s*_"“”'‘’\ufffc]""")


class Gloss(NamedTuple):
    """The words from `first` to before `stop`."""

    first: int
    stop: int
    form: GlossForm


def marks_before(words: Words, index: int) -> str:
    """The punctuation before a word, less quotes and emphasis."""
    marks = _marks_in(words.gaps[index])
    # The last dot of "b.i.d." is part of it.
    is_dotted = marks[:1] == "." and marks != "." and index > 1 and words.gaps[index - 1] == "."
    return marks[1:] if is_dotted else marks


def _find_marks(gap: str) -> str:
    # A word processor's table comes out as cells with a tab between them.
    return ":" if gap == "\t" else _DECORATION.sub("", gap)


_marks_in = memoized(_find_marks, GAPS_KEPT)


def keys_of(words: Words, first: int, stop: int) -> str:
    """Some words' keys for a pattern to match, each followed by a space."""
    return " ".join([*words.keys[first:stop], ""])
