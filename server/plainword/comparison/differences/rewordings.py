"""The ways in which a clause with no negation can still say what a negated one does."""

from plainword.comparison.differences.claims import SAME_WORD, Claim, head_in
from plainword.comparison.differences.negative_words import (
    denials_in_explanation,
    denied_by,
    is_reversing,
    is_stand_in,
)
from plainword.comparison.differences.sides import sides_in
from plainword.comparison.terms import Idea, offers_of
from plainword.language import moods
from plainword.language.quantities.quantity import are_equal

_TURNING = frozenset("before except exclusively first only till unless until wait".split())
_EXCEPTING = frozenset(("unless", "without", "until", "except"))
_QUALIFYING = frozenset(("if", "before", "than", "other"))
_TOO_MUCH = frozenset(("exceed", "more", "longer", "less", "too"))
_REACH = 2


def is_reworded(negated: Claim, plain: Claim) -> bool:
    """Whether the plain clause has something new that could carry the negation."""
    if any(_is_unprefixed(word, negated, plain) for word in negated.words):
        return False
    head = head_in(negated, plain)
    is_told = any(moods.is_instruction(c.statement, c.clause) for c in (negated, plain))
    if not head and not is_told:
        verbs = {term.stem for term in negated.heads[:-1]}
        head = next((term for term in plain.terms if term.stem in verbs), None)
    if _is_turned(negated, plain, is_told=is_told, has_head=bool(head)):
        return True
    if _is_bounded(negated, plain) or ((is_told or not head) and _is_opposed(negated, plain)):
        return True
    is_bare = negated.clause.opener in ("not", "but") and len(negated.terms) <= _REACH
    if head and not is_bare:
        return _is_reversed(negated, plain, head)
    return _has_stand_in(negated, plain)


def _is_unprefixed(word: str, negated: Claim, plain: Claim) -> bool:
    """As "unsuitable" is in "suitable"."""
    is_gone = word.startswith("un") and word not in plain.statement.forms
    root = word.removeprefix("un")
    return is_gone and root in plain.words and root not in negated.statement.forms


def _is_turned(negated: Claim, plain: Claim, *, is_told: bool, has_head: bool) -> bool:
    """ "Do not stop unless you are told to" may become "Stop only if you are told to"."""
    statement = negated.statement
    new_words = _TURNING & (plain.statement.forms - statement.forms)
    if not _EXCEPTING.isdisjoint(statement.forms):
        return bool(new_words)
    is_timed = any(quantity.dimension in ("time", "clock") for quantity in statement.quantities)
    if not is_told:
        return is_timed and not has_head and bool(new_words - {"first", "only"})
    return bool(new_words) and (
        is_timed or not has_head or not _QUALIFYING.isdisjoint(statement.forms)
    )


def _is_bounded(negated: Claim, plain: Claim) -> bool:
    """ "Do not take more than 4" may become "Take up to 4"."""
    ours, theirs = (
        [q for q in c.statement.quantities if q.first in c.span and not q.is_implied]
        for c in (negated, plain)
    )
    if not ours:
        return bool(plain.bounds) and not _TOO_MUCH.isdisjoint(negated.words)
    is_limit = negated.bounds or not _TOO_MUCH.isdisjoint(negated.words)
    return bool(is_limit) and any(
        other.bound and other.bound != one.bound and (are_equal(one, other) or len(ours) == 1)
        for one in ours
        for other in theirs
    )


def _is_opposed(negated: Claim, plain: Claim) -> bool:
    """ "Do not take it on an empty stomach" may become "Take it with food"."""
    ours, theirs = (
        {s.axis for s in sides_in(c.statement) if s.first in c.span and s.first not in c.negators}
        for c in (negated, plain)
    )
    return any(-axis in ours - theirs and axis not in ours for axis in theirs)


def _is_reversed(negated: Claim, plain: Claim, head: Idea) -> bool:
    """Where the negated word itself is there, only a new word that governs it can turn it round."""
    statement, own = plain.statement, negated.heads[-1]
    is_denial = own.at not in negated.negators and bool(denied_by(negated.statement, own.at))
    if (
        head.stem != own.stem
        and own.word.found_in(head.word.own)
        and bool(denied_by(statement, head.at)) != is_denial
    ):
        return True
    index, is_command = plain.terms.index(head), moods.is_command(statement, plain.clause)
    first = (
        plain.terms[index - _REACH].at if index > _REACH and not is_command else plain.span.start
    )
    is_last = index + _REACH >= len(plain.terms)
    near = (
        *range(first, head.at),
        *range(head.stop, plain.span.stop if is_last else head.stop + 1),
    )
    if any(is_reversing(statement, at) and _is_new(negated, plain, at) for at in near):
        return True
    # "unnecessary" for "do not need".
    denials = (
        term for term in plain.terms if statement.keys[term.at] not in negated.statement.forms
    )
    return any(_names(denied_by(statement, term.at), negated.heads, plain) for term in denials)


def _has_stand_in(negated: Claim, plain: Claim) -> bool:
    # "Do not miss it" and "not uncommon" are two negations.
    for head in negated.heads[:1]:
        if is_reversing(negated.statement, head.at) or denied_by(negated.statement, head.at):
            return not any(head.word.found_in(term.word.own) >= SAME_WORD for term in plain.terms)
    statement = plain.statement
    if any(is_stand_in(statement, at) and _is_new(negated, plain, at) for at in plain.span):
        return True
    return any(_names(denials_in_explanation(term), negated.terms, plain) for term in plain.terms)


def _names(words: tuple[str, ...], terms: list[Idea], claim: Claim) -> bool:
    offers = offers_of(terms)
    return any(claim.statement.likeness.word(word).found_in(offers) >= SAME_WORD for word in words)


def _is_new(negated: Claim, plain: Claim, at: int) -> bool:
    """Whether the negated sentence has no such word of its own, outside what it negates."""
    statement = negated.statement
    if plain.statement.keys[at] in statement.forms:
        return False
    others = (
        term
        for term in statement.terms
        if term.at not in negated.negators
        and (term not in negated.heads or is_stand_in(statement, term.at))
    )
    offers = sum({term.word.own for term in others})
    return all(
        term.word.found_in(offers) < SAME_WORD for term in plain.statement.terms_in(at, at + 1)
    )
