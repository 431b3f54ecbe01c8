"""`number`: a dose, unit, frequency, duration or bound that changed or went."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from math import isclose

from plainword.comparison.differences import moods
from plainword.comparison.differences.pairing import Mention, Pair, pair_off
from plainword.comparison.differences.places import Found, Place, changed, listed, spanning
from plainword.comparison.differences.polarity import is_negated_at
from plainword.comparison.links import Links
from plainword.comparison.quantities.quantity import Quantity, are_equal
from plainword.comparison.quantities.units import AMOUNTS, FORMS
from plainword.comparison.statements import Statement, offers_in
from plainword.comparison.terms import coverage

_DOSING = frozenset(
    """administer apply dosage dose dosing drink give infuse inhale inject injection instil instill
    intravenous iv medication medicine oral orally po prescribe supplement take use""".split()
)
_NEVER_PRACTICAL = frozenset(("share", "ordinal", "month"))
_SCHEDULES = frozenset(("time", "frequency", "times"))
_MEASURES = AMOUNTS | FORMS | {"times", "drinks"}
_HELPLINES = frozenset((111, 112, 911, 999))
_YEARS = range(1900, 2100)
_NEARLY_SAME_PLACE = 0.2
_SAME_PLACE = 0.3
_SURELY_SAME_PLACE = 0.5
_CERTAINLY_SAME_PLACE = 0.65
_CLAUSE_KEPT = 0.35
_CLAUSE_KEPT_IN_ANOTHER = 0.7
_GRAM = 1000


def differences(links: Links) -> Iterator[Found]:
    """Any changed number is serious. One that went or came is, if a patient would act on it."""
    pairing = pair_off(links, _mentions, partial(_are_same, links), _are_rivals)
    loose = [*pairing.lost, *pairing.added, *(m for pair in pairing.changed for m in pair[1:])]
    worked_out = {m for mention in loose for m in _worked_out(mention, links)}
    for _, reference, rewrite in pairing.changed:
        if reference.value not in worked_out and rewrite.value not in worked_out:
            yield changed("number", reference.place, rewrite.place)
    for pair in pairing.kept:
        if pair.rewrite.place.statement in links.of(pair.reference.place.statement):
            yield from _changed_terms(pair, links)
    lost = (m for m in pairing.lost if m.value not in worked_out and not _is_dispensable(m))
    for _, mentions in groupby(
        lost, lambda m: (m.place.statement, m.place.statement.clause_at(m.place.first))
    ):
        yield from _lost(list(mentions), links)
    for mention in pairing.added:
        if mention.value not in worked_out:
            yield from _added(mention, links)


def is_dose(quantity: Quantity, statement: Statement) -> bool:
    """Whether it says how much of a medicine the reader is to have."""
    if quantity.is_implied or moods.reports_a_study(statement):
        return False
    is_dosing = not _DOSING.isdisjoint(statement.words) or any(t.drug for t in statement.terms)
    if quantity.dimension == "frequency":
        has_amount = any(q.is_amount and not q.is_implied for q in statement.quantities)
        return is_dosing and (has_amount or moods.instructs(statement))
    if quantity.dimension == "count":
        following = [q for q in statement.quantities if q.first == quantity.stop]
        return is_dosing and any(q.dimension == "frequency" for q in following)
    is_small = quantity.dimension in FORMS or (
        quantity.dimension == "mass" and quantity.value < _GRAM * quantity.face
    )
    return quantity.is_amount and (is_small or is_dosing)


def _is_practical(quantity: Quantity, statement: Statement) -> bool:
    if is_dose(quantity, statement):
        return True
    if quantity.dimension in _NEVER_PRACTICAL and not quantity.bound:
        return False
    if quantity.dimension == "count" and not quantity.bound:
        return quantity.value in _HELPLINES and moods.sends_for_help(statement)
    has_dose = any(is_dose(other, statement) for other in statement.quantities)
    return moods.instructs(statement) or (has_dose and quantity.dimension in _SCHEDULES)


def _mentions(statement: Statement) -> list[Mention[Quantity]]:
    return [
        Mention(Place(statement, q.first, q.stop), q, () if q.is_implied else _keys(q))
        for q in statement.quantities
    ]


def _keys(quantity: Quantity) -> tuple[str, ...]:
    return (quantity.concept, f"{quantity.face:g} {quantity.dimension}")


def _are_same(links: Links, one: Mention[Quantity], other: Mention[Quantity]) -> bool:
    """A bare number, or one that is only implied, stands for another only in the same sentence."""
    is_loose = (
        one.value.dimension != other.value.dimension
        or one.value.is_implied
        or other.value.is_implied
    )
    is_linked = other.place.statement in links.of(one.place.statement)
    return (is_linked or not is_loose) and are_equal(one.value, other.value)


def _are_rivals(pair: Pair[Quantity]) -> bool:
    one, other = pair.reference.value, pair.rewrite.value
    dimensions = {one.dimension, other.dimension}
    if one.is_implied or other.is_implied:
        is_told = any(moods.instructs(m.place.statement) for m in (pair.reference, pair.rewrite))
        is_named = dimensions <= {"weekday", "month", "clock", "ordinal"}
        is_alike = len(dimensions) == 1 or (one.face == other.face and dimensions <= _MEASURES)
        is_meant = (is_told or is_named) and dimensions != {"count"}
        return is_alike and is_meant and pair.affinity >= _SAME_PLACE
    if dimensions == {"count"}:
        # A rewrite may count what its reference lists.
        is_in_words = (
            pair.rewrite.place.tokens[-1].is_word and pair.reference.place.tokens[-1].is_number
        )
        is_like = (
            _is_year(one) == _is_year(other)
            or one.value % 1 == other.value % 1 == 0
            and pair.affinity >= _SURELY_SAME_PLACE
        )
        return is_like and pair.affinity >= (
            _SURELY_SAME_PLACE if is_in_words else _NEARLY_SAME_PLACE
        )
    if len(dimensions) == 1 or one.face == other.face:
        return True
    if "count" in dimensions:
        is_told = any(
            _is_practical(m.value, m.place.statement) for m in (pair.reference, pair.rewrite)
        )
        return pair.affinity >= (_SAME_PLACE if is_told else _CERTAINLY_SAME_PLACE)
    return (dimensions <= _MEASURES or dimensions <= _SCHEDULES) and pair.affinity >= _SAME_PLACE


def _is_year(count: Quantity) -> bool:
    return count.value in _YEARS


def _changed_terms(pair: Pair[Quantity], links: Links) -> Iterator[Found]:
    """The number is the same, but its unit or its bound is not."""
    _, reference, rewrite = pair
    one, other = reference.value, rewrite.value
    if one.is_implied or other.is_implied:
        return
    if one.dimension in AMOUNTS and other.dimension == "count":
        if is_dose(one, reference.place.statement) and pair.affinity >= _SAME_PLACE:
            yield changed("number", reference.place, rewrite.place, ", with no unit")
        return
    if not (one.bound or other.bound) or {one.dimension, other.dimension} == {"time", "frequency"}:
        return
    negated = [is_negated_at(m.place.statement, m.place.first) for m in (reference, rewrite)]
    if one.bound == other.bound:
        # "do not exceed 6 mg" against "at least 6 mg". With the same words it is a negation.
        is_changed = (
            negated[0] != negated[1]
            and any(m.place.tokens[0].key == "at" for m in (reference, rewrite))
            and one.is_amount
        )
    elif _has_twin(reference, links) and _has_twin(rewrite, links):
        return
    elif one.bound and other.bound:
        is_changed = negated[0] == negated[1] and not (one.is_bound_loose and other.is_bound_loose)
    else:
        bounded, free = (reference, rewrite) if one.bound else (rewrite, reference)
        is_changed = (
            not bounded.value.is_bound_loose
            and _is_practical(bounded.value, bounded.place.statement)
            and not _is_bounded_in_other_words(free, bounded.value)
        )
    if is_changed and pair.affinity >= _SAME_PLACE:
        yield changed("number", reference.place, rewrite.place, ", so the limit differs")


def _has_twin(mention: Mention[Quantity], links: Links) -> bool:
    """Whether the other text also has the number with this bound: "under 5, or 5 and over"."""
    others = (q for other in links.of(mention.place.statement) for q in other.quantities)
    return any(q.bound == mention.value.bound and are_equal(q, mention.value) for q in others)


def _is_bounded_in_other_words(mention: Mention[Quantity], bounded: Quantity) -> bool:
    statement, quantity = mention.place.statement, mention.value
    siblings = [q for q in statement.quantities if q.first == quantity.first and q is not quantity]
    if siblings:
        ends = (max if bounded.bound == "upper" else min)(q.value for q in (quantity, *siblings))
        return ends == quantity.value or any(q.bound for q in siblings)
    before = statement.keys.text(quantity.first - 3, quantity.first).split()
    after = statement.keys.text(quantity.stop, quantity.stop + 2).split()
    if not {
        "only",
        "after",
        "before",
        "until",
        "by",
        "from",
        "within",
        "reach",
        "reaches",
    }.isdisjoint(before):
        return True
    is_wait = quantity.dimension == "time" and (
        is_negated_at(statement, quantity.first)
        or not {"wait", "leave", "allow", "delay"}.isdisjoint(statement.words)
    )
    is_shelf_life = (
        quantity.dimension == "time"
        and bounded.bound == "upper"
        and "for" in before
        and not {"can", "may"}.isdisjoint(statement.words)
    )
    return is_wait or is_shelf_life or "only" in after


def _worked_out(mention: Mention[Quantity], links: Links) -> Iterator[Quantity]:
    """1 g is two 500 mg tablets, and 80 mg a day is 40 mg twice a day."""
    total, statement = mention.value, mention.place.statement
    if total.dimension not in AMOUNTS:
        return
    for other in links.of(statement)[:3]:
        stated = [q for q in other.quantities if not q.is_implied][:8]
        for each in (q for q in stated if q.dimension == total.dimension and q.per == total.per):
            for count in (q for q in stated if q.dimension in FORMS and q.value != 1):
                is_counted = any(are_equal(count, q) for q in statement.quantities)
                if isclose(each.value * count.value, total.value) and not is_counted:
                    yield from (total, each, count)


def _lost(mentions: list[Mention[Quantity]], links: Links) -> Iterator[Found]:
    """The numbers that one clause has lost are one difference, or a serious one and another."""
    statement = mentions[0].place.statement
    partners, clause = links.of(statement), statement.clause_at(mentions[0].place.first)
    rest = [t for t in statement.terms_in(clause.first, clause.stop) if not t.is_quantity]
    rest = (
        rest
        if any(term.weight == 1 for term in rest)
        else [t for t in statement.terms if not t.is_quantity]
    )
    has_own = any(links.candidates[other][:1] == [statement] for other in partners)
    needed = _CLAUSE_KEPT if has_own else _CLAUSE_KEPT_IN_ANOTHER
    is_kept = partners and (coverage(rest, offers_in(partners)) >= needed if rest else has_own)
    is_only = len(links.reference) == 1 and len(statement.clauses) <= 2 and bool(partners)
    if not (is_kept or is_only):
        if any(is_dose(mention.value, statement) for mention in mentions):
            place = (
                Place.trimmed(statement, max(clause.first, statement.sentence.own), clause.stop)
                if partners and clause.stop > statement.sentence.own
                else Place.whole(statement)
            )
            yield Found(
                "omission", True, f"The rewrite lacks this dose: {place.quote}.", place, None
            )
        return
    partner = Place.whole(max(partners, key=lambda other: links.coverage(statement, other)))
    for is_serious in (True, False):
        places = [m.place for m in mentions if _is_practical(m.value, statement) == is_serious]
        if places:
            message = f"The rewrite lacks {listed(places)}."
            yield Found(
                "number" if is_serious else "omission",
                is_serious,
                message,
                spanning(places),
                partner,
            )


def _is_dispensable(mention: Mention[Quantity]) -> bool:
    """As "both" is, or "(100.4°F)" after "38°C"."""
    quantity, statement = mention.value, mention.place.statement
    if quantity.dimension == "count" and mention.place.tokens[-1].is_word and not quantity.bound:
        return not is_dose(quantity, statement)
    earlier = [q for q in statement.quantities if q.stop == quantity.first - 1]
    is_restated = statement.keys[quantity.first - 1] == "(" and any(
        are_equal(q, quantity) for q in earlier
    )
    return quantity.is_implied or is_restated


def _added(mention: Mention[Quantity], links: Links) -> Iterator[Found]:
    place, quantity = mention.place, mention.value
    statement = place.statement
    partner = next(map(Place.whole, links.of(statement)), None)
    # "Take a tablet" and "take one tablet" say no more than "take it".
    is_single = quantity.dimension in FORMS and quantity.value == 1 and partner
    if is_dose(quantity, statement) and not is_single:
        message = f"The rewrite gives a dose that the reference does not: {place.quote}."
        yield Found("addition", True, message, partner, place)
    elif partner and not quantity.is_implied and quantity.dimension != "count":
        yield Found("addition", False, f"The rewrite adds {place.quote}.", partner, place)
