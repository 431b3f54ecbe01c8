"""The words that make a number a limit: "at least", "up to", "or more"."""

import re
from typing import cast

from plainword.language.keys import Keys
from plainword.language.quantities.quantity import Bound, Quantity
from plainword.lists import cues

_COMPARATIVES = cast("dict[str, Bound]", cues("comparative"))
_OTHER: dict[Bound, Bound] = {"lower": "upper", "upper": "lower"}
_BEFORE: dict[str, Bound] = {
    **cast("dict[str, Bound]", cues("bound before")),
    **{f"{word} than": bound for word, bound in _COMPARATIVES.items()},
    **{
        f"{no} {w} than": _OTHER[bound]
        for w, bound in _COMPARATIVES.items()
        for no in ("no", "not")
    },
}
_AFTER: dict[str, Bound] = {
    **cast("dict[str, Bound]", cues("bound after")),
    **{f"{joint} {w}": bound for w, bound in _COMPARATIVES.items() for joint in ("or", "and")},
}
# These bound the next number in their clause, however many words stand between.
_EARLIER = cast("dict[str, Bound]", cues("bound earlier"))
_LOOSE = frozenset(("within", "limited", "highest", "lowest", "plus"))
_ROUGH = frozenset(
    "about almost approx approximately around average estimated near nearly roughly some ~".split()
)
_PASSED_BEFORE = _ROUGH | frozenset("a age aged ages for of or the total equal day week".split())
_LAST_WORDS = frozenset(phrase.split()[-1] for phrase in _BEFORE)
_PASSED_AFTER = ("of", "age", "old", "-", "s", "a", "per", "/", "day", "daily", "week")
_CLAUSE_ENDS = frozenset((";", "|", ".", "but", "and", "if"))
_INSIDE = re.compile("or (?:more|fewer)")
_RISING = frozenset("add adds build go goes going gone move went work".split())
_REACH = 12


def add_bounds(keys: Keys, quantities: list[Quantity]) -> None:
    """Find each quantity's bound, and take its words in where they are next to it."""
    floor = earliest = 0
    for quantity in quantities:
        # The later numbers of a range or a list.
        if quantity.first < floor:
            continue
        first = quantity.first
        quantity.is_rough |= keys[first - 1] in _ROUGH or keys.text(first - 2, first) == "close to"
        if not _bound_before(keys, quantity, floor) and not _bound_after(keys, quantity, floor):
            _bound_earlier(keys, quantity, earliest)
        if not quantity.is_implied:
            floor = quantity.stop
            is_passed = quantity.dimension in ("frequency", "time") and not quantity.bound
            earliest = earliest if is_passed else quantity.stop


def _bound_before(keys: Keys, quantity: Quantity, floor: int) -> bool:
    for stop in range(quantity.first, max(floor, quantity.first - _REACH // 2), -1):
        if keys[stop - 1] not in _LAST_WORDS and keys[stop - 1] not in _PASSED_BEFORE:
            break
        phrase_end = stop - 3 * (keys.text(stop - 3, stop) == "or equal to")
        for first in range(max(floor, phrase_end - 3), phrase_end):
            phrase = keys.text(first, phrase_end)
            if (bound := _BEFORE.get(phrase)) and (keys[first - 1], phrase) != ("the", "past"):
                # "over 5 days" is as often how long something took.
                is_period = phrase == "over" and quantity.dimension == "time"
                is_age = (
                    "old" in keys.text(quantity.stop, quantity.stop + 2) or stop < quantity.first
                )
                is_rise = phrase == "up to" and (
                    keys[first - 1] in _RISING or "put" in keys.among(first - 4, first)
                )
                quantity.is_bound_loose = phrase in _LOOSE or is_rise or (is_period and not is_age)
                quantity.bound, quantity.first = bound, first
                return True
        if keys[stop - 1] not in _PASSED_BEFORE:
            break
    return False


def _bound_after(keys: Keys, quantity: Quantity, floor: int) -> bool:
    # In "14 units a week or less" it is the units that are bounded.
    if floor and quantity.first == floor and quantity.dimension == "frequency":
        return False
    # "4 or more hours" has it inside.
    if inside := _INSIDE.search(keys.text(quantity.first, quantity.stop)):
        quantity.bound = _AFTER[inside[0]]
        return True
    start = keys.past(quantity.stop, *_PASSED_AFTER)
    for stop in range(start + 3, start, -1):
        phrase = keys.text(start, stop)
        is_superlative = phrase == "is the most" and keys[stop] not in (
            "",
            ".",
            ",",
            "you",
            "that",
            "to",
        )
        bounds_the_next = (
            is_superlative
            or keys[stop] == "than"
            or keys[keys.past(stop, "to", "of")][:1].isdecimal()
        )
        if phrase in _AFTER and not bounds_the_next and stop <= len(keys):
            quantity.bound, quantity.is_bound_loose = _AFTER[phrase], phrase in _LOOSE
            quantity.stop = stop if start == quantity.stop else quantity.stop
            return True
    return False


def _bound_earlier(keys: Keys, quantity: Quantity, floor: int) -> None:
    is_period = quantity.value == 1 and quantity.dimension in ("frequency", "time")
    if quantity.is_implied or (is_period and keys[quantity.first] != "once"):
        return
    for at in range(quantity.first - 1, max(floor, quantity.first - _REACH) - 1, -1):
        key = keys[at]
        if key in _CLAUSE_ENDS and keys.text(at - 1, at + 1) not in ("max .", "min ."):
            return
        # "The most you can take is", but not "the most common".
        is_noun = keys[at - 1] == "the" and {"you", "that", "to"} & {keys[at + 1], keys[at + 2]}
        # Not the minutes of "15 min q3h".
        is_unit = key == "min" and keys[at - 1][:1].isdigit()
        if key in _EARLIER and (key != "most" or is_noun) and not is_unit:
            quantity.bound, quantity.is_bound_loose = _EARLIER[key], key in _LOOSE
            return
