"""Which sentences of a rewrite say what each sentence of its reference does."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator
from heapq import nlargest
from math import log

from plainword.comparison.meanings import Meanings
from plainword.comparison.passage import Passage
from plainword.comparison.statements import Statement, offers_in
from plainword.comparison.terms import coverage, offers_of

_CANDIDATES = 6
# A concept in more sentences than this is looked for only in those at a like place.
_MOST_HOLDERS = 60
_FAINTEST_CONCEPT = 0.6
_LINKED = 0.4
_MUTUALLY_LINKED = 0.2
_LINKED_BY_PLACE = 0.08
_FURTHER_GAIN = 0.15


class Links:
    """A sentence may have several partners, so that splitting and merging lose nothing."""

    def __init__(
        self, reference: list[Statement], rewrite: list[Statement], pause: Callable[[], None]
    ) -> None:
        self.reference = reference
        self.rewrite = rewrite
        self.pause = pause
        """Called between steps of the work. It raises to cancel the comparison."""
        self._partners: defaultdict[Statement, list[Statement]] = defaultdict(list)
        self._coverages: dict[tuple[Statement, Statement], float] = {}
        self.candidates: dict[Statement, list[Statement]] = {}
        """The likeliest partners of each sentence, the best first, however poor they are."""
        chosen: dict[Statement, list[tuple[Statement, float]]] = {}
        for own, others in ((reference, rewrite), (rewrite, reference)):
            finder = _Finder(own, others)
            for statement in own:
                pause()
                self.candidates[statement] = self._ranked(statement, finder)
                chosen[statement] = list(finder.covering(statement, self.candidates[statement]))
        for statement, choices in chosen.items():
            self._link_chosen(statement, choices)
        self._link_by_place()

    def of(self, statement: Statement) -> list[Statement]:
        """Its partners in the other text."""
        return self._partners.get(statement, [])

    def coverage(self, statement: Statement, by: Statement) -> float:
        """How much of one sentence another says."""
        if (statement, by) not in self._coverages:
            self._coverages[statement, by] = coverage(statement.terms, by.offers)
        return self._coverages[statement, by]

    def likeness(self, one: Statement, other: Statement) -> float:
        """From 0 to 1."""
        return (self.coverage(one, other) + self.coverage(other, one)) / 2

    def _ranked(self, statement: Statement, finder: "_Finder") -> list[Statement]:
        def rank(other: Statement) -> float:
            said = finder.coverage(statement, other) + 0.3 * self.coverage(other, statement)
            return said - 0.01 * abs(statement.share - other.share)

        return sorted(finder.likely(statement), key=rank, reverse=True)

    def _link_chosen(self, statement: Statement, choices: list[tuple[Statement, float]]) -> None:
        total = sum(gain for _, gain in choices)
        for index, (other, gain) in enumerate(choices):
            is_mutual = not index and self.candidates[other][:1] == [statement]
            if total >= _LINKED or (is_mutual and gain >= _MUTUALLY_LINKED):
                self._link(statement, other)

    def _link_by_place(self) -> None:
        """A sentence that is left over may be freely put in one that says more than its partners."""
        for own, others in ((self.reference, self.rewrite), (self.rewrite, self.reference)):
            for statement in own:
                self.pause()
                if self.of(statement) or not statement.terms:
                    continue
                beside = own[max(0, statement.number - 1) : statement.number + 2]
                places = {
                    o.number + step for s in beside for o in self.of(s)[:2] for step in (-1, 0, 1)
                }
                near = [others[n] for n in sorted(places) if 0 <= n < len(others)]
                near = others if len(others) <= _CANDIDATES else near
                shares = {other: self._room_for(statement, other) for other in near}
                best = max(shares, key=shares.__getitem__, default=None)
                is_short = len(others) <= _CANDIDATES
                if best and shares[best] >= (
                    _LINKED_BY_PLACE if is_short else _MUTUALLY_LINKED + _LINKED_BY_PLACE
                ):
                    self._link(statement, best)

    def _room_for(self, statement: Statement, other: Statement) -> float:
        said = offers_in(self.of(other)[:_CANDIDATES])
        spare = [
            term for term in other.terms if term.meaning.found_in(said) < _LINKED + _FURTHER_GAIN
        ]
        weight, needed = (sum(term.weight for term in terms) for terms in (spare, statement.terms))
        if weight < needed / 2:
            return 0
        return max(coverage(statement.terms, offers_of(spare)), coverage(spare, statement.offers))

    def _link(self, one: Statement, other: Statement) -> None:
        if other not in self._partners[one]:
            self._partners[one].append(other)
            self._partners[other].append(one)


def link(
    reference: Passage, rewrite: Passage, meanings: Meanings, pause: Callable[[], None]
) -> Links:
    """Read the sentences of two passages, and link them."""

    def statements(passage: Passage) -> Iterator[Statement]:
        for number, sentence in enumerate(passage.sentences):
            pause()
            yield Statement(sentence, number, len(passage.sentences), meanings)

    return Links(list(statements(reference)), list(statements(rewrite)), pause)


class _Finder:
    """Finds partners among `others`. A word that many of its own sentences have counts for less."""

    def __init__(self, own: list[Statement], others: list[Statement]) -> None:
        self._others = others
        self._holders: defaultdict[str, list[int]] = defaultdict(list)
        for other in others:
            for concept, strength in other.offers.items():
                if strength >= _FAINTEST_CONCEPT:
                    self._holders[concept].append(other.number)
        self._uses: defaultdict[str, int] = defaultdict(int)
        for statement in own:
            for stem in {term.stem for term in statement.terms}:
                self._uses[stem] += 1
        self._found: dict[Statement, list[float]] = {}
        self._weights: list[float] = []

    def likely(self, statement: Statement) -> list[Statement]:
        """Call this first for each statement: it forgets the one before."""
        weights = [term.weight / (1 + 0.4 * log(self._uses[term.stem])) for term in statement.terms]
        self._weights = [weight / sum(weights) for weight in weights]
        self._found = {}
        if len(self._others) <= _CANDIDATES:
            return self._others
        place = int(statement.share * len(self._others))
        scores: defaultdict[int, float] = defaultdict(float)
        for term, weight in zip(statement.terms, self._weights, strict=True):
            best: dict[int, float] = {}
            for concept, strength in sorted(term.meaning.offers.items(), key=lambda item: item[1]):
                if strength >= _FAINTEST_CONCEPT and (holders := self._holders.get(concept)):
                    first = max(0, bisect_left(holders, place) - _MOST_HOLDERS // 2)
                    best.update(dict.fromkeys(holders[first : first + _MOST_HOLDERS], strength**2))
            for number, strength in best.items():
                scores[number] += weight * strength
        nearest = nlargest(_CANDIDATES, scores, lambda n: (scores[n], -abs(n - place)))
        return [self._others[number] for number in nearest]

    def coverage(self, statement: Statement, other: Statement) -> float:
        return sum(self._shares(statement, other))

    def covering(
        self, statement: Statement, candidates: list[Statement]
    ) -> Iterator[tuple[Statement, float]]:
        """The best candidate, then each that says a fair part of what is left, with that part."""
        said = [0.0] * len(statement.terms)
        best = candidates[0] if candidates else None
        while best:
            more = list(map(max, said, self._shares(statement, best)))
            gain = sum(more) - sum(said)
            if not gain or (any(said) and gain < _FURTHER_GAIN):
                return
            yield best, gain
            said = more
            best = max(candidates, key=lambda c: sum(map(max, more, self._shares(statement, c))))

    def _shares(self, statement: Statement, other: Statement) -> list[float]:
        if other not in self._found:
            self._found[other] = [
                weight * term.meaning.found_in(other.offers)
                for term, weight in zip(statement.terms, self._weights, strict=True)
            ]
        return self._found[other]
