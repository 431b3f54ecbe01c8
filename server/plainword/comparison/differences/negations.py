"""`negation`: a "not" that was lost, added, or moved to another instruction."""

from collections.abc import Iterator

from plainword.comparison.differences.affirmed_words import affirmed_words
from plainword.comparison.differences.claims import (
    Claim,
    claims_across,
    claims_in,
    fit,
    head_in,
    negation_between,
)
from plainword.comparison.differences.places import Found
from plainword.comparison.differences.prohibitions import dropped, dropped_double_negations
from plainword.comparison.differences.rewordings import is_reworded
from plainword.comparison.links import Links
from plainword.comparison.terms import weighty
from plainword.language import moods
from plainword.language.negation import is_prohibition, negators_of

_SAME_SCOPE = 0.55
_FAINTLY_SAME = 0.12
_MARGIN = 0.2
_BETTER = 0.08
_SAID = 0.3
_SURELY_SAID = 0.85
# A plain rewrite often needs a negation to explain a term, so an added one needs more evidence.
_SAID_FOR_AN_ADDITION = 0.36
_SAID_WITH_ITS_HEAD = 0.22
_ALIKE = 0.4


def differences(links: Links) -> Iterator[Found]:
    """Each negated clause of either text whose counterpart says the same without the negation."""
    statements = [s for s in (*links.reference, *links.rewrite) if any(negators_of(s).values())]
    negated = [
        claim
        for statement in statements
        for claim in claims_in(statement)
        if claim.negators and not claim.is_only_a_lead
    ]
    plains = {claim: _plain_counterpart(claim, links) for claim in negated}
    unmatched = dict.fromkeys(_unmatched(plains, links))
    for claim in unmatched:
        links.pause()
        plain, is_lost = plains[claim], links.is_in_reference(claim.statement)
        # Two negations that are left over are one, put in other words, unless each has moved.
        spare = [other for other in claims_across(claim, links) if other in unmatched]
        if plain and _is_affirmed(claim, plain, links, is_lost=is_lost):
            has_moved = all(_has_moved(claim, plain, other, plains[other]) for other in spare)
            if has_moved and not _is_put_otherwise(claim, plain, links):
                yield negation_between(claim, plain, is_lost=is_lost)
        elif is_lost and not spare and is_prohibition(claim.statement, claim.clause):
            yield from dropped(claim, links)
    yield from dropped_double_negations(links)
    yield from affirmed_words(links)


def _is_put_otherwise(claim: Claim, plain: Claim, links: Links) -> bool:
    """A clause with no main word, such as "never have it again", may answer to any near it."""
    near = claims_across(claim, links) if links.is_long and not weighty(claim.heads) else []
    commands = (other for other in near if moods.is_command(other.statement, other.clause))
    return any(is_reworded(claim, other) for other in (plain, *commands) if not other.negators)


def _plain_counterpart(claim: Claim, links: Links) -> Claim | None:
    links.pause()
    plain = (other for other in claims_across(claim, links) if other.may_affirm(claim))
    return max(plain, key=lambda other: fit(claim, other, links), default=None)


def _unmatched(plains: dict[Claim, Claim | None], links: Links) -> list[Claim]:
    """The negated clauses with no negated counterpart."""
    matched: set[Claim] = set()
    pairs = []
    for claim, plain in plains.items():
        affirmed = claim.said_by(plain) if plain else 0
        for other in (other for other in claims_across(claim, links) if other in plains):
            if (said := claim.said_by(other)) >= max(affirmed - _MARGIN, _FAINTLY_SAME):
                pairs.append((said + other.said_by(claim), claim, other))
            if said >= max(_SAME_SCOPE, affirmed - _BETTER):
                matched.add(claim)
    taken: set[Claim] = set()
    for _, claim, other in sorted(pairs, key=lambda pair: -pair[0]):
        its_plain = plains[other]
        is_elsewhere = its_plain and other.said_by(its_plain) > other.said_by(claim) + 2 * _MARGIN
        if taken.isdisjoint((claim, other)) and not is_elsewhere:
            taken.update((claim, other))
    return [c for c in plains if c not in matched and c not in taken and not c.is_exception]


def _is_affirmed(claim: Claim, plain: Claim, links: Links, *, is_lost: bool) -> bool:
    """Whether the plain clause is about what the negated one denies."""
    has_head = head_in(claim, plain) is not None
    said, returned = claim.said_by(plain), plain.said_by(claim)
    if _is_better_explained(plain, claim, links, has_head=has_head):
        return False
    if links.is_long and not is_lost and not plain.has_verb:
        return False
    if links.is_long and not links.is_firm(claim.statement, plain.statement):
        return has_head and said >= _SAID and said + returned >= _SURELY_SAID
    if has_head or any(term.stem == other.stem for term in claim.heads for other in plain.terms):
        needed = _SAID_WITH_ITS_HEAD if has_head and not links.is_long else _SAID
        return said >= needed or returned >= _SURELY_SAID
    if said >= _SAME_SCOPE:
        return True
    if returned >= _SURELY_SAID and (said >= _SAID or not weighty(claim.heads)):
        return True
    return _is_replaced(claim, plain, links, is_lost=is_lost)


def _is_replaced(claim: Claim, plain: Claim, links: Links, *, is_lost: bool) -> bool:
    """Whether a clause that lacks the negated word seems to have another in its place."""
    said, unexplained = claim.said_by(plain), links.unexplained(plain.statement)
    has_new_word = any(term in unexplained for term in plain.terms)
    if links.is_long:
        return has_new_word and said >= _SAID + _MARGIN
    is_told = any(moods.is_instruction(c.statement, c.clause) for c in (claim, plain))
    if is_lost and links.likeness(claim.statement, plain.statement) >= _ALIKE:
        needed = _FAINTLY_SAME
    else:
        needed = _SAID if is_lost or is_told else _SAID_FOR_AN_ADDITION
    return (has_new_word or not is_told) and said >= needed


def _is_better_explained(plain: Claim, claim: Claim, links: Links, *, has_head: bool) -> bool:
    """Whether a clause comes from another than the negated one that it resembles."""
    rivals = [other for other in claims_across(plain, links) if not other.negators]
    if links.is_long:
        margin = _BETTER
    elif has_head:
        enough, margin = claim.said_by(plain) - _BETTER, _BETTER
        rivals = [
            rival for rival in rivals if head_in(claim, rival) and claim.said_by(rival) >= enough
        ]
    else:
        is_hinted = claim.said_by(plain) >= _SAID + _BETTER or links.is_in_reference(
            claim.statement
        )
        margin = _SAME_SCOPE if is_hinted else _BETTER
    mine = fit(plain, claim, links)
    return any(fit(plain, rival, links) > mine + margin for rival in rivals)


def _has_moved(claim: Claim, plain: Claim, other: Claim, its_plain: Claim | None) -> bool:
    if other.statement is not plain.statement and claim.said_by(other) < _FAINTLY_SAME:
        return True
    is_elsewhere = its_plain and head_in(other, its_plain)
    is_sure = claim.said_by(plain) >= _SURELY_SAID
    return is_sure or bool(is_elsewhere and head_in(claim, plain))
