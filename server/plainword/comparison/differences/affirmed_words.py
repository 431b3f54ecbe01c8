"""`negation` inside a word: "unsafe" against "safe", and "afebrile" against "has a fever"."""

from collections.abc import Iterator

from plainword.comparison.differences.claims import (
    SAME_WORD,
    Claim,
    claims_across,
    claims_in,
    negation_between,
)
from plainword.comparison.differences.negative_words import denied_by, is_stand_in
from plainword.comparison.differences.places import Found
from plainword.comparison.links import Links
from plainword.comparison.terms import Idea, coverage, offers_of, weighty

_SYNONYM = 0.8
_SAME_CLAUSE = 0.55
# "non" and "free" stand up to so many tokens from their word.
_REACH = {"non": 2, "free": 2}


def affirmed_words(links: Links) -> Iterator[Found]:
    """Each negative word of either text that the other has without its negation."""
    for statement in (*links.reference, *links.rewrite):
        links.pause()
        denials = [term for term in statement.terms if denied_by(statement, term.at)]
        for claim in claims_in(statement) if denials else ():
            for term in denials if not claim.negators else ():
                if term in claim.terms and (plain := _affirming(claim, term, links)):
                    yield negation_between(claim, plain, is_lost=links.is_in_reference(statement))


def _affirming(claim: Claim, term: Idea, links: Links) -> Claim | None:
    statement = claim.statement
    key, roots = statement.keys[term.at], denied_by(statement, term.at)
    others = [o for o in claims_across(claim, links) if links.is_firm(statement, o.statement)]
    if any(key in other.statement.forms for other in others):
        return None
    rest = [t for t in weighty(statement.terms) if abs(t.at - term.at) > _REACH.get(key, 0)]
    words = [
        w for w in map(statement.likeness.word, roots) if w.found_in(offers_of(rest)) < SAME_WORD
    ]
    # Several roots come from an explanation, whose words are too loose to have synonyms count.
    needed = _SYNONYM if len(roots) == 1 else 1
    holders = [
        other
        for other in others
        if any(word.found_in(t.word.own) >= needed for word in words for t in weighty(other.terms))
    ]
    if not holders or any(_may_be_negative(other, claim) for other in holders):
        return None
    around = [other for other in rest if other in claim.terms]
    return holders[0] if not around or coverage(around, holders[0].offers) >= _SAME_CLAUSE else None


def _may_be_negative(claim: Claim, unlike: Claim) -> bool:
    own = (at for at in claim.span if claim.statement.keys[at] not in unlike.words)
    return bool(claim.negators) or any(is_stand_in(claim.statement, at) for at in own)
