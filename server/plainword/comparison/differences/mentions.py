"""A number, drug or detail with the words around it, and how well two such places agree."""

from functools import cached_property
from itertools import accumulate
from math import exp
from typing import Generic, TypeVar

from plainword import thresholds
from plainword.comparison.differences.places import Place
from plainword.comparison.likeness import Notion
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement
from plainword.language.sentence import remembered

Value = TypeVar("Value")

_SEPARATORS = frozenset((",", "and", "or", ";", "|", "than", "vs", "versus", "then"))
_FAINTEST = 0.05


class Mention(Generic[Value]):
    """Mentions that share one of their `keys` may be equal wherever they stand."""

    def __init__(self, place: Place, value: Value, *keys: str) -> None:
        self.place = place
        self.statement = place.statement
        self.value = value
        self.keys = frozenset(keys)
        self.share = place.first / len(place.statement.tokens)
        self.is_title = all(token.start == token.end for token in place.tokens)
        """Whether it is in the title of its column, and so is said again in each row."""
        self.topic: list[Notion] = []
        """What it is itself about, as "hypotension" is about blood pressure."""

    @cached_property
    def context(self) -> list[tuple[Notion, float]]:
        """The ideas around it, each with a weight that fades with distance."""
        statement, first, stop = self.place
        distances = _distances(statement)
        found = [(notion, 1.0) for notion in self.topic]
        for idea in statement.ideas:
            distance = max(
                distances[first] - distances[idea.stop], distances[idea.at] - distances[stop]
            )
            if (idea.stop <= first or idea.at >= stop) and exp(-distance) >= _FAINTEST:
                found.append((idea.notion, exp(-distance) * idea.weight))
        # A cell is about its column's title.
        titles = (
            i for i in statement.ideas if i.stop == first - 1 and statement.keys[i.stop] == ":"
        )
        found += ((idea.notion, 1.0) for idea in titles if "|" in statement.forms)
        return found + [
            (idea.notion, thresholds.LIGHT * idea.weight) for idea in statement.heading_ideas[:3]
        ]

    @cached_property
    def offers(self) -> tuple[int, int]:
        """What its nearest ideas say, and what all of its sentence does."""
        near = 0
        nearest = max((weight for _, weight in self.context), default=0)
        for notion, weight in self.context:
            near |= notion.offers if 2 * weight >= nearest else 0
        for idea in self.statement.ideas_in(*self.place[1:]) if self.topic else ():
            near |= idea.notion.offers
        return near, near | self.statement.offers | self.statement.context

    def found_in(self, other: "Mention[Value]") -> float:
        """How much of its context is in the other's. A near word counts half if it is far there."""
        near, around = other.offers
        found = total = 0.0
        nearest = max(weight for _, weight in self.context)
        for notion, weight in self.context:
            total += weight
            if anywhere := notion.found_in(around):
                is_far = 2 * weight < nearest
                found += weight * (anywhere if is_far else max(notion.found_in(near), anywhere / 2))
        return found / total


class Pair(Generic[Value]):
    """A mention in each text."""

    def __init__(self, links: Links, reference: Mention[Value], rewrite: Mention[Value]) -> None:
        self.links = links
        self.reference = reference
        self.rewrite = rewrite
        self.both = (reference, rewrite)
        self.is_linked = links.are_linked(reference.statement, rewrite.statement)
        self.is_firm = self.is_linked and links.is_firm(reference.statement, rewrite.statement)

    @cached_property
    def closeness(self) -> float:
        """How alike their contexts are, from 0 to 1."""
        one, other = self.both
        if not one.context or not other.context:
            return self.links.likeness(one.statement, other.statement)
        less, more = sorted((one.found_in(other), other.found_in(one)))
        return (less + 2 * more) / 3

    @cached_property
    def affinity(self) -> float:
        """How surely the two stand in the same place, from 0 to 1. Order only breaks a tie."""
        one, other = self.both
        sentences = self.links.likeness(one.statement, other.statement)
        return (2 * self.closeness + sentences) / 3 - abs(one.share - other.share) / 100


@remembered
def _distances(statement: Statement) -> list[float]:
    """How far each token, and the end, is from the sentence's start."""
    steps = [thresholds.PAST_A_COMMA * (key in _SEPARATORS) for key in statement.keys.all]
    for clause in statement.clauses:
        if clause.first and clause.role != "aside":
            steps[clause.first] += thresholds.PAST_A_COMMA
    for idea in statement.ideas:
        steps[idea.at : idea.stop] = [0] * (idea.stop - idea.at)
        steps[idea.at] = thresholds.PAST_A_WORD * (idea.weight > thresholds.LIGHT)
    return [0.0, *accumulate(steps)]
