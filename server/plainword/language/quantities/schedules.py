"""How often, and at what time: periods, dosing shorthand, clocks and days."""

import re

from plainword.language.classes import FUNCTION_WORDS
from plainword.language.keys import Keys
from plainword.language.quantities.numerals import number_words, numeral_at
from plainword.language.quantities.quantity import Quantity
from plainword.language.quantities.units import unit_at

_DAYS_IN = {word: hours / 24 for word, hours in number_words("hours in a period").items()}
_SHORTHAND = number_words("doses a day")
_TIMES_OF_DAY = number_words("part of the day")
_AFTER_AN_ADVERB = FUNCTION_WORDS | {
    "",
    "prn",
    "po",
    "orally",
    "per",
    "x",
    "without",
    "starting",
    "thereafter",
}
_SCHEDULED = frozenset(
    "blood dosage dose doses injection injections limit maximum monitoring tablet test".split()
)
_WEEKDAYS = number_words("weekday")
_MONTHS = number_words("month")
_NAMED_HOURS = number_words("hour")
SCHEDULE_STARTS = frozenset("/ a alternate an each every on per q".split()).union(
    _DAYS_IN, _SHORTHAND, _NAMED_HOURS, _WEEKDAYS, _MONTHS, (f"{day}s" for day in _WEEKDAYS)
)
_MILITARY = re.compile(r"(?:[01]\d|2[0-3])(?:00|15|30|45)")
_BEFORE_A_CLOCK = ("at", "due", "until", "till", "before", "by")
_MONTH = 30
_HOURS = 24
_WEEK = 7
_DAYS_IN_A_PART = {"7": 1, "52": _WEEK, "12": _MONTH}


def period_at(keys: Keys, at: int, *, after_amount: bool) -> tuple[list[float], int] | None:
    """The days in "daily", "every 4 to 6 hours" or "a week", and the index after it."""
    key = keys[at]
    if key in _DAYS_IN:
        return [_DAYS_IN[key]], at + 1
    if keys.text(at, at + 3) == "on alternate days":
        return [2], at + 3
    is_repeated = key in ("every", "each", "per", "q", "alternate")
    if not is_repeated and not (after_amount and key in ("a", "an", "/", "in", "any")):
        return None
    start = keys.past(at + 1, "a", "any", "one", "single") if key == "in" else at + 1
    counts, stop = _counts(keys, start, 2 if key == "alternate" else 1)
    if is_repeated and keys[stop] in _TIMES_OF_DAY:
        return counts, stop + 1
    if is_repeated and (wait := shorthand_wait_at(keys, start)) and wait.value:
        return [wait.value], wait.stop
    found = unit_at(keys, keys.past(stop, "-"))
    if not found or found[0].dimension != "time":
        return None
    days = [count * found[0].size for count in counts]
    # "in 24 hours" is a period, but "in 3 weeks" is a wait.
    if not all(days) or (key == "in" and days != [1] and stop > start):
        return None
    return days, keys.past(found[1], "period")


def frequency(first: int, stop: int, times: float, days: float) -> Quantity:
    """So many times in so many days."""
    system = "calendar" if days % _MONTH == 0 else ""
    return Quantity(first, stop, "frequency", times / days, times, system=system)


def schedule_at(keys: Keys, at: int, *, after_amount: bool) -> list[Quantity]:
    """A frequency or a time that starts with no count of times."""
    key = keys[at]
    if period := period_at(keys, at, after_amount=after_amount):
        found = [frequency(at, period[1], 1, days) for days in period[0]]
        # "daily activities" is no schedule, and "each morning and evening" is not once a day.
        following = keys[period[1]]
        is_adjective = key in _DAYS_IN and following.isalpha() and following not in _AFTER_AN_ADVERB
        is_adjective = is_adjective and following not in _SCHEDULED
        is_one_of_several = keys[at + 1] in _TIMES_OF_DAY and times_of_day(keys)[0].face > 1
        for quantity in found:
            quantity.is_implied = is_adjective or is_one_of_several
        return found
    if key in _SHORTHAND:
        return [frequency(at, at + 1, _SHORTHAND[key], 1)]
    if key in _NAMED_HOURS:
        return [Quantity(at, at + 1, "clock", _NAMED_HOURS[key], 12, is_implied=True)]
    if (day := key.removesuffix("s")) in _WEEKDAYS:
        return [Quantity(at, at + 1, "weekday", _WEEKDAYS[day], -1, is_implied=True)]
    is_dated = keys[at - 1][:1].isdecimal() or keys[at + 1][:1].isdecimal()
    if key in _MONTHS and (key not in ("may", "march") or (is_dated and keys[at + 1] != "be")):
        number = _MONTHS[key]
        return [Quantity(at, at + 1, "month", number, number, is_implied=True)]
    return []


def shorthand_wait_at(keys: Keys, at: int) -> Quantity | None:
    """British notes write five days as "5/7", two weeks as "2/52" and six months as "6/12"."""
    days = _DAYS_IN_A_PART.get(keys[at + 2]) if keys[at + 1] == "/" else None
    is_a_date = "/" in (keys[at - 1], keys[at + 3]) or keys[at - 1] in ("on", "vision", "acuity")
    if not days or is_a_date or not keys[at].isdecimal() or keys[at] == "24":
        return None
    count, system = float(keys[at]), "calendar" if days == _MONTH else ""
    return Quantity(at, at + 3, "time", count * days, count, system=system)


def times_of_day(keys: Keys) -> list[Quantity]:
    """ "Morning and night" is twice a day, and "at bedtime" is once."""
    named = [at for at, key in enumerate(keys.all) if key in _TIMES_OF_DAY]
    if not named:
        return []
    quantity = frequency(named[0], named[-1] + 1, len({_TIMES_OF_DAY[keys[at]] for at in named}), 1)
    quantity.is_implied = True
    return [quantity]


def clock_at(keys: Keys, at: int) -> Quantity | None:
    """ "8 pm", "20:00", "at 2000" or "8 o'clock"."""
    if _MILITARY.fullmatch(keys[at]) and not unit_at(keys, at + 1):
        is_timed = (
            keys[at][0] == "0"
            or keys[at - 1] in _BEFORE_A_CLOCK
            or _MILITARY.fullmatch(keys[at - 2])
        )
        if is_timed and keys[at + 1] != ",":
            hours = int(keys[at][:2])
            return Quantity(at, at + 1, "clock", hours + int(keys[at][2:]) / 60, hours)
    if not (hour := numeral_at(keys, at)) or hour.value > _HOURS:
        return None
    stop, minutes = hour.stop, round(100 * (hour.value % 1))
    has_minutes = (
        keys[stop] == ":" and len(keys[stop + 1]) == len("00") and keys[stop + 1].isdecimal()
    )
    if has_minutes:
        stop, minutes = stop + 2, int(keys[stop + 1])
    value = int(hour.value) + minutes / 60
    if keys[stop] in ("am", "pm", "noon", "midnight"):
        value = value % 12 + 12 * (keys[stop] in ("pm", "noon"))
        return Quantity(at, stop + 1, "clock", value, hour.value)
    if keys[stop] == "oclock":
        return Quantity(at, stop + 1, "clock", value, hour.value, is_rough=True)
    is_rough = len(keys[at]) == 1
    return (
        Quantity(at, stop, "clock", value, hour.value, is_rough=is_rough) if has_minutes else None
    )


def _counts(keys: Keys, at: int, usual: float) -> tuple[list[float], int]:
    if keys[at] in ("other", "second", "third") and (
        unit_at(keys, at + 1) or keys[at + 1] in _TIMES_OF_DAY
    ):
        return [3 if keys[at] == "third" else 2], at + 1
    if not (low := numeral_at(keys, at)):
        return [usual], at
    if keys[low.stop] in ("-", "to", "or") and (high := numeral_at(keys, low.stop + 1)):
        return [low.value, high.value], high.stop
    return [low.value], keys.past(low.stop, "an", "a") if low.is_fraction else low.stop
