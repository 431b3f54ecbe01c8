"""A number, drug or direction with the words around it, and how well two such places agree."""

from functools import cached_property
from math import exp
from typing import Generic, TypeVar

from plainword.comparison.differences.places import Place
from plainword.comparison.likeness import Notion, Offers
from plainword.comparison.links import Links
from plainword.comparison.meanings import LIGHT
from plainword.comparison.statements import Statement
from plainword.comparison.terms import offers_of
from plainword.language.sentence import remembered

Value = TypeVar("Value")

# A word's weight falls by a factor of e over a distance of 1.
_PAST_A_TERM = 0.22
_PAST_A_COMMA = 0.8
_PAST_A_CLAUSE = 0.7
_SEPARATORS = frozenset((",", "and", "or", ";", "|", "than", "vs", "versus", "then"))
_FAINTEST = 0.05
_NEAR = 0.45
_FAR = 0.5
_HEADING = 0.25
_MOST_HEADING_TERMS = 3
_CONTEXT_SHARE = 0.6
_ORDER = 0.01


class Mention(Generic[Value]):
    """Mentions that share one of their `keys` may be equal wherever they stand."""

    def __init__(self, place: Place, value: Value, *keys: str) -> None:
        self.place = place
        self.statement = place.statement
        self.value = value
        self.keys = frozenset(keys)
        self.share = place.first / len(place.statement.tokens)
        self.topic: list[Notion] = []
        """What it is itself about, as "hypotension" is about blood pressure."""
        self.lean = 1.0
        """How much the words before it count, against those after it."""

    @cached_property
    def context(self) -> list[tuple[Notion, float]]:
        """The terms around it, each with a weight that fades with distance."""
        statement, first, stop = self.place
        distances = _distances(statement)
        found = [(word, 1.0) for word in self.topic]
        for term in statement.terms:
            if term.stop <= first:
                weight = self.lean * exp(distances[term.stop] - distances[first])
            elif term.at >= stop:
                weight = exp(distances[stop] - distances[term.at])
            else:
                continue
            if weight >= _FAINTEST:
                found.append((term.word, weight * term.weight))
        headings = statement.heading_terms[:_MOST_HEADING_TERMS]
        return found + [(term.word, _HEADING * term.weight) for term in headings]

    @cached_property
    def offers(self) -> tuple[Offers, Offers]:
        """What its nearest terms say, and what all of its context does."""
        near = around = 0
        nearest = max((weight for _, weight in self.context), default=0)
        for word, weight in self.context:
            around |= word.offers
            if weight >= _NEAR * nearest:
                near |= word.offers
        if self.topic:
            near |= offers_of(self.statement.terms_in(self.place.first, self.place.stop))
        return near, around | near

    def found_in(self, other: "Mention[Value]") -> float:
        """How much of its context is in the other's, from 0 to 1."""
        near, around = other.offers
        found = total = 0.0
        nearest = max(weight for _, weight in self.context)
        for word, weight in self.context:
            total += weight
            if anywhere := word.found_in(around):
                is_far = weight < _NEAR * nearest
                found += weight * (
                    anywhere if is_far else max(word.found_in(near), _FAR * anywhere)
                )
        return found / total


class Pair(Generic[Value]):
    """A mention in each text."""

    def __init__(self, links: Links, reference: Mention[Value], rewrite: Mention[Value]) -> None:
        self.links = links
        self.reference = reference
        self.rewrite = rewrite
        self.both = (reference, rewrite)

    @property
    def is_linked(self) -> bool:
        """Whether their sentences are partners."""
        return self.links.are_linked(self.reference.statement, self.rewrite.statement)

    @property
    def is_firm(self) -> bool:
        """Whether their sentences surely answer each other."""
        return self.links.is_firm(self.reference.statement, self.rewrite.statement)

    @cached_property
    def closeness(self) -> float:
        """How alike their contexts are, from 0 to 1."""
        one, other = self.both
        if not one.context or not other.context:
            return self.links.likeness(one.statement, other.statement)
        less, more = sorted((one.found_in(other), other.found_in(one)))
        return 0.4 * less + 0.6 * more

    @cached_property
    def affinity(self) -> float:
        """How surely the two stand in the same place, from 0 to 1."""
        one, other = self.both
        sentences = self.links.likeness(one.statement, other.statement)
        mixed = _CONTEXT_SHARE * self.closeness + (1 - _CONTEXT_SHARE) * sentences
        return mixed - _ORDER * abs(one.share - other.share)


@remembered
def _distances(statement: Statement) -> list[float]:
    """How far each token, and the end, is from the sentence's start."""
    steps = [_PAST_A_COMMA * (key in _SEPARATORS) for key in statement.keys.all]
    for clause in statement.clauses:
        if clause.first and clause.role != "aside":
            steps[clause.first] += _PAST_A_CLAUSE
    for term in statement.terms:
        steps[term.at : term.stop] = [0] * (term.stop - term.at)
        steps[term.at] = _PAST_A_TERM * (term.weight > LIGHT)
    distances = [0.0]
    for step in steps:
        distances.append(distances[-1] + step)
    return distances
