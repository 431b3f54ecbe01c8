"""The stems under which words are indexed and matched."""

import threading

import snowballstemmer

from plainword.memo import memoized

STOP_WORDS = frozenset(
    """a about above after again against all also am an and any are as at be because been before
    being below between both but by can could did do does doing down during each few for from
    further had has have having he her here hers herself him himself his how i if in into is it its
    itself just may me might more most must my myself no nor not now of off on once only or other
    our ours ourselves out over own same shall she should so some such than that the their theirs
    them themselves then there these they this those through to too under until up very was we
    were what when where which while who whom why will with would you your yours yourself
    """.split()
)
"""Left out of an index. Stored indexes depend on this list."""

_STEMMER = snowballstemmer.stemmer("english")
_IN_USE = threading.Lock()


@memoized
def stem_of(key: str) -> str:
    """The Snowball stem of a word's key."""
    with _IN_USE:
        return str(_STEMMER.stemWord(key))
