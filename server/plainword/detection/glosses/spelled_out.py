"""Whether some words are an abbreviation's long form."""

from collections.abc import Sequence

from plainword.language.classes import SMALL_WORDS
from plainword.language.spelled import phrase_keys
from plainword.language.words import Words
from plainword.vocabulary.abbreviations import Abbreviation

_SHORTEST_INITIALS = 3
_SPARE_WORDS = 3


def spells_out(abbreviation: str, keys: Sequence[str], *, trailing: bool) -> bool:
    """Whether the words at the start of `keys` (the end, if `trailing`) hold its letters in order.

    The first letter must start a word.
    """
    letters = [letter for letter in abbreviation.lower() if letter.isalpha()]
    if not letters:
        return False
    longest = len(letters) + _SPARE_WORDS
    starts = range(max(0, len(keys) - longest), len(keys)) if trailing else range(min(2, len(keys)))
    for start in starts:
        long_form = keys[start : start + longest]
        remaining = iter("".join(long_form))
        if keys[start][:1] == letters[0] and all(letter in remaining for letter in letters):
            # Two letters turn up in order by chance, so most must start a word or share one word.
            initials = sum(any(key.startswith(letter) for key in long_form) for letter in letters)
            within_one = iter("".join(keys[start : start + 2]))
            if 2 * initials > len(letters) or all(letter in within_one for letter in letters):
                return True
    return False


class LongForms:
    """Finds a long form anywhere in a block, with no bracket to tie it to its abbreviation."""

    def __init__(self, words: Words) -> None:
        self._text = f" {' '.join(words.keys)} "
        self._found: dict[str, bool] = {}
        major = (word for word in words.written if word not in SMALL_WORDS)
        self._capitals = "".join(word[0] if word.istitle() else " " for word in major)

    def has(self, name: str, listed: Abbreviation | None) -> bool:
        """Whether the block has a listed reading, or capitalised words with these initials."""
        if name not in self._found:
            self._found[name] = self._search(name, listed)
        return self._found[name]

    def _search(self, name: str, listed: Abbreviation | None) -> bool:
        readings = (phrase_keys(reading) for reading in listed.readings) if listed else ()
        if any(len(keys) > 1 and f" {' '.join(keys)} " in self._text for keys in readings):
            return True
        return len(name) >= _SHORTEST_INITIALS and name in self._capitals
