"""The ways in which a clause with no negation can still say what a negated one does."""

from plainword.comparison.differences import moods
from plainword.comparison.differences.claims import SAME_WORD, Claim, head_in
from plainword.comparison.differences.negative_words import denied_by, is_reversing, is_stand_in
from plainword.comparison.differences.sides import sides_in
from plainword.comparison.terms import Term, offers_of

_TURNING = frozenset("before except exclusively first only till unless until wait".split())
_EXCEPTING = frozenset(("unless", "without", "until", "except", "if", "before", "than", "other"))
_TOO_MUCH = frozenset(("exceed", "more", "longer", "less", "too"))
_REACH = 2


def is_reworded(negated: Claim, plain: Claim) -> bool:
    """Whether the plain clause has something new that could carry the negation."""
    head = head_in(negated, plain)
    is_told = any(moods.is_instruction(c.statement, c.clause) for c in (negated, plain))
    if _is_turned(negated, plain, is_free=is_told and not head):
        return True
    is_bounded = negated.bounds or not _TOO_MUCH.isdisjoint(negated.words)
    if (is_bounded and plain.bounds - negated.bounds) or (
        (is_told or not head) and _is_opposed(negated, plain)
    ):
        return True
    is_bare = negated.clause.opener in ("not", "but") and len(negated.terms) <= _REACH
    if head and not is_bare:
        return _is_reversed(negated, plain, head)
    return _has_stand_in(negated, plain)


def _is_turned(negated: Claim, plain: Claim, *, is_free: bool) -> bool:
    """ "Do not stop unless you are told to" may become "Stop only if you are told to"."""
    statement = negated.statement
    is_timed = any(quantity.dimension in ("time", "clock") for quantity in statement.quantities)
    has_exception = is_timed or not _EXCEPTING.isdisjoint(statement.words)
    return (is_free or has_exception) and not _TURNING.isdisjoint(
        plain.statement.words - statement.words
    )


def _is_opposed(negated: Claim, plain: Claim) -> bool:
    """ "Do not take it on an empty stomach" may become "Take it with food"."""
    ours, theirs = (
        {s.axis for s in sides_in(c.statement) if s.first in c.span and s.first not in c.negators}
        for c in (negated, plain)
    )
    return any(-axis in ours - theirs and axis not in ours for axis in theirs)


def _is_reversed(negated: Claim, plain: Claim, head: Term) -> bool:
    """Where the negated word itself is there, only a new word that governs it can turn it round."""
    statement = plain.statement
    own = negated.heads[-1].at
    is_denial = own not in negated.negators and bool(denied_by(negated.statement, own))
    if bool(denied_by(statement, head.at)) != is_denial:
        return True
    index, is_command = plain.terms.index(head), moods.is_command(statement, plain.clause)
    first = (
        plain.terms[index - _REACH].at if index > _REACH and not is_command else plain.span.start
    )
    stop = plain.span.stop if index + _REACH >= len(plain.terms) else head.stop + 1
    near = (at for at in range(first, stop) if at != head.at)
    return any(
        is_reversing(statement, at) and _is_new(negated, plain, at) for at in near
    ) or _has_denial(negated, plain)


def _has_denial(negated: Claim, plain: Claim) -> bool:
    """ "unnecessary" for "do not need"."""
    word, offers = plain.statement.likeness.word, offers_of(negated.heads)
    denials = (t for t in plain.terms if plain.statement.keys[t.at] not in negated.statement.words)
    return any(
        word(root).found_in(offers) >= SAME_WORD
        for t in denials
        for root in denied_by(plain.statement, t.at)
    )


def _has_stand_in(negated: Claim, plain: Claim) -> bool:
    # "Do not miss it" and "not uncommon" are two negations.
    for head in negated.heads:
        if is_reversing(negated.statement, head.at) or denied_by(negated.statement, head.at):
            return not any(head.word.found_in(term.word.own) >= SAME_WORD for term in plain.terms)
    return any(
        is_stand_in(plain.statement, at) and _is_new(negated, plain, at) for at in plain.span
    )


def _is_new(negated: Claim, plain: Claim, at: int) -> bool:
    """Whether the negated sentence has no such word of its own."""
    if plain.statement.keys[at] in negated.statement.words:
        return False
    return not any(
        own.word.found_in(term.word.own) >= SAME_WORD and is_stand_in(negated.statement, term.at)
        for own in plain.statement.terms_in(at, at + 1)
        for term in negated.statement.terms
        if term.at not in negated.negators
    )
