"""A term among the other words and terms of its block."""

from bisect import bisect_left
from typing import NamedTuple

from plainword.detection.terms import Term
from plainword.language.words import Words
from plainword.suggestions.slot import Slot

# As far as a cue for a word's sense reaches.
_REACH = 25
_MOST_TERMS_NEAR = 30
_DEEPEST = 2000


class Occurrence(NamedTuple):
    """A term, with its block's words and all the block's terms."""

    words: Words
    terms: list[Term]
    term: Term

    @property
    def slot(self) -> Slot:
        """The term's place in the grammar of its sentence."""
        return Slot(self.words, self.term.first, self.term.stop)

    def terms_between(self, first: int, stop: int) -> list[Term]:
        """The terms that start at these words."""
        start, end = (bisect_left(self.terms, at, key=lambda t: t.first) for at in (first, stop))
        return self.terms[start:end]

    @property
    def is_crowded(self) -> bool:
        """Whether it is among little but terms, or deep in an endless sentence.

        That is not prose, and to try a fix there costs too much.
        """
        if len(self.terms) <= _MOST_TERMS_NEAR:
            return False
        near = self.surroundings
        depth = self.term.first - self.words.sentences.around(self.term.first).start
        return depth > _DEEPEST or len(self.terms_between(near.start, near.stop)) > _MOST_TERMS_NEAR

    @property
    def surroundings(self) -> range:
        """The words of the sentence; those near the term, if the sentence is very long."""
        sentence = self.words.sentences.around(self.term.first)
        first = max(sentence.start, self.term.first - _REACH)
        return range(first, max(self.term.stop, min(sentence.stop, self.term.stop + _REACH)))
