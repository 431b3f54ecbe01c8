"""`negation`: a "not" that was lost, added or moved, also inside a word such as "unsafe"."""

from collections.abc import Iterator

from plainword import thresholds
from plainword.comparison.differences.claims import (
    Claim,
    claims_across,
    claims_in,
    fit,
    head_in,
    negation_between,
)
from plainword.comparison.differences.negative_words import denied_by
from plainword.comparison.differences.places import Found, Place, in_doubt
from plainword.comparison.differences.rewordings import is_reworded, may_be_negative
from plainword.comparison.ideas import Idea, coverage, offers_of, weighty
from plainword.comparison.links import Links
from plainword.language.classes import NEGATORS
from plainword.language.moods import is_instruction
from plainword.language.negation import is_prohibition, negators_of


def differences(links: Links) -> Iterator[Found]:
    """Each negated clause of either text whose counterpart says the same without the negation."""
    claims = [c for s in (*links.reference, *links.rewrite) for c in claims_in(s)]
    plains = {
        c: _plain_counterpart(c, links)
        for c in claims
        if c.negators
        and not c.is_only_a_lead
        and not c.clause.opener.startswith(("even", "whether"))
        and c.statement.keys[c.clause.first - 1] != "even"
    }
    unmatched = dict.fromkeys(_unmatched(plains, links))
    for claim in unmatched:
        links.pause()
        plain, is_lost = plains[claim], links.is_in_reference(claim.statement)
        # Two negations that are left over are one, put in other words, unless each has moved.
        spare = [other for other in claims_across(claim, links) if other in unmatched]
        if plain and is_lost and _is_anothers(plain, claim, links):
            plain = None
        if plain and (is_sure := _is_affirmed(claim, plain, links)) is not None:
            has_moved = all(_has_moved(claim, plain, other, plains[other]) for other in spare)
            if has_moved and not is_reworded(claim, plain):
                found = negation_between(claim, plain, is_lost=is_lost)
                yield (
                    found
                    if is_sure and not _may_be_elsewhere(claim, plain, links)
                    else in_doubt(found)
                )
        elif is_lost and not spare and is_prohibition(claim.statement, claim.clause):
            yield from _dropped(claim, links)
    for claim in (claim for claim in claims if not claim.negators):
        links.pause()
        yield from _without_a_negator(claim, links)


def _without_a_negator(claim: Claim, links: Links) -> Iterator[Found]:
    is_lost = links.is_in_reference(claim.statement)
    if not is_lost and (forbidden := _forbidding(claim, links)):
        yield negation_between(forbidden, claim, is_lost=True)
    # "Never skip a dose" has no negation left, and is still a prohibition.
    if is_lost and not links.of(claim.statement) and is_prohibition(claim.statement, claim.clause):
        yield from _dropped(claim, links)
    for idea in claim.ideas:
        if (
            denied_by(claim.statement, idea.at)
            and not claim.clause.opener.startswith("even")
            and (plain := _affirming(claim, idea, links))
        ):
            yield negation_between(claim, plain, is_lost=is_lost)


def _plain_counterpart(claim: Claim, links: Links) -> Claim | None:
    links.pause()
    plain = (other for other in claims_across(claim, links) if other.may_affirm(claim))
    return max(plain, key=lambda other: fit(claim, other, links), default=None)


def _is_anothers(plain: Claim, negated: Claim, links: Links) -> bool:
    """As "Keep your pen in its case" comes from its own source, not from "Never share your pen"."""
    others = (s for s in links.of(plain.statement) if s is not negated.statement)
    is_claimed = any(links.coverage(s, plain.statement) >= thresholds.SURELY_SAID for s in others)
    return is_claimed and not head_in(negated, plain)


def _unmatched(plains: dict[Claim, Claim | None], links: Links) -> list[Claim]:
    """The negated clauses with no negated counterpart."""
    matched: set[Claim] = set()
    pairs = []
    for claim, plain in plains.items():
        affirmed = claim.said_by(plain) if plain else 0
        for other in (c for s in links.near(claim.statement) for c in claims_in(s) if c in plains):
            said = claim.said_by(other)
            if said >= max(
                affirmed - 2 * thresholds.MARGIN, thresholds.HINTED
            ) and links.are_linked(claim.statement, other.statement):
                pairs.append((said + other.said_by(claim), claim, other))
            if said >= max(thresholds.SAID, affirmed - thresholds.MARGIN):
                matched.add(claim)
    taken: set[Claim] = set()
    for _, claim, other in sorted(pairs, key=lambda pair: -pair[0]):
        its_plain = plains[other]
        lead = other.said_by(its_plain) - other.said_by(claim) if its_plain else 0
        if taken.isdisjoint((claim, other)) and lead <= thresholds.PARTLY_SAID:
            taken.update((claim, other))
    return [c for c in plains if c not in matched and c not in taken and not c.is_exception]


def _is_affirmed(claim: Claim, plain: Claim, links: Links) -> bool | None:
    """Whether the plain clause is about what the negated one denies: surely, perhaps, or None."""
    said, returned = claim.said_by(plain), plain.said_by(claim)
    confidence = links.confidence(claim.statement, plain.statement)
    has_head = head_in(claim, plain) is not None
    is_sole = len(links.reference) == 1
    # It may come from another clause than the negated one that it resembles.
    rivals = (
        r
        for r in claims_across(plain, links)
        if not r.negators and (not is_sole or head_in(claim, r) or not has_head)
    )
    margin = (
        thresholds.PARTLY_SAID
        if is_sole and not has_head and said >= thresholds.PARTLY_SAID
        else thresholds.MARGIN
    )
    if said < thresholds.HINTED or any(
        fit(plain, r, links) > fit(plain, claim, links) + margin for r in rivals
    ):
        return None
    if confidence < thresholds.FIRM:
        return (
            has_head and said + returned >= thresholds.SURELY_SAID
            if said >= thresholds.PARTLY_SAID
            else None
        )
    if has_head:
        return is_sole or said >= thresholds.PARTLY_SAID or returned >= thresholds.SURELY_SAID
    if said >= thresholds.SAID or (
        returned >= thresholds.SURELY_SAID
        and (said >= thresholds.PARTLY_SAID or not weighty(claim.heads))
    ):
        return True
    # It lacks the negated word, and may have another in its place.
    has_new_word = any(idea in links.unsaid(plain.statement) for idea in plain.ideas)
    if is_sole and (said >= thresholds.PARTLY_SAID or links.is_in_reference(claim.statement)):
        return True if has_new_word or not is_prohibition(claim.statement, claim.clause) else None
    return False if has_new_word else None


def _may_be_elsewhere(claim: Claim, plain: Claim, links: Links) -> bool:
    """Whether the other text may carry the negation outside the clause that seems to lack it."""
    ours, theirs = claim.statement, plain.statement
    others = [c for c in claims_in(theirs) if c is not plain]
    has_head = head_in(claim, plain) is not None
    if any(
        is_reworded(claim, o)
        for o in others
        if not o.negators and (head_in(claim, o) or not has_head)
    ):
        return True
    if _is_the_same(claim, plain):
        return False
    # "Withhold it" and "keep it away" are put in many ways that have no negation.
    is_soft = NEGATORS.isdisjoint(ours.keys[at] for at in claim.negators)
    is_apart = (claim.clause.role == "main") != (
        plain.clause.role == "main"
    ) and plain.clause.role != "aside"
    if (is_apart or (is_soft and not has_head)) and len(links.reference) > 1:
        return True
    # A new negation may only explain, or draw a moral: "Do not chew it" for "chewing harms".
    is_side = claim.clause.role in ("aside", "other") or ours.keys[claim.negators[0] - 2] == "that"
    is_moral = is_prohibition(ours, claim.clause) and not (
        is_instruction(theirs, plain.clause) and head_in(claim, plain)
    )
    if not links.is_in_reference(ours) and (is_side or is_moral) and len(links.reference) > 1:
        return True
    # One that answers to no other negation of the sentence may be this one.
    is_spare = sum(bool(other.negators) for other in others) >= sum(
        bool(c.negators) for c in claims_in(ours)
    )
    return is_spare and (not has_head or len(links.reference) > 1)


def _is_the_same(claim: Claim, plain: Claim) -> bool:
    """Whether two clauses differ in nothing but the negation."""
    is_said = min(claim.said_by(plain), plain.said_by(claim)) >= thresholds.SURELY_SAID
    return is_said and head_in(claim, plain) is not None


def _has_moved(claim: Claim, plain: Claim, other: Claim, its_plain: Claim | None) -> bool:
    """As in "milk, not juice" against "juice, not milk"."""
    if other.statement is not plain.statement and claim.said_by(other) < thresholds.HINTED:
        return True
    is_elsewhere = its_plain and head_in(other, its_plain) and head_in(claim, plain)
    return bool(is_elsewhere) or _is_the_same(claim, plain)


def _forbidding(plain: Claim, links: Links) -> Claim | None:
    """The prohibition that an instruction goes against, though another sentence may keep it."""
    if not (weighty(plain.ideas) and is_instruction(plain.statement, plain.clause)):
        return None
    best = max(
        claims_across(plain, links), key=lambda other: fit(plain, other, links), default=None
    )
    if not (best and best.negators and is_prohibition(best.statement, best.clause)) or is_reworded(
        best, plain
    ):
        return None
    return (
        best
        if _is_the_same(best, plain) and not any(negators_of(plain.statement).values())
        else None
    )


def _dropped(claim: Claim, links: Links) -> Iterator[Found]:
    """For a prohibition with no counterpart, which may yet be kept in some other way."""
    statement = claim.statement
    if statement.sentence.is_heading or not (
        weighty(claim.ideas) or claim.subject or not statement.antecedent
    ):
        return
    place = claim.place if links.of(statement) else Place.whole(statement)
    found = Found(
        "omission", True, f"The rewrite lacks this prohibition: {place.quote}.", place, None
    )
    # A prohibition with no firm source, just where this one belongs, may be it in other words.
    strays = (
        s for s in links.beside(statement) if not any(links.is_firm(s, p) for p in links.of(s))
    )
    if any(is_prohibition(s, clause) for s in strays for clause in s.clauses):
        found = in_doubt(found)
    for other in dict.fromkeys((*links.near(statement), *links.prospects[statement])):
        is_partner = links.are_linked(statement, other)
        for theirs in claims_in(other):
            said = claim.said_by(theirs)
            has_spare = (is_partner or not links.of(other)) and any(
                i in links.unsaid(other) for i in theirs.ideas
            )
            if not (theirs.negators or is_reworded(claim, theirs)):
                continue
            if not theirs.negators and _is_anothers(theirs, claim, links):
                continue
            if said >= (thresholds.PARTLY_SAID if is_partner else thresholds.SAID):
                return
            has_spare |= links.of(other)[:1] == [statement] and not any(
                theirs.said_by(ours) >= thresholds.SAID
                for ours in claims_in(statement)
                if ours.negators and ours is not claim
            )
            found = in_doubt(found) if has_spare else found
    yield found


def _affirming(claim: Claim, idea: Idea, links: Links) -> Claim | None:
    """The other text's clause that has "safe" for this one's "unsafe"."""
    statement = claim.statement
    key, roots = statement.keys[idea.at], denied_by(statement, idea.at)
    others = [o for o in claims_across(claim, links) if links.is_firm(statement, o.statement)]
    # "breathless" is the other's "dyspnoea", and denies nothing there.
    jargon = offers_of(i for other in others for i in other.ideas if i.notion.paraphrases)
    if any(key in o.statement.forms for o in others) or (
        key.endswith("less") and idea.notion.found_in(jargon) >= thresholds.SURELY_SAID
    ):
        return None
    # "non" and "free" stand two tokens from their word.
    rest = [
        i for i in weighty(statement.ideas) if abs(i.at - idea.at) > 2 * (key in ("non", "free"))
    ]
    notions = [
        n
        for n in map(statement.likeness.notion, roots)
        if n.found_in(offers_of(rest)) < thresholds.SAME_WORD
    ]
    # Several roots come from an explanation, whose words are too loose to have synonyms count.
    needed = thresholds.SURELY_SAID if len(roots) == 1 else 1
    holders = [
        o
        for o in others
        if any(n.found_in(i.notion.own) >= needed for n in notions for i in weighty(o.ideas))
    ]
    if not holders or any(may_be_negative(other, claim) for other in holders):
        return None
    around = [other for other in rest if other in claim.ideas]
    return (
        holders[0] if not around or coverage(around, holders[0].offers) >= thresholds.SAID else None
    )
