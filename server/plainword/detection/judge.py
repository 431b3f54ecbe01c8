"""A model's verdict on one word."""

import math
from collections.abc import Iterator

from plainword import thresholds
from plainword.detection.model import Model
from plainword.memo import memoized
from plainword.settings import LEVELS
from plainword.vocabulary import parts
from plainword.vocabulary.spelling import american_guesses
from plainword.vocabulary.tables import Vocabulary

RELAXED, STANDARD, STRICT, PLAIN = range(len(LEVELS) + 1)
"""A term's level is the first at which it is marked."""

# The difficulty of a word that no corpus has: about that of the rarest words of its length.
_UNKNOWN_DIFFICULTY = 0.5
_PER_LETTER = 0.01
_LONGEST_WORD = 30
# Only two everyday words make a compound that explains itself.
_SHORTEST_HALF = 4


class Judge:
    """Looks words up by their key."""

    def __init__(self, model: Model, vocabulary: Vocabulary) -> None:
        self.model = model
        self._vocabulary = vocabulary
        self.level = memoized(self._level)
        """The first level whose majority calls a word complex; a tie means not complex."""
        self._level_of_value = memoized(self._vote)

    @property
    def follows_lexicon(self) -> bool:
        """Whether the lexicon overrules the vote. It does not overrule a team's own readers."""
        return self.model.holds == "estimates"

    def row(self, key: str) -> tuple[int, ...] | None:
        """What the table holds for a word."""
        model, holds = self.model, self.model.holds
        if holds != "estimates" and ((row := model.row(key)) or holds == "word counts"):
            return row
        return model.row(self._vocabulary.word(key).base)

    def value(self, key: str) -> float:
        """How well known a word is. Single letters, numbers and codes are not judged."""
        if len(key) < len("an") or not (key.isalpha() and key.isascii()):
            return self.model.highest
        if row := self.row(key):
            return row[0]
        if self.model.holds != "estimates":
            return 0
        by_length = _UNKNOWN_DIFFICULTY + _PER_LETTER * min(len(key), _LONGEST_WORD)
        from_parts = self._from_parts(key) if len(key) <= _LONGEST_WORD else ()
        return max(from_parts, default=round(self.model.highest * (1 - by_length)))

    def difficulty(self, key: str) -> float:
        """From 0 for a word that everyone knows to 1."""
        if self.model.holds == "estimates":
            return 1 - self.value(key) / self.model.highest
        return 1 - math.log1p(self.value(key)) / math.log1p(self.model.highest)

    def _level(self, key: str) -> int:
        return self._level_of_value(self.value(key))

    def _vote(self, value: float) -> int:
        for level, name in enumerate(LEVELS):
            votes, voters = self.model.votes(value, name)
            if 2 * votes > voters:
                return level
        return PLAIN

    def _from_parts(self, key: str) -> Iterator[float]:
        stems = parts.stems(key, parts.INFLECTIONS + parts.CLEAR_SUFFIXES, parts.CLEAR_PREFIXES)
        for relative in (*american_guesses(key), *stems):
            if self._vocabulary.word(relative).word_class and (row := self.row(relative)):
                yield row[0]
        for pair in parts.halves(key, _SHORTEST_HALF):
            if all(self._vocabulary.word(half).word_class for half in pair):
                value = min((self.row(half) or (0,))[0] for half in pair)
                if value >= self.model.highest * (1 - thresholds.HARDEST_HALF):
                    yield value
