"""The stems under which words are indexed and matched."""

import threading

import snowballstemmer

from plainword.lists import class_of_words
from plainword.memo import memoized

STOP_WORDS = class_of_words("stop-words")

_STEMMER = snowballstemmer.stemmer("english")
_IN_USE = threading.Lock()


@memoized
def stem_of(key: str) -> str:
    """The Snowball stem of a word's key."""
    with _IN_USE:
        return str(_STEMMER.stemWord(key))
