"""`negation`: a "not" that was lost, added, or moved to another instruction."""

from collections.abc import Iterator

from plainword.comparison.differences import moods
from plainword.comparison.differences.claims import Claim, Claims
from plainword.comparison.differences.opposites import sides_in
from plainword.comparison.differences.places import Found
from plainword.comparison.differences.polarity import denied_by, is_stand_in, turns_a_sentence
from plainword.comparison.links import Links
from plainword.comparison.terms import Term, coverage

_SAME_WORD = 0.7
_SAME_SCOPE = 0.55
_FAINTLY_SAME = 0.12
_MARGIN = 0.2
# How much of what is negated must be said, if its main word is not.
_SAID = 0.3
_SAID_FOR_AN_ADDITION = 0.55
_REACH = 2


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
    if not claim.head:
        return None
    found = {term.at: claim.head.meaning.found_in(term.meaning.own) for term in other.terms}
    best = max(other.terms, key=lambda term: found[term.at], default=None)
    return best if best and found[best.at] >= _SAME_WORD else None


def _is_affirmed(claim: Claim, plain: Claim, claims: Claims) -> bool:
    head = _head_in(claim, plain)
    is_told = any(moods.is_instruction(c.statement, c.clause) for c in (claim, plain))
    said = claim.said_by(plain)
    if not head:
        is_wary = not claim.in_reference and not is_told
        if said < (_SAID_FOR_AN_ADDITION if is_wary else _SAID) and not claims.is_in_place_of(
            claim, plain
        ):
            return False
    elif said < _SAID:
        return False
    if claims.is_better_explained(plain, claim, surely=head is not None):
        return False
    return not _says_it_otherwise(plain, claim, head, is_told=is_told)


def _has_moved(claim: Claim, plain: Claim, other: Claim, its_plain: Claim | None) -> bool:
    if other.statement is not plain.statement and claim.said_by(other) < _FAINTLY_SAME:
        return True
    is_elsewhere = its_plain and _head_in(other, its_plain)
    return bool(_head_in(claim, plain) and (is_elsewhere or claim.said_by(plain) > 0.85))


def _says_it_otherwise(plain: Claim, negated: Claim, head: Term | None, *, is_told: bool) -> bool:
    """Whether a clause has something that the other lacks, which could carry its negation."""
    statement, other = plain.statement, negated.statement
    sides, other_sides = (
        sides_in(c.statement, c.clause.first, c.clause.stop) for c in (plain, negated)
    )
    if any(-side in other_sides and side not in other_sides for side in sides):
        return True
    if plain.bounds - negated.bounds:
        return True
    if is_told and any(turns_a_sentence(word) for word in statement.words - other.words):
        return True
    near = plain.terms
    # Where the negated word itself is there, only a word next to it can turn it round.
    if head and head.weight == 1 and not is_told:
        at = plain.terms.index(head)
        near = plain.terms[max(0, at - _REACH - 1) : at + _REACH + 1]
    first = plain.clause.first if near[:1] == plain.terms[:1] else near[0].at
    stop = plain.clause.stop if near[-1:] == plain.terms[-1:] else near[-1].stop
    for at in range(first, stop):
        if statement.keys[at] in negated.words or not is_stand_in(statement, at):
            continue
        own = [term.meaning for term in statement.terms_in(at, at + 1)]
        is_shared = own and any(
            own[0].found_in(term.meaning.offers) >= _SAME_WORD and is_stand_in(other, term.at)
            for term in negated.terms
        )
        if not is_shared:
            return True
    return False


def _affirmed_words(claim: Claim, others: list[Claim]) -> Iterator[Found]:
    """ "unsafe" against "safe", and "afebrile" against "has a fever"."""
    statement, stem = claim.statement, claim.statement.meanings.stem
    for term in claim.terms if others else ():
        denied = set(map(stem, denied_by(statement, term.at)))
        denied -= {other.stem for other in statement.terms if abs(other.at - term.at) > _REACH}
        if not denied or any(statement.keys[term.at] in other.statement.words for other in others):
            continue
        holders = [o for o in others if any(t.stem in denied and t.weight == 1 for t in o.terms)]
        if holders and not any(other.may_be_negative for other in holders):
            rest = [other for other in claim.terms if other is not term and other.weight == 1]
            if not rest or coverage(rest, holders[0].offers) >= _SAME_SCOPE:
                yield _found(claim, holders[0])
