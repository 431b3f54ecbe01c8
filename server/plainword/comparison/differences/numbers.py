"""`number`: a dose, unit, frequency, duration or bound that changed or went."""

from collections.abc import Iterator
from itertools import groupby, product
from math import isclose

from plainword import thresholds
from plainword.comparison.differences.doses import (
    HELPLINES,
    SCHEDULES,
    anyones_doses_in,
    doses_in,
    is_practical,
)
from plainword.comparison.differences.limits import another_limit
from plainword.comparison.differences.mentions import Mention, Pair
from plainword.comparison.differences.pairing import Pairing
from plainword.comparison.differences.places import Found, Place, in_doubt, listed, spanning
from plainword.comparison.ideas import coverage, weighty
from plainword.comparison.links import Links
from plainword.comparison.results import Kind
from plainword.comparison.statements import Statement, offers_in
from plainword.language import moods
from plainword.language.quantities.quantity import Quantity, are_equal
from plainword.language.quantities.units import AMOUNTS, FORMS

_MEASURES = AMOUNTS | FORMS | {"times", "drinks"}
_NAMED = frozenset(("weekday", "month", "clock", "ordinal", "phone", "factor"))
_MOST_FACTORS = 8


def differences(links: Links) -> Iterator[Found]:
    """Any changed number is serious. One that went or came is, if a patient would act on it."""
    pairing = Pairing(links, _mentions, _to_agree, _to_differ)
    loose = [*pairing.lost, *pairing.added, *(m for pair in pairing.replaced for m in pair.both)]
    worked_out = {quantity for mention in loose for quantity in _worked_out(mention, links)}
    for pair in pairing.replaced:
        if worked_out.isdisjoint(mention.value for mention in pair.both):
            found = pairing.difference(pair, "number")
            # "At night" is once a day only by a guess, which a long text often upsets.
            is_guess = pair.rewrite.value.is_implied and pair.rewrite.value.dimension == "frequency"
            yield in_doubt(found) if is_guess and len(links.reference) > 1 else found
    yield from filter(None, map(another_limit, pairing.kept))
    lost = (m for m in pairing.lost if m.value not in worked_out and not _is_dispensable(m))
    for _, together in groupby(lost, lambda m: (m.statement, m.statement.clause_at(m.place.first))):
        yield from _lost(list(together), links)
    added = (m for m in pairing.added if m.value not in worked_out and not _is_dispensable(m))
    for _, together in groupby(added, lambda mention: mention.statement):
        yield from _added(list(together), links)


def _mentions(statement: Statement) -> list[Mention[Quantity]]:
    mentions = []
    for quantity in statement.quantities:
        keys = (
            ()
            if quantity.is_implied
            else (quantity.concept, f"{quantity.face:g} {quantity.dimension}")
        )
        mentions.append(Mention(Place(statement, quantity.first, quantity.stop), quantity, *keys))
        # In "2 hours before or 6 hours after", only the next word tells the two times apart.
        following = statement.keys[quantity.stop]
        if following in ("before", "after") and {"before", "after"} <= statement.forms:
            mentions[-1].topic = [statement.likeness.notion(following)]
    return mentions


def _to_agree(pair: Pair[Quantity]) -> float | None:
    one, other = pair.reference.value, pair.rewrite.value
    if not are_equal(one, other):
        return None
    if pair.is_linked:
        is_bare = one.dimension != other.dimension and "count" in (one.dimension, other.dimension)
        # In "2 pads for 2 hours", each number has its own counterpart.
        if is_bare and _kinds(pair.reference) & _kinds(pair.rewrite) >= {
            one.dimension,
            other.dimension,
        }:
            return None
        return thresholds.SAME_PLACE * (is_bare and not pair.is_firm)
    # What a study gave is no source for what the reader is told to take.
    is_studied = moods.reports_a_study(pair.reference.statement) and moods.instructs(
        pair.rewrite.statement
    )
    if is_studied or one.dimension != other.dimension or one.is_implied or other.is_implied:
        return thresholds.SURELY_SAME_PLACE
    # Many things are done daily, or for a week.
    return thresholds.HINTED * (one.dimension in SCHEDULES)


def _kinds(mention: Mention[Quantity]) -> set[str]:
    stated = (q for q in mention.statement.quantities if not q.is_implied)
    return {q.dimension for q in stated if q.value not in HELPLINES}


def _to_differ(pair: Pair[Quantity]) -> float | None:
    one, other = pair.reference.value, pair.rewrite.value
    dimensions = {one.dimension, other.dimension}
    # In a table, the unit may be in a column's title.
    is_titled = "count" in dimensions and any(
        t.start == t.end and t.key == pair.reference.place.tokens[-1].key
        for t in pair.rewrite.statement.tokens
    )
    is_alike = len(dimensions) == 1 or one.face == other.face or is_titled
    is_told = any(moods.instructs(m.statement) or doses_in(m.statement) for m in pair.both)
    is_kept = len(dimensions) > 1 and any(
        are_equal(other, q) and q.dimension == other.dimension
        for q in pair.reference.statement.quantities
        if not q.is_implied
    )
    if are_equal(one, other) or is_kept:
        return None
    if one.is_implied or other.is_implied:
        is_alike = len(dimensions) == 1 or (is_alike and dimensions <= _MEASURES)
        is_meant = dimensions <= _NAMED or (is_told and dimensions != {"count"})
        # "In the morning" counts as once a day only against a frequency that is stated.
        is_vague = one.is_implied and other.is_implied and dimensions == {"frequency"}
        return thresholds.SAME_PLACE if is_alike and is_meant and not is_vague else None
    if other.dimension == "count" and pair.rewrite.place.tokens[-1].is_word and not is_told:
        # A rewrite may count in words what its reference lists.
        return thresholds.SURELY_SAID
    if dimensions == {"ordinal"}:
        # "Day 2" in a table may be worked out from "increase it each day".
        return thresholds.SURELY_SAME_PLACE
    if is_alike:
        is_sure = pair.is_firm or one.face == other.face != 1
        return (
            thresholds.SAME_PLACE
            if dimensions == {"count"}
            else 0
            if is_sure
            else thresholds.HINTED
        )
    if dimensions <= _MEASURES or dimensions <= SCHEDULES or "count" in dimensions:
        is_sole = (
            pair.is_firm and is_told and all(len(m.statement.quantities) == 1 for m in pair.both)
        )
        return (
            0
            if is_sole
            else thresholds.SURELY_SAME_PLACE
            if "count" not in dimensions
            else thresholds.SURELY_SAID
        )
    return None


def _worked_out(mention: Mention[Quantity], links: Links) -> Iterator[Quantity]:
    """1 g is two 500 mg tablets."""
    total, statement = mention.value, mention.statement
    for other in links.of(statement) if total.dimension in AMOUNTS else ():
        stated = [q for q in other.quantities if not q.is_implied][:_MOST_FACTORS]
        strengths = (q for q in stated if (q.dimension, q.per) == (total.dimension, total.per))
        counts = (q for q in stated if q.dimension in FORMS and q.value != 1)
        for each, count in product(strengths, counts):
            is_counted = any(are_equal(count, q) for q in statement.quantities)
            if isclose(each.value * count.value, total.value) and not is_counted:
                yield from (total, each, count)


def _is_dispensable(mention: Mention[Quantity]) -> bool:
    """As in "two things to know", "take 1 tablet" for "take it", or "(100.4°F)" after "38°C"."""
    quantity, statement = mention.value, mention.statement
    if quantity.dimension == "count" and mention.place.tokens[-1].is_word and not quantity.bound:
        return quantity not in doses_in(statement)
    earlier = (q for q in statement.quantities if quantity.first - 1 <= q.stop <= quantity.first)
    return quantity.is_implied or mention.is_title or any(are_equal(q, quantity) for q in earlier)


def _lost(mentions: list[Mention[Quantity]], links: Links) -> Iterator[Found]:
    """The numbers that one clause has lost."""
    statement, first, _ = mentions[0].place
    clause, partners = statement.clause_at(first), links.of(statement)
    words = [idea for idea in statement.ideas if not idea.is_quantity]
    own = [idea for idea in words if clause.first <= idea.at < clause.stop]
    said = coverage(own if weighty(own) else words, offers_in(partners))
    is_only_clause = (
        len(own) == len(words)
        and partners
        and links.is_firm(statement, partners[0])
        and links.of(partners[0])[0] is statement
    )
    if not is_only_clause and (
        said < thresholds.SAID or not any(links.of(p)[0] is statement for p in partners)
    ):
        if any(mention.value in doses_in(statement) for mention in mentions):
            is_part = partners and clause.first >= statement.sentence.own
            place = mentions[0].place.clause if is_part else Place.whole(statement)
            yield Found(
                "omission", True, f"The rewrite lacks this dose: {place.quote}.", place, None
            )
        return
    for is_serious in (True, False):
        if places := [m.place for m in mentions if is_practical(m.value, statement) == is_serious]:
            message = f"The rewrite lacks {listed(places)} in {Place.whole(partners[0]).quote}."
            kind: Kind = "number" if is_serious else "omission"
            found = Found(kind, is_serious, message, spanning(places), Place.whole(partners[0]))
            is_one = all(
                m.value.face == 1 and m.value.dimension in (*FORMS, *SCHEDULES) for m in mentions
            )
            yield in_doubt(found) if is_serious and is_one and len(links.reference) > 1 else found


def _added(mentions: list[Mention[Quantity]], links: Links) -> Iterator[Found]:
    statement = mentions[0].statement
    partner = next(map(Place.whole, links.of(statement)), None)
    # "Take one tablet" says no more than "take it".
    doses = [
        q
        for q in anyones_doses_in(statement)
        if not (partner and q.face == 1 and q.dimension not in AMOUNTS)
    ]
    if places := [mention.place for mention in mentions if mention.value in doses]:
        message = f"The rewrite gives a dose that the reference does not: {listed(places)}."
        yield Found("addition", True, message, partner, spanning(places))
    stated = (m for m in mentions if m.value.dimension != "count" and m.value not in doses)
    if partner and (places := [mention.place for mention in stated]):
        yield Found(
            "addition", False, f"The rewrite adds {listed(places)}.", partner, spanning(places)
        )
