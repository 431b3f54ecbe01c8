"""The few sentences of one text that are worth weighing against a sentence of the other."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable
from math import log
from typing import NamedTuple

from plainword.comparison.likeness import Notion, bits_of
from plainword.comparison.meanings import LIGHT
from plainword.comparison.statements import Statement, offers_in
from plainword.comparison.terms import coverage, offers_of

_CANDIDATES = 5
# A word in more sentences than this is looked for only in those at a like place.
_MOST_HOLDERS = 60
_CLEAR = 0.3
_WORTH_WEIGHING = 0.33
_SURE = 0.8
_FAINTEST = 0.55
_DOUBT = 0.55
_IN_RETURN = 0.3
_HEADING = 0.12
_PLACE = 0.01


class Prospect(NamedTuple):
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
        uses = Counter(stem for statement in own for stem in {t.stem for t in statement.terms})
        self._rarity = {stem: 1 / (1 + 0.4 * log(count)) for stem, count in uses.items()}
        self._with_stem: defaultdict[str, list[int]] = defaultdict(list)
        self._with_bit: defaultdict[int, list[int]] = defaultdict(list)
        self._offers = offers_in(others)
        for other in others if len(others) > _CANDIDATES else ():
            for stem in {term.stem for term in other.terms}:
                self._with_stem[stem].append(other.number)
            for bit in bits_of(other.offers):
                self._with_bit[bit].append(other.number)
        self._places: dict[Notion, list[tuple[float, list[int]]]] = {}

    def candidates(self, statement: Statement) -> list[Prospect]:
        """The best first."""
        terms = statement.terms
        weights = [term.weight * self._rarity[term.stem] for term in terms]
        total = sum(weights)
        weights = [weight / total for weight in weights]
        candidates = []
        for other in self._likely(statement, weights):
            found = [term.word.found_in(other.offers) for term in terms]
            shares = [
                w * (f if f >= _SURE else f * _DOUBT) for w, f in zip(weights, found, strict=True)
            ]
            sure = {
                t.stem for t, f in zip(terms, found, strict=True) if f >= _SURE and t.weight > LIGHT
            }
            candidates.append(Prospect(other, shares, sure))
        most = max((sum(candidate.shares) for candidate in candidates), default=0)

        def rank(candidate: Prospect) -> float:
            said = sum(candidate.shares)
            # The rest of its rank could not bring it to the top.
            if len(candidates) == 1 or said < most - _IN_RETURN:
                return said
            returned = self._said(candidate.other, statement)
            return said + _IN_RETURN * returned + _surroundings(statement, candidate.other)

        return sorted(candidates, key=rank, reverse=True)

    def _likely(self, statement: Statement, weights: list[float]) -> list[Statement]:
        """By their stems, and then by looser likenesses for what the best of them lacks."""
        if len(self._others) <= _CANDIDATES:
            return self._others
        place = int(statement.share * len(self._others))
        scores: defaultdict[int, float] = defaultdict(float)
        exact = [_near(self._with_stem.get(term.stem, []), place) for term in statement.terms]
        for holders, weight in zip(exact, weights, strict=True):
            for number in holders:
                scores[number] += weight
        best = max(scores, key=scores.__getitem__, default=-1)
        is_clear = scores.get(best, 0) >= _CLEAR
        for term, holders, weight in zip(statement.terms, exact, weights, strict=True):
            if is_clear and best in holders:
                continue
            loose = {n: s for s, places in self._places_of(term.word) for n in _near(places, place)}
            for number in loose.keys() - holders:
                scores[number] += weight * loose[number]
        nearest = sorted(scores, key=lambda number: (-scores[number], abs(number - place), number))
        enough = _WORTH_WEIGHING * scores[nearest[0]] if nearest else 0
        return [
            self._others[number] for number in nearest[:_CANDIDATES] if scores[number] >= enough
        ]

    def _places_of(self, word: Notion) -> list[tuple[float, list[int]]]:
        """The sentences that say a word, the faintest first."""
        if word not in self._places:
            partners = [partner for partner in word.partners if partner[0] >= _FAINTEST]
            for paraphrase, words in word.paraphrases:
                alike = 0
                for strength, holders in (partner for other in words for partner in other.partners):
                    alike |= holders if strength >= _SURE else 0
                partners.append((_SURE if paraphrase.is_exact else _FAINTEST, alike))
            self._places[word] = [
                (strength**2, sorted({n for bit in bits_of(there) for n in self._with_bit[bit]}))
                for strength, holders in sorted(partners)
                if (there := holders & self._offers)
            ]
        return self._places[word]


def _near(numbers: list[int], place: int) -> list[int]:
    if len(numbers) <= _MOST_HOLDERS:
        return numbers
    first = max(0, bisect_left(numbers, place) - _MOST_HOLDERS // 2)
    return numbers[first : first + _MOST_HOLDERS]


def _surroundings(statement: Statement, other: Statement) -> float:
    nearness = -_PLACE * abs(statement.share - other.share)
    if not statement.heading_terms and not other.heading_terms:
        return nearness
    return nearness + _HEADING * max(
        coverage(one.heading_terms, two.offers | offers_of(two.heading_terms))
        for one, two in ((statement, other), (other, statement))
    )
