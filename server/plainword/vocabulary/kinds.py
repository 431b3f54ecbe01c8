"""What kind of thing a word or phrase is: a name, a drug, a medical term."""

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

DRUG_ENDINGS = ("mab", "tinib", "ciclib", "parib", "gliflozin", "glutide")
"""The World Health Organization reserves these for the names of drugs."""

_GROUP_LENGTHS = (2, 3, 4)
_LONGEST_WORD = 40


def has_medical_letters(weights: Table[int], key: str) -> bool:
    """Whether a word is spelled more like a medical term than like a name, as "xerosis" is."""
    key = key[:_LONGEST_WORD]
    return any(
        sum(filter(None, map(weights.get, letter_groups(spelling)))) > 0
        for spelling in (key, *american_guesses(key))
    )


def letter_groups(key: str) -> list[str]:
    """The short runs of letters in a word, its two ends included. The empty run is the bias."""
    word = f"<{key}>"
    runs = (word[at : at + size] for size in _GROUP_LENGTHS for at in range(len(word) - size + 1))
    return ["", *runs]
