"""`number`: a dose, unit, frequency, duration or bound that changed or went."""

from collections.abc import Iterator
from itertools import groupby, product
from math import isclose

from plainword.comparison.differences.doses import (
    SCHEDULES,
    anyones_doses_in,
    doses_in,
    is_practical,
)
from plainword.comparison.differences.limits import has_another_limit
from plainword.comparison.differences.mentions import Mention, Pair
from plainword.comparison.differences.pairing import pair_off
from plainword.comparison.differences.places import Found, Place, changed, listed, spanning
from plainword.comparison.links import Links
from plainword.comparison.statements import Statement, offers_in
from plainword.comparison.terms import coverage, weighty
from plainword.language import moods
from plainword.language.quantities.quantity import Quantity, are_equal
from plainword.language.quantities.units import AMOUNTS, FORMS

_MEASURES = AMOUNTS | FORMS | {"times", "drinks"}
_NAMED = frozenset(("weekday", "month", "clock", "ordinal"))
_FIRST_YEAR = 1900
_FAINTLY = 0.1
_ROUGHLY = 0.22
_FAIRLY = 0.33
_SURELY = 0.52
_VERY_SURELY = 0.6
_CERTAINLY = 0.7
_CLAUSE_KEPT = 0.35
_MOST_FACTORS = 8


def differences(links: Links) -> Iterator[Found]:
    """Any changed number is serious. One that went or came is, if a patient would act on it."""
    mentions = {
        s: [_mention(s, q) for q in s.quantities] for s in (*links.reference, *links.rewrite)
    }
    pairing = pair_off(links, mentions, _Rules())
    loose = [*pairing.lost, *pairing.added, *(m for pair in pairing.changed for m in pair.both)]
    worked_out = {quantity for mention in loose for quantity in _worked_out(mention, links)}
    for pair in pairing.changed:
        if worked_out.isdisjoint(mention.value for mention in pair.both):
            yield changed("number", pair.reference.place, pair.rewrite.place)
    for pair in pairing.kept:
        remark = _what_else_differs(pair)
        if remark and pair.is_linked and (pair.is_firm or pair.affinity >= _FAIRLY):
            yield changed("number", pair.reference.place, pair.rewrite.place, remark)
    lost = (m for m in pairing.lost if m.value not in worked_out and not _is_dispensable(m))
    for _, together in groupby(lost, lambda m: (m.statement, m.statement.clause_at(m.place.first))):
        yield from _lost(list(together), links)
    added = (mention for mention in pairing.added if mention.value not in worked_out)
    for _, together in groupby(added, lambda mention: mention.statement):
        yield from _added(list(together), links)


def _mention(statement: Statement, quantity: Quantity) -> Mention[Quantity]:
    keys = (
        () if quantity.is_implied else (quantity.concept, f"{quantity.face:g} {quantity.dimension}")
    )
    mention = Mention(Place(statement, quantity.first, quantity.stop), quantity, *keys)
    # In "2 hours before or 6 hours after", only the next word tells the two times apart.
    if {"before", "after"} <= statement.forms and statement.keys[quantity.stop] in (
        "before",
        "after",
    ):
        mention.topic = [statement.likeness.word(statement.keys[quantity.stop])]
    return mention


class _Rules:
    def to_agree(self, pair: Pair[Quantity]) -> float | None:
        one, other = pair.reference.value, pair.rewrite.value
        if not are_equal(one, other):
            return None
        if moods.reports_a_study(pair.reference.statement) and other in doses_in(
            pair.rewrite.statement
        ):
            # What a study gave is no source for what the reader is told to take.
            return _SURELY * (pair.links.is_long and moods.instructs(pair.rewrite.statement))
        if one.dimension != other.dimension or one.is_implied or other.is_implied:
            is_bare = "count" in (one.dimension, other.dimension)
            return (0 if pair.is_firm or not is_bare else _FAIRLY) if pair.is_linked else _SURELY
        # Many things are done daily, or for a week.
        is_common = one.dimension in SCHEDULES and any(
            pair.links.of(m.statement) for m in pair.both
        )
        if not is_common or pair.is_linked:
            return 0
        is_ours, is_theirs = (any(q.is_amount for q in m.statement.quantities) for m in pair.both)
        # "Take it once a day" may stand for every dose, but one dose's "daily" not for another's.
        if is_ours and one.dimension == "frequency":
            return _SURELY if is_theirs else 0
        return _ROUGHLY

    def to_differ(self, pair: Pair[Quantity]) -> float | None:
        one, other = pair.reference.value, pair.rewrite.value
        dimensions = {one.dimension, other.dimension}
        if are_equal(one, other):
            return None
        if one.is_implied or other.is_implied:
            return self._for_implied(pair, dimensions)
        at_least = 0 if pair.is_firm else _ROUGHLY
        if dimensions == {"count"}:
            return self._for_counts(pair)
        if len(dimensions) == 1 or one.face == other.face:
            return at_least
        is_told = any(is_practical(mention.value, mention.statement) for mention in pair.both)
        is_alike = dimensions <= _MEASURES or dimensions <= SCHEDULES
        if (is_told and (is_alike or "count" in dimensions)) or (
            "count" in dimensions and one.bound and other.bound
        ):
            is_sole = pair.is_firm and all(len(m.statement.quantities) == 1 for m in pair.both)
            return 0 if is_sole else _ROUGHLY + at_least
        if is_alike or dimensions == {"length", "time"}:
            return _FAIRLY if pair.is_firm else _SURELY
        # A reference may leave the unit unsaid, or far from its number.
        is_figure = any(token.is_number for token in pair.rewrite.place.tokens)
        return _VERY_SURELY if one.dimension == "count" and is_figure and pair.is_firm else None

    def may_be_exchanged(self, mention: Mention[Quantity]) -> bool:
        quantity = mention.value
        is_told = (
            quantity.dimension in _NAMED
            or quantity.is_amount
            or is_practical(quantity, mention.statement)
        )
        return is_told or ("your" in mention.statement.forms and not quantity.is_implied)

    def _for_implied(self, pair: Pair[Quantity], dimensions: set[str]) -> float | None:
        has_same_face = pair.reference.value.face == pair.rewrite.value.face
        is_alike = len(dimensions) == 1 or (has_same_face and dimensions <= _MEASURES)
        is_told = any(moods.instructs(m.statement) or doses_in(m.statement) for m in pair.both)
        if is_alike and (dimensions <= _NAMED or (is_told and dimensions != {"count"})):
            return _FAIRLY
        # "a single injection" against "a daily injection".
        return _SURELY if is_told and dimensions == {"frequency", "injections"} else None

    def _for_counts(self, pair: Pair[Quantity]) -> float:
        # A rewrite may count in words what its reference lists.
        is_in_words = (
            pair.rewrite.place.tokens[-1].is_word and pair.reference.place.tokens[-1].is_number
        )
        one, other = (mention.value.value >= _FIRST_YEAR for mention in pair.both)
        if is_in_words and not is_practical(pair.reference.value, pair.reference.statement):
            return _CERTAINLY
        if one != other:
            return _FAIRLY
        return _FAINTLY if pair.is_firm else _ROUGHLY


def _what_else_differs(pair: Pair[Quantity]) -> str:
    """The number is the same, but its unit or its bound may not be."""
    one, other = pair.reference.value, pair.rewrite.value
    if one.is_implied or other.is_implied:
        return ""
    if one.dimension in AMOUNTS and other.dimension == "count":
        return ", with no unit" * (one in doses_in(pair.reference.statement))
    return ", so the limit differs" * has_another_limit(pair)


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
    """As "two" is in "two things to know", or "(100.4°F)" after "38°C"."""
    quantity, statement = mention.value, mention.statement
    if quantity.dimension == "count" and mention.place.tokens[-1].is_word and not quantity.bound:
        return quantity not in doses_in(statement)
    earlier = (q for q in statement.quantities if q.stop == quantity.first - 1)
    is_bracketed = statement.keys[quantity.first - 1] == "("
    return quantity.is_implied or (is_bracketed and any(are_equal(q, quantity) for q in earlier))


def _lost(mentions: list[Mention[Quantity]], links: Links) -> Iterator[Found]:
    """The numbers that one clause has lost."""
    statement = mentions[0].statement
    clause = statement.clause_at(mentions[0].place.first)
    if not _is_still_said(mentions[0], links):
        if any(mention.value in doses_in(statement) for mention in mentions):
            is_part = links.of(statement) and clause.first >= statement.sentence.own
            place = (
                Place.trimmed(statement, clause.first, clause.stop)
                if is_part
                else Place.whole(statement)
            )
            yield Found(
                "omission", True, f"The rewrite lacks this dose: {place.quote}.", place, None
            )
        return
    partner = Place.whole(links.of(statement)[0])
    for is_serious in (True, False):
        if places := [m.place for m in mentions if is_practical(m.value, statement) == is_serious]:
            message = f"The rewrite lacks {listed(places)}."
            yield Found(
                "number" if is_serious else "omission",
                is_serious,
                message,
                spanning(places),
                partner,
            )


def _is_still_said(mention: Mention[Quantity], links: Links) -> bool:
    """Whether the rewrite says what stood around a number."""
    statement = mention.statement
    if not (partners := links.of(statement)):
        return False
    words = [term for term in statement.terms if not term.is_quantity]
    clause = statement.clause_at(mention.place.first)
    own = [term for term in words if clause.first <= term.at < clause.stop]
    said = coverage(own if weighty(own) else words, offers_in(partners))
    is_source = any(links.of(partner)[0] is statement for partner in partners)
    is_only_clause = sum(bool(statement.terms_of(c)) for c in statement.clauses) == 1
    if is_source and (not words or (is_only_clause and not links.is_long)):
        return True
    return said >= (_CLAUSE_KEPT if is_source else _CERTAINLY)


def _added(mentions: list[Mention[Quantity]], links: Links) -> Iterator[Found]:
    statement = mentions[0].statement
    partner = next(map(Place.whole, links.of(statement)), None)
    # "Take one tablet" says no more than "take it".
    doses = [
        q
        for q in anyones_doses_in(statement)
        if not (partner and q.dimension in FORMS and q.value == 1)
    ]
    if places := [mention.place for mention in mentions if mention.value in doses]:
        message = f"The rewrite gives a dose that the reference does not: {listed(places)}."
        yield Found("addition", True, message, partner, spanning(places))
    stated = (m for m in mentions if not m.value.is_implied and m.value.dimension != "count")
    if partner and (places := [m.place for m in stated if m.value not in doses]):
        yield Found(
            "addition", False, f"The rewrite adds {listed(places)}.", partner, spanning(places)
        )
