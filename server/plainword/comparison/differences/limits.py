"""Whether a number that was kept has kept its bound."""

from plainword.comparison.differences.doses import is_practical
from plainword.comparison.differences.mentions import Mention, Pair
from plainword.language.negation import is_negated_at
from plainword.language.quantities.quantity import Quantity, are_equal

_BOUNDING_BEFORE = frozenset("after before by from only reach reaches until within".split())
_WAITING = frozenset(("wait", "leave", "allow", "delay"))
# These say what to do, where "over" and "under" may only say who is meant.
_PRESCRIBING = ("at least", "up to", "at most", "or more", "maximum", "minimum")


def has_another_limit(pair: Pair[Quantity]) -> bool:
    """ "no more than" and "do not take more than" are one limit."""
    one, other = (mention.value for mention in pair.both)
    if not (one.bound or other.bound) or {one.dimension, other.dimension} == {"time", "frequency"}:
        return False
    first, second = (is_negated_at(m.statement, m.place.first) for m in pair.both)
    if one.bound == other.bound:
        plain = pair.rewrite if first else pair.reference
        words = plain.statement.keys.text(plain.place.first, plain.place.stop)
        is_age = one.system == "calendar" or one.dimension == "count"
        is_worded_alike = pair.reference.place.tokens[0].key == pair.rewrite.place.tokens[0].key
        return (
            first != second
            and not (is_age or is_worded_alike)
            and any(w in words for w in _PRESCRIBING)
        )
    if all(_has_twin(mention, pair) for mention in pair.both):
        return False
    if one.bound and other.bound:
        return first == second and not (one.is_bound_loose and other.is_bound_loose)
    bounded, free = pair.both if one.bound else pair.both[::-1]
    own = (q for q in bounded.statement.quantities if not q.bound and not q.is_implied)
    is_also_free = any(q.concept == free.value.concept for q in own)
    if _has_twin(bounded, pair) or (is_also_free and pair.links.is_long):
        return False
    if bounded.value.is_bound_loose or not is_practical(bounded.value, bounded.statement):
        return False
    return not _is_bounded_in_other_words(free, bounded.value)


def _has_twin(mention: Mention[Quantity], pair: Pair[Quantity]) -> bool:
    """Whether the other text also has the number with this bound: "under 5, or 5 and over"."""
    others = (q for other in pair.links.of(mention.statement) for q in other.quantities)
    return any(q.bound == mention.value.bound and are_equal(q, mention.value) for q in others)


def _is_bounded_in_other_words(mention: Mention[Quantity], bounded: Quantity) -> bool:
    statement, quantity = mention.statement, mention.value
    ends = [q for q in statement.quantities if q.stop == quantity.stop and not q.is_implied]
    if len(ends) > 1:
        end = (max if bounded.bound == "upper" else min)(q.value for q in ends)
        return end == quantity.value or any(q.bound for q in ends)
    before = statement.keys.among(quantity.first - 3, quantity.first)
    if not _BOUNDING_BEFORE.isdisjoint(before) or "only" in statement.keys.among(
        quantity.stop, quantity.stop + 2
    ):
        return True
    if quantity.dimension != "time":
        return False
    # "You can keep it for a week" sets a limit, as "wait an hour" does.
    if (
        bounded.bound == "upper"
        and "for" in before
        and not statement.forms.isdisjoint(("can", "may"))
    ):
        return True
    return is_negated_at(statement, quantity.first) or not _WAITING.isdisjoint(statement.forms)
