"""Whether a number that was kept has kept its unit and its bound."""

from plainword import thresholds
from plainword.comparison.differences.doses import HELPLINES, doses_in, is_practical
from plainword.comparison.differences.mentions import Mention, Pair
from plainword.comparison.differences.places import Found, changed, in_doubt
from plainword.language.negation import is_negated_at
from plainword.language.quantities.quantity import Quantity, are_equal
from plainword.language.quantities.units import AMOUNTS

_BOUNDING = frozenset("after before by from only reach reaches until within".split())
_WAITING = frozenset(("wait", "leave", "allow", "delay", "can", "may", "apart"))
# These say what to do, where "over" and "under" may only say who is meant.
_PRESCRIBING = ("at least", "up to", "at most", "or more", "maximum", "minimum")


def another_limit(pair: Pair[Quantity]) -> Found | None:
    """ "No more than 4" and "do not take more than 4" are one limit."""
    one, other = (mention.value for mention in pair.both)
    is_sure = pair.is_firm or (pair.is_linked and pair.affinity >= thresholds.SURELY_SAME_PLACE)
    if (
        not is_sure
        or one.is_implied
        or other.is_implied
        or (one.value in HELPLINES and one.dimension in ("count", "phone"))
    ):
        return None
    if (
        other.dimension == "count"
        and one.dimension in AMOUNTS
        and one in doses_in(pair.reference.statement)
        # In a table, the unit is in a title.
        and pair.reference.place.tokens[-1].key not in pair.rewrite.statement.forms
    ):
        return changed("number", pair.reference.place, pair.rewrite.place, ", with no unit")
    if not (one.bound or other.bound) or {one.dimension, other.dimension} == {"time", "frequency"}:
        return None
    # "QDS PRN" is "up to four times a day".
    is_optional = not pair.reference.statement.forms.isdisjoint(("prn", "needed", "required"))
    if (is_optional and not one.bound and other.bound == "upper") or not _differs(pair):
        return None
    found = changed("number", pair.reference.place, pair.rewrite.place, ", so the limit differs")
    # A rewrite often spells out a limit that "PRN" or "max." elsewhere only implies.
    is_implied = not one.bound and len(pair.reference.statement.quantities) > 1
    # "Expect at least 6" may become "Ring if there are fewer than 6".
    first, second = (m.statement.clause_at(m.place.first).role == "condition" for m in pair.both)
    return (
        in_doubt(found)
        if is_implied
        or (other.bound and other.bound != one.bound and _has_twin(pair.rewrite, pair))
        or (one.bound and other.bound and first != second)
        else found
    )


def _differs(pair: Pair[Quantity]) -> bool:
    one, other = (mention.value for mention in pair.both)
    first, second = (is_negated_at(m.statement, m.place.first) for m in pair.both)
    if one.bound == other.bound:
        plain = pair.rewrite if first else pair.reference
        words = plain.statement.keys.text(plain.place.first, plain.place.stop)
        is_worded_alike = pair.reference.place.tokens[0].key == pair.rewrite.place.tokens[0].key
        return (
            first != second
            and not is_worded_alike
            and one.is_amount
            and any(w in words for w in _PRESCRIBING)
        )
    if one.bound and other.bound:
        is_loose = one.is_bound_loose and other.is_bound_loose
        return first == second and not is_loose and not all(_has_twin(m, pair) for m in pair.both)
    bounded, free = pair.both if one.bound else pair.both[::-1]
    if _has_twin(bounded, pair) or bounded.value.is_bound_loose:
        return False
    return is_practical(bounded.value, bounded.statement) and not _is_bounded_otherwise(
        free, bounded.value
    )


def _has_twin(mention: Mention[Quantity], pair: Pair[Quantity]) -> bool:
    """Whether the other text also has the number with this bound: "under 5, or 5 and over"."""
    others = (q for other in pair.links.of(mention.statement) for q in other.quantities)
    return any(q.bound == mention.value.bound and are_equal(q, mention.value) for q in others)


def _is_bounded_otherwise(mention: Mention[Quantity], bounded: Quantity) -> bool:
    """As by a range, by "only", or in "wait an hour"."""
    statement, quantity = mention.statement, mention.value
    ends = [q for q in statement.quantities if q.stop == quantity.stop and not q.is_implied]
    if len(ends) > 1:
        end = (max if bounded.bound == "upper" else min)(q.value for q in ends)
        return end == quantity.value or any(q.bound for q in ends)
    if not _BOUNDING.isdisjoint(statement.keys.among(quantity.first - 3, quantity.stop + 2)):
        return True
    is_wait = is_negated_at(statement, quantity.first) or not _WAITING.isdisjoint(statement.forms)
    return quantity.dimension == "time" and is_wait
