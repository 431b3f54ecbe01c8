"""The ways in which a clause with no negation can still say what a negated one does."""

from plainword import thresholds
from plainword.comparison.differences.claims import Claim, head_in
from plainword.comparison.differences.negative_words import (
    denials_in_explanation,
    denied_by,
    is_reversing,
    is_stand_in,
)
from plainword.comparison.differences.sides import sides_in
from plainword.comparison.ideas import offers_of
from plainword.language import moods
from plainword.language.classes import NEGATORS
from plainword.lists import class_of_words

_TURNING = class_of_words("turning-words")
_QUALIFYING = _TURNING | {"without", "if", "than", "other"}
# "Store it away from children" may become "Lock it away".
_APART = frozenset(("away", "out", "off", "free"))
_TOO_MUCH = frozenset(("exceed", "more", "longer", "less", "too"))


def is_reworded(negated: Claim, plain: Claim) -> bool:
    """Whether the plain clause has something new that could carry the negation."""
    ours, theirs = negated.statement, plain.statement
    gone = ours.forms - theirs.forms
    if any(
        word in gone and word.removeprefix("un") in theirs.forms - ours.forms
        for word in negated.words
    ):
        return False
    if not _APART.isdisjoint(set(negated.words) & theirs.forms) and NEGATORS.isdisjoint(
        negated.words
    ):
        return True
    head = head_in(negated, plain)
    is_told = any(moods.is_instruction(c.statement, c.clause) for c in (negated, plain))
    # "Do not stop unless you are told to" may become "Stop only if you are told to".
    is_qualified = not _QUALIFYING.isdisjoint(ours.forms) or any(
        q.dimension in ("time", "clock") for q in ours.quantities
    )
    if _TURNING & (theirs.forms - ours.forms) and (is_qualified or (is_told and not head)):
        return True
    if (
        plain.clause.opener == "before"
        or _is_bounded(negated, plain)
        or ((is_told or not head) and _is_opposed(negated, plain))
    ):
        return True
    # "Do not miss it" and "not uncommon" are two negations.
    for own in negated.heads[:1] if not head else ():
        if is_reversing(ours, own.at) or denied_by(ours, own.at):
            return all(
                own.notion.found_in(i.notion.own) < thresholds.SAME_WORD for i in plain.ideas
            )
    # Where the negated word itself is there, only a word that governs it can turn it round.
    could_negate = is_reversing if head else is_stand_in
    if any(could_negate(theirs, at) and _is_new(negated, plain, at) for at in plain.span):
        return True
    # "unnecessary" for "do not need", and "placebo" for "no medicine".
    new = (idea for idea in plain.ideas if theirs.keys[idea.at] not in ours.forms)
    denied = (
        w
        for i in new
        for w in denied_by(theirs, i.at) + (() if head else denials_in_explanation(i))
    )
    offers = offers_of(negated.heads if head else negated.ideas)
    return any(
        theirs.likeness.notion(word).found_in(offers) >= thresholds.SAME_WORD for word in denied
    )


def may_be_negative(claim: Claim, unlike: Claim) -> bool:
    """Whether a clause has a negation, or some negative word that another lacks."""
    own = (at for at in claim.span if claim.statement.keys[at] not in unlike.words)
    return bool(claim.negators) or any(is_stand_in(claim.statement, at) for at in own)


def _is_bounded(negated: Claim, plain: Claim) -> bool:
    """ "Do not take more than 4" may become "Take up to 4"."""
    is_limit = negated.bounds or not _TOO_MUCH.isdisjoint(negated.words)
    return bool(is_limit and plain.bounds - negated.bounds)


def _is_opposed(negated: Claim, plain: Claim) -> bool:
    """ "Do not take it on an empty stomach" may become "Take it with food"."""
    ours, theirs = (
        {s.axis for s in sides_in(c.statement) if s.first in c.span and s.first not in c.negators}
        for c in (negated, plain)
    )
    return any(-axis in ours - theirs and axis not in ours for axis in theirs)


def _is_new(negated: Claim, plain: Claim, at: int) -> bool:
    """Whether the negated sentence has no such word of its own, outside what it negates."""
    ours = negated.statement
    others = (
        idea.notion.own
        for idea in ours.ideas
        if idea.at not in negated.negators
        and (idea not in negated.heads or is_stand_in(ours, idea.at))
    )
    offers = sum(set(others))
    return plain.statement.keys[at] not in ours.forms and all(
        idea.notion.found_in(offers) < thresholds.SAME_WORD
        for idea in plain.statement.ideas_in(at, at + 1)
    )
