"""The stems under which words are indexed and matched."""

import threading

import snowballstemmer

from plainword.memo import memoized

_STEMMER = snowballstemmer.stemmer("english")
_IN_USE = threading.Lock()


@memoized
def stem_of(key: str) -> str:
    """The Snowball stem of a word's key."""
    with _IN_USE:
        return str(_STEMMER.stemWord(key))
