"""The few sentences of one text that are worth weighing against a sentence of the other."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable
from heapq import nlargest
from math import log
from typing import NamedTuple

from plainword import thresholds
from plainword.comparison.ideas import coverage
from plainword.comparison.likeness import Notion, bits_of
from plainword.comparison.statements import Statement, offers_in

_PROSPECTS = 5
# A word in more sentences than this is looked for only in those at a like place.
_MOST_HOLDERS = 40


class Prospect(NamedTuple):
    """How another sentence says this one."""

    other: Statement
    shares: list[float]
    """For each idea, its share of the sentence times how well it is said."""


class ProspectFinder:
    """Looks among `others`. A word that many of its own sentences have counts for less."""

    def __init__(
        self,
        own: list[Statement],
        others: list[Statement],
        said: Callable[[Statement, Statement], float],
    ) -> None:
        self._others = others
        self._said = said
        self._uses = Counter(
            stem for statement in own for stem in {i.stem for i in statement.ideas}
        )
        self._with_bit: defaultdict[int, list[int]] = defaultdict(list)
        self._offers = offers_in(others)
        for other in others if len(others) > _PROSPECTS else ():
            for bit in bits_of(other.offers):
                self._with_bit[bit].append(other.number)
        self._places: dict[Notion, list[tuple[float, list[int]]]] = {}

    def prospects(self, statement: Statement) -> list[Prospect]:
        """The best first."""
        ideas = statement.ideas
        weights = [idea.weight / (2 + log(self._uses[idea.stem])) for idea in ideas]
        total = sum(weights)
        weights = [weight / total for weight in weights]
        prospects = []
        for other in self._likely(statement, weights):
            # Squared, so that a faint likeness counts for little.
            found = (idea.notion.found_in(other.offers) ** 2 for idea in ideas)
            prospects.append(Prospect(other, [w * f for w, f in zip(weights, found, strict=True)]))

        def rank(prospect: Prospect) -> tuple[float, float]:
            other = prospect.other
            around = coverage(statement.heading_ideas, other.offers | other.context)
            said = sum(prospect.shares) + self._said(other, statement) / 3
            return said + thresholds.AGREEMENT * around, -abs(statement.share - other.share)

        return sorted(prospects, key=rank, reverse=True) if prospects[1:] else prospects

    def _likely(self, statement: Statement, weights: list[float]) -> list[Statement]:
        if len(self._others) <= _PROSPECTS:
            return self._others
        place = int(statement.share * len(self._others))
        scores: defaultdict[int, float] = defaultdict(float)
        for idea, weight in zip(statement.ideas, weights, strict=True):
            found = {
                n: s for s, places in self._places_of(idea.notion) for n in _near(places, place)
            }
            for number, strength in found.items():
                scores[number] += weight * strength
        best = nlargest(_PROSPECTS, scores, key=lambda n: (scores[n], -abs(n - place), -n))
        return [self._others[number] for number in best]

    def _places_of(self, notion: Notion) -> list[tuple[float, list[int]]]:
        """The sentences that say a word, the faintest first."""
        if notion not in self._places:
            partners = [partner for partner in notion.partners if partner[0] >= thresholds.SAID]
            for paraphrase, words in notion.paraphrases:
                alike = 0
                for strength, holders in (partner for other in words for partner in other.partners):
                    alike |= holders if strength >= thresholds.SURELY_SAID else 0
                partners.append(
                    (thresholds.SURELY_SAID if paraphrase.is_exact else thresholds.SAID, alike)
                )
            self._places[notion] = [
                (strength**2, sorted({n for bit in bits_of(there) for n in self._with_bit[bit]}))
                for strength, holders in sorted(partners)
                if (there := holders & self._offers)
            ]
        return self._places[notion]


def _near(numbers: list[int], place: int) -> list[int]:
    if len(numbers) <= _MOST_HOLDERS:
        return numbers
    first = max(0, bisect_left(numbers, place) - _MOST_HOLDERS // 2)
    return numbers[first : first + _MOST_HOLDERS]
