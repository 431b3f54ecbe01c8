"""The simpler words that a word may be made from."""

import re
from collections.abc import Iterator

from plainword.memo import memoized

INFLECTIONS = ("s", "es", "ed", "ing")
CLEAR_SUFFIXES = ("ness", "ly", "less", "ful", "ish", "like")
CLEAR_PREFIXES = ("un", "non", "over", "under")
"""A reader who knows a word knows it with these too."""
VERB_SUFFIXES = ("ed", "ing", "er", "able")
"""These are as clear, but only on a verb."""
DOUBTFUL_SUFFIXES = ("y", "ed", "er", "ment", "ic", "al")
DOUBTFUL_PREFIXES = ("re", "mis", "pre", "ir")
"""These are often no affix at all ("liver", "repair"), so they need other evidence."""

_SHORTEST_STEM = 3
_ENDING = re.compile(r"(?<=...)(?:i?ness|ing|ful|ed|e|y)\Z")
_ROOT_LENGTH = 5


def stems(key: str, suffixes: tuple[str, ...], prefixes: tuple[str, ...] = ()) -> Iterator[str]:
    """What is left without one affix, with each way in which the spelling may have changed."""
    for suffix in suffixes:
        stem = key.removesuffix(suffix)
        if stem == key or len(stem) < _SHORTEST_STEM:
            continue
        yield stem
        if stem[-1] == "i":
            yield stem[:-1] + "y"
        if suffix[0] in "aeiy":
            yield stem[:-1] if stem[-1] == stem[-2] else stem + "e"
    for prefix in prefixes:
        if key.startswith(prefix) and len(key) - len(prefix) > _SHORTEST_STEM:
            yield key.removeprefix(prefix)


def halves(key: str, shortest: int) -> Iterator[tuple[str, str]]:
    """Each way to cut a word in two."""
    return ((key[:cut], key[cut:]) for cut in range(shortest, len(key) - shortest + 1))


@memoized
def root(base: str) -> str:
    """A rough key under which "itch" and "itchy" agree, as do "infect" and "infection"."""
    return _ENDING.sub("", base)[:_ROOT_LENGTH]
