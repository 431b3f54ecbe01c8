"""The choice between "a" and "an"."""

import re

_VOWEL_SOUND = re.compile(
    r"(?!u[bklrst][aeiou]|uni(?!mp|n)|eu|ewe|once|one\b)[aeiou]|hour|honest|hono|heir|x-",
    re.IGNORECASE,
)


def article_for(words: str) -> str:
    """The indefinite article that goes before `words`."""
    return "an" if _VOWEL_SOUND.match(words) else "a"
