"""`negation`: a "not" that was lost, added, or moved to another instruction."""

from collections.abc import Iterator

from plainword.comparison.differences import moods
from plainword.comparison.differences.claims import Claim, Claims
from plainword.comparison.differences.opposites import sides_in
from plainword.comparison.differences.places import Found
from plainword.comparison.differences.polarity import (
    denied_by,
    is_reversing,
    is_stand_in,
    turns_a_sentence,
)
from plainword.comparison.links import Links
from plainword.comparison.terms import Term, coverage

_SAME_WORD = 0.7
_SAME_SCOPE = 0.55
_FAINTLY_SAME = 0.12
_MARGIN = 0.2
# How much of what is negated must be said, if its main word is not.
_SAID = 0.3
_SAID_FOR_AN_ADDITION = 0.36
_REACH = 2
_TOO_MUCH = frozenset(("exceed", "more", "longer", "less", "too"))


def differences(links: Links) -> Iterator[Found]:
    """Each negated clause of either text whose counterpart says the same without the negation."""
    claims = Claims(links)
    unmatched = _unmatched(claims)
    affirmed = {claim: claims.plain_counterpart(claim) for claim in unmatched}
    for claim, plain in affirmed.items():
        links.pause()
        if not plain or not _is_affirmed(claim, plain, claims):
            continue
        # Two negations that are left over are one, put in other words, unless each has moved.
        spare = (other for other in claims.across(claim) if other in affirmed)
        if all(_has_moved(claim, plain, other, affirmed[other]) for other in spare):
            yield _found(claim, plain)
    for claim in claims.all():
        if not claim.negators:
            yield from _affirmed_words(claim, claims.across(claim))


def _found(negated: Claim, plain: Claim) -> Found:
    reference, rewrite = (negated, plain) if negated.in_reference else (plain, negated)
    verb = "lost" if negated.in_reference else "added"
    message = f"A negation is {verb}: {reference.place.quote} has become {rewrite.place.quote}."
    return Found("negation", True, message, reference.place, rewrite.place)


def _unmatched(claims: Claims) -> list[Claim]:
    """The negated clauses with no negated counterpart."""
    negated = [claim for claim in claims.all() if claim.negators]
    matched: set[Claim] = set()
    pairs = []
    for claim in negated:
        claims.links.pause()
        plain = claims.plain_counterpart(claim)
        needed = claim.said_by(plain) - _MARGIN if plain else 0
        for other in claims.across(claim):
            if other.negators and (said := claim.said_by(other)) >= max(needed, _FAINTLY_SAME):
                pairs.append((said + other.said_by(claim), claim, other))
                if said >= max(_SAME_SCOPE, needed + _MARGIN / 2):
                    matched.add(claim)
    taken: set[Claim] = set()
    for _, claim, other in sorted(pairs, key=lambda pair: -pair[0]):
        if taken.isdisjoint((claim, other)):
            taken.update((claim, other))
    return [c for c in negated if c not in matched and c not in taken and not c.is_exception]


def _head_in(claim: Claim, other: Claim) -> Term | None:
    """The other clause's own word for what is negated. An explanation of jargon is none."""
    found = {
        term.at: head.meaning.found_in(term.meaning.own)
        for head in claim.heads[-1:]
        for term in other.terms
    }
    best = max(other.terms, key=lambda term: found.get(term.at, 0), default=None)
    return best if best and found.get(best.at, 0) >= _SAME_WORD else None


def _is_affirmed(claim: Claim, plain: Claim, claims: Claims) -> bool:
    head = _head_in(claim, plain)
    is_told = any(moods.is_instruction(c.statement, c.clause) for c in (claim, plain))
    has_same_verb = any(term.stem == other.stem for term in claim.heads for other in plain.terms)
    # A plain rewrite often needs a negation to explain a term.
    is_wary = not (claim.in_reference or is_told or head or has_same_verb)
    is_said = claim.said_by(plain) >= (_SAID_FOR_AN_ADDITION if is_wary else _SAID)
    if not is_said and not claims.is_in_place_of(claim, plain):
        return False
    if claims.is_better_explained(plain, claim, surely=head is not None):
        return False
    if is_told and _is_turned(plain, claim):
        return False
    return not (_is_reversed(plain, claim, head) if head else _has_stand_in(plain, claim))


def _has_moved(claim: Claim, plain: Claim, other: Claim, its_plain: Claim | None) -> bool:
    if other.statement is not plain.statement and claim.said_by(other) < _FAINTLY_SAME:
        return True
    is_elsewhere = its_plain and _head_in(other, its_plain)
    return bool(_head_in(claim, plain) and (is_elsewhere or claim.said_by(plain) > 0.85))


def _is_turned(plain: Claim, negated: Claim) -> bool:
    """ "Do not take it on an empty stomach" may become "Take it with food"."""
    new_words = plain.statement.words - negated.statement.words
    return _is_opposed(plain, negated) or any(map(turns_a_sentence, new_words))


def _is_opposed(plain: Claim, negated: Claim) -> bool:
    sides = sides_in(plain.statement, plain.clause.first, plain.clause.stop)
    theirs = sides_in(negated.statement, negated.clause.first, negated.clause.stop)
    is_bounded = negated.bounds or not _TOO_MUCH.isdisjoint(negated.words)
    if is_bounded and plain.bounds - negated.bounds:
        return True
    return any(-side in theirs - sides and side not in theirs for side in sides)


def _is_reversed(plain: Claim, negated: Claim, head: Term) -> bool:
    """Where the negated word itself is there, only a new word next to it can turn it round."""
    statement, other = plain.statement, negated.statement
    if bool(denied_by(statement, head.at)) != bool(denied_by(other, negated.heads[-1].at)):
        return True
    if (
        (plain.bounds or negated.bounds)
        and plain.bounds != negated.bounds
        and _is_opposed(plain, negated)
    ):
        return True
    index = plain.terms.index(head)
    first = plain.terms[index - _REACH].at if index > _REACH else plain.clause.first
    is_last = index + 1 + _REACH > len(plain.terms)
    near = (
        *range(first, head.at),
        *range(head.stop, plain.clause.stop if is_last else head.stop + _REACH),
    )
    return any(is_reversing(statement, at) and _is_new(plain, at, negated) for at in near)


def _has_stand_in(plain: Claim, negated: Claim) -> bool:
    stems = {term.stem for term in plain.terms}
    denied = (word for term in negated.heads for word in denied_by(negated.statement, term.at))
    if _is_opposed(plain, negated) or not stems.isdisjoint(
        map(plain.statement.meanings.stem, denied)
    ):
        return True
    inside = range(plain.clause.first, plain.clause.stop)
    return any(is_stand_in(plain.statement, at) and _is_new(plain, at, negated) for at in inside)


def _is_new(plain: Claim, at: int, negated: Claim) -> bool:
    """Whether the negated sentence has no such word of its own."""
    statement, other = plain.statement, negated.statement
    if statement.keys[at] in negated.words:
        return False
    return not any(
        own.meaning.found_in(term.meaning.own) >= _SAME_WORD and is_stand_in(other, term.at)
        for own in statement.terms_in(at, at + 1)
        for term in negated.terms
    )


def _affirmed_words(claim: Claim, others: list[Claim]) -> Iterator[Found]:
    """ "unsafe" against "safe", and "afebrile" against "has a fever"."""
    statement, stem = claim.statement, claim.statement.meanings.stem
    for term in claim.terms if others else ():
        denied = set(map(stem, denied_by(statement, term.at)))
        denied -= {other.stem for other in statement.terms if abs(other.at - term.at) > _REACH}
        if not denied or any(statement.keys[term.at] in other.statement.words for other in others):
            continue
        meanings = [statement.meanings.of(word) for word in denied_by(statement, term.at)]
        holders = [
            other
            for other in others
            if any(t.stem in denied and t.weight == 1 for t in other.terms)
            or (
                len(meanings) == 1 and meanings[0].found_in(other.offers) > _SAME_WORD + _MARGIN / 2
            )
        ]
        if holders and not any(other.may_be_negative(claim) for other in holders):
            rest = [other for other in claim.terms if other is not term and other.weight == 1]
            if not rest or coverage(rest, holders[0].offers) >= _SAME_SCOPE:
                yield _found(claim, holders[0])
