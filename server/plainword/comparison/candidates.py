"""The few sentences of one text that are worth weighing against a sentence of the other."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable
from heapq import nlargest
from math import log
from typing import NamedTuple

from plainword.comparison.likeness import Word, bits_of
from plainword.comparison.meanings import LIGHT
from plainword.comparison.statements import Statement
from plainword.comparison.terms import coverage, offers_of

_CANDIDATES = 5
# A word in more sentences than this is looked for only in those at a like place.
_MOST_HOLDERS = 60
_SURE = 0.8
_FAINTEST = 0.55
_DOUBT = 0.55
_IN_RETURN = 0.3
_HEADING = 0.12
_PLACE = 0.01


class Candidate(NamedTuple):
    """How another sentence says this one."""

    other: Statement
    shares: list[float]
    """For each term, its share of the sentence times how well it is said."""
    sure: set[str]
    """The stems that are surely said, less the light ones."""


class Finder:
    """Finds candidates among `others`. A word that many of its own sentences have counts less."""

    def __init__(
        self,
        own: list[Statement],
        others: list[Statement],
        said: Callable[[Statement, Statement], float],
    ) -> None:
        self._others = others
        self._said = said
        self._uses = Counter(stem for s in own for stem in {term.stem for term in s.terms})
        self._holders: defaultdict[int, list[int]] = defaultdict(list)
        self._offers = 0
        for other in others if len(others) > _CANDIDATES else ():
            self._offers |= other.offers
            for bit in bits_of(other.offers):
                self._holders[bit].append(other.number)
        self._places: dict[Word, list[tuple[float, list[int]]]] = {}

    def candidates(self, statement: Statement) -> list[Candidate]:
        """The best first."""
        weights = [t.weight / (1 + 0.4 * log(self._uses[t.stem])) for t in statement.terms]
        weights = [weight / sum(weights) for weight in weights]
        ranked = []
        for other in self._likely(statement, weights):
            found = [term.word.found_in(other.offers) for term in statement.terms]
            shares = [
                w * (f if f >= _SURE else f * _DOUBT) for w, f in zip(weights, found, strict=True)
            ]
            sure = {
                t.stem
                for t, f in zip(statement.terms, found, strict=True)
                if f >= _SURE and t.weight > LIGHT
            }
            rank = (
                sum(shares)
                + _IN_RETURN * self._said(other, statement)
                + _surroundings(statement, other)
            )
            ranked.append((rank, Candidate(other, shares, sure)))
        return [candidate for _, candidate in sorted(ranked, key=lambda item: -item[0])]

    def _likely(self, statement: Statement, weights: list[float]) -> list[Statement]:
        if len(self._others) <= _CANDIDATES:
            return self._others
        place = int(statement.share * len(self._others))
        scores: defaultdict[int, float] = defaultdict(float)
        for term, weight in zip(statement.terms, weights, strict=True):
            best: dict[int, float] = {}
            for strength, holders in self._places_of(term.word):
                first = max(0, bisect_left(holders, place) - _MOST_HOLDERS // 2)
                best.update(dict.fromkeys(holders[first : first + _MOST_HOLDERS], strength))
            for number, strength in best.items():
                scores[number] += weight * strength
        nearest = nlargest(
            _CANDIDATES, scores, lambda number: (scores[number], -abs(number - place))
        )
        enough = scores[nearest[0]] / 4 if nearest else 0
        return [self._others[number] for number in nearest if scores[number] >= enough]

    def _places_of(self, word: Word) -> list[tuple[float, list[int]]]:
        """The sentences that say a word, the faintest first."""
        if word not in self._places:
            partners = list(word.partners)
            for paraphrase, words in word.paraphrases:
                share = _SURE if paraphrase.is_exact else _FAINTEST
                partners += (
                    (share, holders)
                    for other in words
                    for s, holders in other.partners
                    if s >= _SURE
                )
            self._places[word] = [
                (
                    strength**2,
                    sorted(
                        {n for bit in bits_of(holders & self._offers) for n in self._holders[bit]}
                    ),
                )
                for strength, holders in sorted(partners)
                if strength >= _FAINTEST and holders & self._offers
            ]
        return self._places[word]


def _surroundings(statement: Statement, other: Statement) -> float:
    nearness = -_PLACE * abs(statement.share - other.share)
    if not statement.heading_terms and not other.heading_terms:
        return nearness
    return nearness + _HEADING * max(
        coverage(one.heading_terms, two.offers | offers_of(two.heading_terms))
        for one, two in ((statement, other), (other, statement))
    )
