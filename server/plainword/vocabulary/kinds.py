"""What kind of thing a word or phrase is: a name, a drug, a medical term."""

from collections.abc import Callable
from itertools import chain

from plainword.memo import memoized
from plainword.storage.table import Table
from plainword.vocabulary.spelling import american_guesses

# Flags, since "bath" is both a word and a name.
WORD = 1
NAME = 2
MEDICAL = 4
DRUG = 8
PHRASE = 16
CONDITION = 32
PHRASE_START = 64

_GROUP_LENGTHS = (2, 3, 4)
_LONGEST_WORD = 40
# The World Health Organization reserves these endings for the names of drugs.
_DRUG_ENDINGS = ("mab", "tinib", "ciclib", "parib", "gliflozin", "glutide")


class Kinds:
    """Words are listed by their key, phrases by their words' base forms."""

    def __init__(self, table: Table[int], weights: Table[int]) -> None:
        self._table = table
        self._weights = weights
        self.of = memoized(self._of)
        """The flags of a word; 0 if nothing is known of it."""
        self.of_phrase: Callable[[str], int] = memoized(lambda bases: table.fetch(bases) or 0)
        """The flags of a phrase, or of its first words."""
        self.looks_medical = memoized(self._looks_medical)
        """Whether a word's letters are more like those of medical terms than those of names."""

    def _looks_medical(self, key: str) -> bool:
        key = key[:_LONGEST_WORD]
        return any(
            sum(filter(None, map(self._weights.get, letter_groups(spelling)))) > 0
            for spelling in (key, *american_guesses(key))
        )

    def _of(self, key: str) -> int:
        for spelling in chain([key], american_guesses(key)):
            if kind := (self._table.fetch(spelling) or 0) & ~PHRASE_START:
                return kind
        return DRUG if key.endswith(_DRUG_ENDINGS) else 0


def letter_groups(key: str) -> list[str]:
    """The short runs of letters in a word, its two ends included. The empty run is the bias."""
    word = f"<{key}>"
    runs = (word[at : at + size] for size in _GROUP_LENGTHS for at in range(len(word) - size + 1))
    return ["", *runs]
