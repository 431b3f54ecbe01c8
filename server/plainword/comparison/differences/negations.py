"""`negation`: a "not" that was lost, added, or moved to another instruction."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from plainword.comparison.clauses import Clause
from plainword.comparison.differences.opposites import sides_in
from plainword.comparison.differences.places import Found, Place
from plainword.comparison.differences.polarity import denied_by, negators_in, stand_ins
from plainword.comparison.links import Links
from plainword.comparison.meanings import Concepts
from plainword.comparison.statements import Statement
from plainword.comparison.terms import Term, coverage, offers_of

_MOST_PARTNERS = 8
_SAME_CLAUSE = 0.4
_SAME_CLAUSE_IF_ALIKE = 0.25
_ALIKE = 0.55
_NEARLY_AS_GOOD = 0.1
_SHARED = 0.6


@dataclass(eq=False)
class _Claim:
    statement: Statement
    clause: Clause

    @cached_property
    def negators(self) -> list[int]:
        return negators_in(self.statement, self.clause)

    @cached_property
    def terms(self) -> list[Term]:
        terms = self.statement.terms_in(self.clause.first, self.clause.stop)
        return [term for term in terms if term.at not in self.negators]

    @cached_property
    def offers(self) -> Concepts:
        return offers_of(self.terms)

    @cached_property
    def scope(self) -> list[Term]:
        """Its terms, of which those just after the negation count most."""
        start = self.negators[0] if self.negators else self.clause.first
        after = [term for term in self.terms if term.at > start]
        before = [term for term in reversed(self.terms) if term.at < start]
        return [
            *(t._replace(weight=t.weight * 0.8**n) for n, t in enumerate(after)),
            *(
                t._replace(weight=t.weight * 0.8**n * (0.6 if after else 1))
                for n, t in enumerate(before)
            ),
        ]

    @cached_property
    def place(self) -> Place:
        return Place.trimmed(self.statement, self.clause.first, self.clause.stop)


def differences(links: Links) -> Iterator[Found]:
    """Each negated clause of either text whose counterpart says the same without the negation."""

    @cache
    def claims(statement: Statement) -> list[_Claim]:
        return [_Claim(statement, clause) for clause in statement.clauses]

    for own in (links.reference, links.rewrite):
        for statement in own:
            links.pause()
            others = [c for other in links.of(statement)[:_MOST_PARTNERS] for c in claims(other)]
            for claim in claims(statement) if others else ():
                if claim.negators and (other := _affirming(claim, others, claims, links)):
                    yield _found(claim.place, other.place, is_lost=own is links.reference)
                elif not claim.negators:
                    yield from _affirmed_words(claim, others, is_lost=own is links.reference)


def _found(negated: Place, plain: Place, *, is_lost: bool) -> Found:
    reference, rewrite = (negated, plain) if is_lost else (plain, negated)
    verb = "lost" if is_lost else "added"
    message = f"A negation is {verb}: {reference.quote} has become {rewrite.quote}."
    return Found("negation", True, message, reference, rewrite)


def _fit(claim: _Claim, other: _Claim, links: Links) -> float:
    said = coverage(claim.scope, other.offers)
    around = coverage(claim.scope, other.statement.offers)
    back = coverage(other.terms, claim.offers)
    return (
        0.6 * said
        + 0.1 * around
        + 0.15 * back
        + 0.15 * links.likeness(claim.statement, other.statement)
    )


def _affirming(claim: _Claim, others: list[_Claim], claims, links: Links) -> _Claim | None:  # type: ignore[no-untyped-def]
    if not claim.scope or _is_exception(claim):
        return None
    fits = {other: _fit(claim, other, links) for other in others}
    best = max(others, key=fits.__getitem__)
    likeness = links.likeness(claim.statement, best.statement)
    if fits[best] < (_SAME_CLAUSE_IF_ALIKE if likeness >= _ALIKE else _SAME_CLAUSE):
        return None
    rivals = [
        c for s in links.of(best.statement)[:_MOST_PARTNERS] for c in claims(s) if c is not claim
    ]
    for other in others:
        is_near = fits[other] >= fits[best] - _NEARLY_AS_GOOD
        if other.negators:
            # A negation that nothing else accounts for is this one, put another way.
            taken = max(
                (_fit(other, r, links) for r in rivals if r.negators or _stands_in(r, other)),
                default=0,
            )
            moved = max((_fit(other, r, links) for r in rivals), default=0)
            mine = _fit(other, claim, links)
            if (
                other is best
                or (is_near and mine >= taken - _NEARLY_AS_GOOD)
                or (mine > taken and moved < mine + 0.25)
            ):
                return None
        elif is_near and _stands_in(other, claim):
            return None
    # The clause that looks like its opposite may well be the counterpart of another.
    mine = _fit(best, claim, links)
    if (
        any(not r.negators and _fit(best, r, links) > mine + _NEARLY_AS_GOOD for r in rivals)
        and fits[best] < 0.75
    ):
        return None
    return best


def _is_exception(claim: _Claim) -> bool:
    """ "Do not stop without asking" says "ask first"."""
    statement, clause = claim.statement, claim.clause
    earlier = (c for c in statement.clauses if c.stop <= clause.first)
    return clause.opener == "without" and any(negators_in(statement, c) for c in earlier)


def _stands_in(plain: _Claim, negated: _Claim) -> bool:
    """Whether a clause has something that the other lacks, which could say its negation."""
    statement, other = plain.statement, negated.statement
    sides = sides_in(statement, plain.clause.first, plain.clause.stop)
    other_sides = sides_in(other, negated.clause.first, negated.clause.stop)
    if any(-side in other_sides and side not in other_sides for side in sides):
        return True
    bounds = {
        q.bound for q in statement.quantities if plain.clause.first <= q.first < plain.clause.stop
    }
    if (
        bounds
        - {""}
        - {
            q.bound
            for q in other.quantities
            if negated.clause.first <= q.first < negated.clause.stop
        }
    ):
        return True
    keys = other.keys.text(negated.clause.first, negated.clause.stop).split()
    for at in stand_ins(statement, plain.clause):
        key = statement.keys[at]
        is_inside = plain.clause.first <= at < plain.clause.stop
        if key in keys or (not is_inside and key in other.words):
            continue
        terms = statement.terms_in(at, at + 1)
        if not terms or coverage(terms, negated.offers) < 0.8 or denied_by(statement, at):
            return True
    return False


def _affirmed_words(claim: _Claim, others: list[_Claim], *, is_lost: bool) -> Iterator[Found]:
    """ "unsafe" against "safe", and "afebrile" against "has a fever"."""
    statement, stem = claim.statement, claim.statement.meanings.stem
    for at in range(claim.clause.first, claim.clause.stop):
        denied = set(map(stem, denied_by(statement, at))) if statement.keys[at].isalpha() else set()
        denied -= {term.stem for term in statement.terms if abs(term.at - at) > 2}  # noqa: PLR2004
        if not denied or any(statement.keys[at] in other.statement.words for other in others):
            continue
        holders = [o for o in others if any(t.stem in denied and t.weight == 1 for t in o.terms)]
        if holders and not any(
            o.negators or any(stand_ins(o.statement, o.clause)) for o in holders
        ):
            rest = [term for term in claim.terms if term.at != at]
            if (
                not rest
                or coverage(rest, holders[0].offers) >= _SHARED
                or all(t.weight < 1 for t in rest)
            ):
                yield _found(claim.place, holders[0].place, is_lost=is_lost)
