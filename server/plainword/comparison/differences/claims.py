"""A clause with its negation, and its counterparts in the other text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import pairwise

from plainword.comparison.clauses import Clause
from plainword.comparison.differences.places import Place
from plainword.comparison.differences.polarity import (
    NOTHING_BY_MOUTH,
    is_negated_at,
    is_stand_in,
    negators_in,
)
from plainword.comparison.links import Links
from plainword.comparison.meanings import Concepts
from plainword.comparison.statements import Statement
from plainword.comparison.terms import LIGHT, Term, coverage, offers_of

_MOST_COUNTERPARTS = 40
_FADE = 0.7
_SUBJECT = 0.45
_MARGIN = 0.08
_ALIKE = 0.45
# They stand between a negation and its word, and a rewrite often drops them.
_DEGREES = frozenset(
    """adequately apparent big circumstances clear clearly clinically completely directly entirely
    fully generally important longer major necessarily significant significantly statistically
    substantial sufficiently systematically usually well widely""".split()
)


@dataclass(eq=False)
class Claim:
    """A clause, or the part of one that a single negation governs."""

    statement: Statement
    clause: Clause
    in_reference: bool
    negators: list[int]
    _said: "dict[Claim, float]" = field(default_factory=dict)

    @cached_property
    def terms(self) -> list[Term]:
        """Less the negation itself."""
        terms = self.statement.terms_in(self.clause.first, self.clause.stop)
        inside = self.clause.role == "aside"
        own = (t for t in terms if inside or self.statement.clause_at(t.at).role != "aside")
        # "NPO" says what it forbids.
        return [
            term
            for term in own
            if term.at not in self.negators or self.statement.keys[term.at] in NOTHING_BY_MOUTH
        ]

    @cached_property
    def words(self) -> list[str]:
        """Its keys."""
        return self.statement.keys.text(self.clause.first, self.clause.stop).split()

    @cached_property
    def offers(self) -> Concepts:
        """What it says. A verb on its own is about what its sentence named before it."""
        return offers_of(
            [*self.statement.terms_in(self.clause.first, self.clause.stop), *self._subject]
        )

    @cached_property
    def heads(self) -> list[Term]:
        """The main word of what is negated, and any light verb before it."""
        after = [term for term in self.terms if term.at >= self.negators[0]]
        words = [t for t in after or self._scope if self.statement.keys[t.at] not in _DEGREES]
        main = next((index for index, term in enumerate(words) if term.weight > LIGHT), len(words))
        return words[: main + 1]

    @property
    def place(self) -> Place:
        """Where it stands."""
        return Place.trimmed(self.statement, self.clause.first, self.clause.stop)

    @property
    def bounds(self) -> set[str]:
        """Those of its quantities."""
        inside = range(self.clause.first, self.clause.stop)
        return {q.bound for q in self.statement.quantities if q.bound and q.first in inside}

    @property
    def is_exception(self) -> bool:
        """ "Do not stop without asking" says "ask first"."""
        earlier = (c for c in self.statement.clauses if c.stop <= self.clause.first)
        return self.clause.opener == "without" and any(
            negators_in(self.statement, c) for c in earlier
        )

    @property
    def is_inside_a_negation(self) -> bool:
        """As a name in brackets is, in a clause that is negated."""
        first = self.clause.first
        return self.clause.role == "aside" and is_negated_at(self.statement, max(first - 1, 0))

    def may_be_negative(self, unlike: "Claim") -> bool:
        """Whether it has a negation, or a word that the other lacks and that could stand in for one."""
        inside = (
            at for at, key in enumerate(self.words, self.clause.first) if key not in unlike.words
        )
        return bool(self.negators) or any(is_stand_in(self.statement, at) for at in inside)

    def said_by(self, other: "Claim") -> float:
        """How much of it another says, the words just after its negation counting most."""
        if other not in self._said:
            self._said[other] = coverage(self._scope, other.offers)
        return self._said[other]

    @cached_property
    def _subject(self) -> list[Term]:
        if not self.negators or sum(term.weight for term in self.terms) > 1 + 2 * _SUBJECT:
            return []
        earlier = self.statement.terms_in(0, self.clause.first)
        drugs = [term for term in earlier if term.drug]
        is_bare = not any(term.weight == 1 for term in self.terms)
        return (
            (drugs or earlier)[-3:]
            if is_bare or self.statement.keys[self.clause.first] in "—|"
            else []
        )

    @cached_property
    def _scope(self) -> list[Term]:
        if not self.negators:
            return self.terms
        after = [
            t
            for t in self.terms
            if t.at >= self.negators[0] and self.statement.keys[t.at] not in _DEGREES
        ]
        before = [term for term in (*self._subject, *self.terms) if term.at < self.negators[0]]
        share = _SUBJECT if any(term.weight == 1 for term in after) else 1
        return [*_faded(after, 1), *_faded(before[::-1], share)]


class Claims:
    """Those of both texts."""

    def __init__(self, links: Links) -> None:
        self.links = links
        self._of = {
            statement: list(_claims(statement, in_reference=text is links.reference))
            for text in (links.reference, links.rewrite)
            for statement in text
        }
        self.plain_counterpart = cache(self._plain_counterpart)
        """The clause with no negation that best says what a negated one is about."""

    def all(self) -> Iterator[Claim]:
        """In order."""
        return (claim for claims in self._of.values() for claim in claims)

    def across(self, claim: Claim) -> list[Claim]:
        """Those of its sentence's partners."""
        others = (c for partner in self.links.of(claim.statement) for c in self._of[partner])
        return [other for other, _ in zip(others, range(_MOST_COUNTERPARTS), strict=False)]

    def is_in_place_of(self, claim: Claim, plain: Claim) -> bool:
        """Whether two sentences agree but for these clauses, which are then free paraphrases."""
        if not claim.in_reference or self.links.likeness(claim.statement, plain.statement) < _ALIKE:
            return False
        return (
            coverage(plain.terms, claim.statement.offers) < 1 - _MARGIN
            and claim.said_by(plain) > _MARGIN
        )

    def is_better_explained(self, plain: Claim, claim: Claim, *, surely: bool) -> bool:
        """Whether a clause comes from another than the negated one that it resembles."""
        mine = self._fit(plain, claim)
        rivals = [other for other in self.across(plain) if not other.negators]
        if surely:
            rivals = [r for r in rivals if claim.said_by(r) >= claim.said_by(plain) - 2 * _MARGIN]
        return any(self._fit(plain, rival) > mine + _MARGIN for rival in rivals)

    def _plain_counterpart(self, claim: Claim) -> Claim | None:
        plain = (
            other
            for other in self.across(claim)
            if other.terms and not other.negators and not other.is_inside_a_negation
        )
        return max(plain, key=lambda other: self._fit(claim, other), default=None)

    def _fit(self, claim: Claim, other: Claim) -> float:
        sentences = self.links.likeness(claim.statement, other.statement)
        return 0.65 * claim.said_by(other) + 0.15 * other.said_by(claim) + 0.2 * sentences


def _claims(statement: Statement, *, in_reference: bool) -> Iterator[Claim]:
    for clause in statement.clauses:
        negators = negators_in(statement, clause)
        # In "neither A nor B", and after a lead such as "Avoid:", the second adds nothing.
        later = [
            at
            for at in negators[1:]
            if statement.keys[at] != "nor" and statement.keys[at - 1] != ":"
        ]
        for first, stop in pairwise([clause.first, *later, clause.stop]):
            own = [at for at in negators if first <= at < stop]
            yield Claim(statement, clause._replace(first=first, stop=stop), in_reference, own)


def _faded(terms: list[Term], weight: float) -> Iterator[Term]:
    for term in terms:
        yield term._replace(weight=term.weight * weight)
        weight *= _FADE if term.weight == 1 else 1
