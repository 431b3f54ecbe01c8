"""`negation`: a "not" that was lost, added or moved; and the `omission` of a prohibition."""

from collections.abc import Iterator

from plainword.comparison.differences import moods
from plainword.comparison.differences.claims import Claim, claims_across, claims_in, fit
from plainword.comparison.differences.negative_words import denied_by, is_stand_in
from plainword.comparison.differences.places import Found, Place
from plainword.comparison.differences.polarity import is_prohibition, negators_of
from plainword.comparison.differences.rewordings import SAME_WORD, is_reworded
from plainword.comparison.links import Links
from plainword.comparison.terms import Term, coverage, offers_of, weighty

_SAME_SCOPE = 0.55
_FAINTLY_SAME = 0.12
_MARGIN = 0.2
_BETTER = 0.08
_SAID = 0.3
_SURELY_SAID = 0.85
# A plain rewrite often needs a negation to explain a term, so an added one needs more evidence.
_SAID_FOR_AN_ADDITION = 0.36
_SAID_IN_RETURN = 0.3
_ALIKE = 0.4


def differences(links: Links) -> Iterator[Found]:
    """Each negated clause of either text whose counterpart says the same without the negation."""
    statements = [s for s in (*links.reference, *links.rewrite) if any(negators_of(s).values())]
    negated = [
        claim for statement in statements for claim in claims_in(statement) if claim.negators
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
            if has_moved and not is_reworded(claim, plain, _head_in(claim, plain)):
                yield _found(claim, plain, is_lost=is_lost)
        elif is_lost and not spare and is_prohibition(claim.statement, claim.clause):
            yield from _dropped(claim, links)
    for statement in (*links.reference, *links.rewrite):
        if any(denied_by(statement, term.at) for term in statement.terms):
            for claim in claims_in(statement):
                yield from _affirmed_words(claim, links, is_lost=links.is_in_reference(statement))


def _found(negated: Claim, plain: Claim, *, is_lost: bool) -> Found:
    reference, rewrite = (negated, plain) if is_lost else (plain, negated)
    verb = "lost" if is_lost else "added"
    message = f"A negation is {verb}: {reference.place.quote} has become {rewrite.place.quote}."
    return Found("negation", True, message, reference.place, rewrite.place)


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
        for other in (other for other in claims_across(claim, links) if other.negators):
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


def _head_in(claim: Claim, other: Claim) -> Term | None:
    """The other clause's own word for what is negated. An explanation of jargon is none."""
    found = [
        (head.word.found_in(t.word.own), -t.at) for head in claim.heads[-1:] for t in other.terms
    ]
    return other.terms[found.index(max(found))] if found and max(found)[0] >= SAME_WORD else None


def _is_affirmed(claim: Claim, plain: Claim, links: Links, *, is_lost: bool) -> bool:
    """Whether the plain clause is about what the negated one denies."""
    head, said, returned = _head_in(claim, plain), claim.said_by(plain), plain.said_by(claim)
    is_firm = links.is_firm(claim.statement, plain.statement)
    if _is_better_explained(plain, claim, links, has_head=head is not None):
        return False
    if links.is_long and not is_lost and not plain.has_verb:
        return False
    if links.is_long and not is_firm:
        return bool(head) and said >= _SAME_SCOPE and returned >= _SAID_IN_RETURN
    has_same_verb = any(term.stem == other.stem for term in claim.heads for other in plain.terms)
    if head or has_same_verb:
        return (
            said >= (_SAID if links.is_long or not head else _SAID - _BETTER)
            or returned >= _SURELY_SAID
        )
    if returned >= _SURELY_SAID and (
        said >= _SAID
        or not weighty(claim.heads)
        or (
            plain.has_verb
            and is_lost
            and said >= _FAINTLY_SAME
            and not is_prohibition(claim.statement, claim.clause)
        )
    ):
        return True
    if said >= _SAME_SCOPE:
        return True
    # The plain clause must have some word in place of the negated one.
    unexplained = links.unexplained(plain.statement)
    is_replaced = any(term in unexplained for term in plain.terms)
    if links.is_long:
        return is_replaced and said >= _SAID + _MARGIN
    is_alike = links.likeness(claim.statement, plain.statement) >= _ALIKE
    is_told = any(moods.is_instruction(c.statement, c.clause) for c in (claim, plain))
    needed = (
        _FAINTLY_SAME
        if is_lost and is_alike
        else _SAID
        if is_lost or is_told
        else _SAID_FOR_AN_ADDITION
    )
    return (is_replaced or not is_told) and said >= needed


def _is_better_explained(plain: Claim, claim: Claim, links: Links, *, has_head: bool) -> bool:
    """Whether a clause comes from another than the negated one that it resembles."""
    rivals = [other for other in claims_across(plain, links) if not other.negators]
    if links.is_long:
        margin = _BETTER
    elif has_head:
        enough, margin = claim.said_by(plain) - _BETTER, _BETTER
        rivals = [
            rival for rival in rivals if _head_in(claim, rival) and claim.said_by(rival) >= enough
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
    is_elsewhere = its_plain and _head_in(other, its_plain)
    is_sure = claim.said_by(plain) >= _SURELY_SAID
    return is_sure or bool(is_elsewhere and _head_in(claim, plain))


def _dropped(claim: Claim, links: Links) -> Iterator[Found]:
    if not _is_kept_somehow(claim, links):
        place = claim.place if links.of(claim.statement) else Place.whole(claim.statement)
        yield Found(
            "omission", True, f"The rewrite lacks this prohibition: {place.quote}.", place, None
        )


def _is_kept_somehow(claim: Claim, links: Links) -> bool:
    """A reference may say a thing twice, or in two sentences, where its rewrite says it once."""
    statement = claim.statement
    partners, likely = links.of(statement), links.candidates[statement]
    if not weighty(claim.terms) and not claim.subject:
        before = links.of(links.reference[statement.number - 1]) if statement.number else []
        if any(any(negators_of(other).values()) for other in before):
            return True
    for other in dict.fromkeys((*partners, *likely)):
        is_stray = not links.of(other) and links.likeness(statement, other) > _FAINTLY_SAME
        spare = links.unexplained(other) if other in partners or is_stray else []
        for theirs in claims_in(other):
            has_spare, said = any(term in spare for term in theirs.terms), claim.said_by(theirs)
            if theirs.negators:
                is_kept = said >= (_SAID if other in partners else _SAME_SCOPE) or (
                    has_spare and is_stray
                )
            else:
                is_near = has_spare or said >= _SAME_SCOPE or (claim.bounds and said >= _SAID)
                is_kept = bool(is_near) and is_reworded(claim, theirs, _head_in(claim, theirs))
            if is_kept:
                return True
    return False


def _affirmed_words(claim: Claim, links: Links, *, is_lost: bool) -> Iterator[Found]:
    """ "unsafe" against "safe", and "afebrile" against "has a fever"."""
    statement = claim.statement
    others = [o for o in claims_across(claim, links) if links.is_firm(statement, o.statement)]
    for term in () if claim.negators else claim.terms:
        key, roots = statement.keys[term.at], denied_by(statement, term.at)
        if not roots or any(key in other.statement.words for other in others):
            continue
        rest = [
            other
            for other in weighty(statement.terms)
            if abs(other.at - term.at) > 2 * (key in ("non", "free"))
        ]
        words = [
            w
            for w in map(statement.likeness.word, roots)
            if w.found_in(offers_of(rest)) < SAME_WORD
        ]
        needed = 0.8 if len(roots) == 1 else 1
        holders = [
            other
            for other in others
            if any(
                word.found_in(t.word.own) >= needed for word in words for t in weighty(other.terms)
            )
        ]
        if holders and not any(_may_be_negative(other, claim) for other in holders):
            around = [other for other in rest if other in claim.terms]
            if not around or coverage(around, holders[0].offers) >= _SAME_SCOPE:
                yield _found(claim, holders[0], is_lost=is_lost)


def _may_be_negative(claim: Claim, unlike: Claim) -> bool:
    keys = claim.statement.keys
    own = (at for at in claim.span if keys[at] not in unlike.words)
    return bool(claim.negators) or any(is_stand_in(claim.statement, at) for at in own)
