"""Find the quantities in a sentence."""

from collections.abc import Sequence

from plainword.language.keys import Keys
from plainword.language.quantities.bounds import add_bounds
from plainword.language.quantities.numerals import (
    NUMBER_WORDS,
    Numeral,
    number_words,
    numeral_at,
    ordinal_at,
)
from plainword.language.quantities.quantity import Quantity
from plainword.language.quantities.schedules import (
    SCHEDULE_STARTS,
    clock_at,
    frequency,
    period_at,
    schedule_at,
    shorthand_wait_at,
    times_of_day,
)
from plainword.language.quantities.units import AMOUNTS, FORMS, Unit, in_base_units, unit_at
from plainword.language.tokens import MINUS, Token
from plainword.lists import class_of_words

_TIMES = {"once": 1, "twice": 2, "thrice": 3}
_IMPLIED = {
    "both": ("count", 2),
    **{word: ("factor", value) for word, value in number_words("factor").items()},
}
_ROMAN = {numeral: value for value, numeral in enumerate("i ii iii iv v".split(), 1)}
_GRADED = frozenset("type stage grade class phase category".split())
_JOINS = frozenset(("-", MINUS, "to", "or", "and", ",", "/", "±", "vs", "versus", "through"))
_BETWEEN = tuple(class_of_words("before-a-unit"))
_PEOPLE = ("people", "person", "patients", "patient", "women", "men", "children", "adults")
_LEADS_TO_A_WAIT = frozenset("for in within after than least to about wait over around".split())
_HOURLY = {"hourly": 1 / 24, "weekly": 7, "monthly": 30, "yearly": 360}
_STARTS = NUMBER_WORDS.union(SCHEDULE_STARTS, _TIMES, _IMPLIED, _ROMAN, ("single", "another"))
_NEGATIVE = (MINUS, "minus", "negative")
_MAY_BE_NEGATIVE = ("temperature", "count", "share")
_POWERS_OF_TEN = (10, 100, 1000, 10_000, 100_000)
_PHONE_LENGTHS = (10, 11, 12)
_LONGEST_LIST = 8
_LONGEST_ASIDE = 10


def quantities_in(tokens: Sequence[Token], keys: Keys) -> list[Quantity]:
    """In order, with their bounds."""
    found: list[Quantity] = []
    free = 0
    for at, key in enumerate(keys.all):
        if at < free or not (key in _STARTS or key[-1].isdecimal()):
            continue
        # After "2°C-" a number ends a range.
        if (found and at == free + 1) or not _is_in_a_name(tokens, keys, at):
            is_counted = any(quantity.dimension != "frequency" for quantity in found)
            here = _quantities_at(keys, at, after_amount=is_counted)
            found += _signed(keys, here)
            free = max((quantity.stop for quantity in here), default=free)
    add_bounds(keys, found)
    _divide_daily_dose(keys, found)
    return found + times_of_day(keys)


def _signed(keys: Keys, quantities: list[Quantity]) -> list[Quantity]:
    """ "-20°C" is below zero. No dose is, so the dash in "Adults -2 tablets" is only a dash."""
    for quantity in quantities:
        if quantity.dimension not in _MAY_BE_NEGATIVE:
            continue
        before = range(quantity.first - 1, quantity.stop - 1)
        # Each end of "-25 to -15°C" has its own sign.
        signs = [
            keys[at] in _NEGATIVE
            for at in before
            if (n := numeral_at(keys, at + 1)) and n.value == quantity.face
        ]
        is_below = keys.text(quantity.stop, quantity.stop + 2) in ("below zero", "below freezing")
        if is_below or (signs and signs[quantity is not quantities[0] and -1]):
            is_fahrenheit = quantity.dimension == "temperature" and quantity.system
            quantity.face = -quantity.face
            quantity.value = (quantity.face - 32) / 1.8 if is_fahrenheit else -quantity.value
            quantity.stop += 2 * is_below
    if quantities and quantities[0].face < 0 and keys[quantities[0].first - 1] in _NEGATIVE:
        for quantity in quantities:
            quantity.first -= 1
    return quantities


def _is_in_a_name(tokens: Sequence[Token], keys: Keys, at: int) -> bool:
    """As in "COVID-19" or "mg day(-1)"."""
    if at < 2 or not tokens[at].is_number or tokens[at - 1].key != "-":  # noqa: PLR2004
        return False
    name = tokens[at - 2]
    is_attached = tokens[at].is_attached and tokens[at - 1].is_attached
    is_range = at > 2 and tokens[at - 3].is_number and unit_at(keys, at - 2)  # noqa: PLR2004
    return (
        is_attached
        and (name.key == "(" or name.is_word)
        and not is_range
        and name.key not in ("under", "over")
    )


def _quantities_at(keys: Keys, at: int, *, after_amount: bool) -> list[Quantity]:
    key = keys[at]
    if special := _phone_at(keys, at) or clock_at(keys, at) or shorthand_wait_at(keys, at):
        return [special]
    if key == "first" and (found := unit_at(keys, at + 1)) and found[0].dimension == "time":
        return _one(keys, at)
    if ordinal := ordinal_at(keys, at):
        value: float = ordinal.value
        return [Quantity(at, ordinal.stop, "ordinal", value, value, is_implied=True)]
    if numerals := _numerals(keys, at):
        return _counted(keys, at, numerals)
    after_amount = after_amount and keys[at - 1] not in _LEADS_TO_A_WAIT
    if schedule := schedule_at(keys, at, after_amount=after_amount or key == "/"):
        return schedule
    if key in ("a", "an", "single", "another"):
        return _one(keys, at)
    if key in _ROMAN and keys[at - 1] in _GRADED:
        return [Quantity(at, at + 1, "count", _ROMAN[key], _ROMAN[key])]
    if key in _IMPLIED:
        dimension, value = _IMPLIED[key]
        return [Quantity(at, at + 1, dimension, value, value, is_implied=True)]
    return []


def _phone_at(keys: Keys, at: int) -> Quantity | None:
    """However its figures are grouped: "01632 960 114", "1-800-555-0162"."""
    stop = at
    while keys[stop].isdecimal() or (keys[stop] in ("-", ")") and keys[stop + 1].isdecimal()):
        stop += 1
    figures = "".join(filter(str.isdecimal, keys.among(at, stop)))
    if (
        len(figures) not in _PHONE_LENGTHS
        or stop == at + 1
        or unit_at(keys, stop)
        or keys.among(at, stop).count("-") == 1
    ):
        return None
    number = float(figures[-_PHONE_LENGTHS[0] :])
    return Quantity(at, stop, "phone", number, number, is_implied=True)


def _numeral(keys: Keys, at: int) -> Numeral | None:
    if keys[at] in _TIMES:
        return Numeral(_TIMES[keys[at]], at + 1)
    is_half_life = keys[at] == "half" and keys[keys.past(at + 1, "-")] in ("life", "lives", "way")
    return None if is_half_life else numeral_at(keys, at)


def _numerals(keys: Keys, at: int) -> list[Numeral]:
    """The numbers of a range or a list, which share the unit that follows the last."""
    numerals: list[Numeral] = []
    settled = 0
    while (numeral := _numeral(keys, at)) and len(numerals) < _LONGEST_LIST:
        if numerals and clock_at(keys, at):
            break
        numerals.append(numeral)
        # A comma alone joins nothing: "if over 65, 5 mg".
        settled = settled if settled and keys[at - 1] == "," else len(numerals)
        joint = keys.text(numeral.stop, numeral.stop + 2)
        is_double = joint == "- to" or (joint in (", or", ", and") and len(numerals) > 1)
        at = numeral.stop + is_double
        if keys[at] not in _JOINS or _share(keys, at, [numeral]):
            break
        at += 1 + (keys[at + 1] in _NEGATIVE)
    return numerals[:settled]


def _counted(keys: Keys, first: int, numerals: list[Numeral]) -> list[Quantity]:
    last = numerals[-1]
    if share := _share(keys, first, numerals):
        return share
    if (word := keys[keys.past(last.stop, "-")]) == "hourly" or (
        keys[last.stop] == "-" and word in _HOURLY
    ):
        stop = keys.past(last.stop, "-") + 1
        return [frequency(first, stop, 1, n.value * _HOURLY[word]) for n in numerals if n.value]
    if keys[last.stop] in ("st", "nd", "rd", "th"):
        return [
            Quantity(first, last.stop + 1, "ordinal", n.value, n.value, is_implied=True)
            for n in numerals
        ]
    found = _unit_after(keys, last)
    if not found and (unit := _unit_before(keys, first)):
        if unit.dimension == "time":
            # "Weeks 1 to 2" and "on day 14" say which, and not how many.
            return [Quantity(first, last.stop, "ordinal", n.value, n.value) for n in numerals]
        found = unit, last.stop
    if not found:
        return [_bare(keys, first, numeral, last.stop) for numeral in numerals]
    unit, stop = found
    if unit.dimension == "times" and (rate := _period_of_times(keys, stop)):
        return [frequency(first, rate[1], n.value, days) for n in numerals for days in rate[0]]
    is_interval = keys[keys.past(stop, "-")].startswith("interval") and keys[first - 1] != "a"
    if unit.dimension == "time" and (is_interval or keys.text(first - 2, first) == "intervals of"):
        return [frequency(first, stop, 1, n.value * unit.size) for n in numerals if n.value]
    if keys[first] == "once" and len(numerals) == 1:
        # Far more often it means "after", or is in "at once".
        is_count = keys[first - 1] == "only" or keys[stop] == "only"
        return [Quantity(first, stop, "times", 1, 1, is_implied=True)] if is_count else []
    return _measured(keys, first, numerals, unit, stop)


def _unit_after(keys: Keys, numeral: Numeral) -> tuple[Unit, int] | None:
    if keys[numeral.stop - 1] in _TIMES:
        return Unit("times", 1), numeral.stop
    if found := unit_at(keys, numeral.stop, numeral.value):
        return found
    if keys[numeral.stop] == "(" and ")" in (
        aside := keys.among(numeral.stop, numeral.stop + _LONGEST_ASIDE)
    ):
        # "4 (range, 2 to 7) weeks" and "two (2) tablets".
        found = unit_at(keys, numeral.stop + aside.index(")") + 1, numeral.value)
        return found and (found[0], numeral.stop)
    at = numeral.stop + 2 * (keys.text(numeral.stop, numeral.stop + 2) in ("or more", "or fewer"))
    at = keys.past(at, *_BETWEEN)
    passed = keys.among(numeral.stop, at)
    if not numeral.is_fraction and {"a", "an", "of", "the"} & {*passed}:
        return None
    if found := unit_at(keys, at, numeral.value):
        return None if numeral.is_fraction and found[0].dimension == "times" else found
    # The count in "two 500 mg tablets" and in "two aspirin tablets".
    strength = numeral_at(keys, at)
    if strength and (amount := unit_at(keys, keys.past(strength.stop, "-"))):
        form = unit_at(keys, amount[1])
    else:
        form = unit_at(keys, at + 1) if len(keys[at]) > len("with") else None
        form = form or (unit_at(keys, at + 3) if keys[at + 1] == "/" else None)
    return (form[0], numeral.stop) if form and form[0].dimension in FORMS else None


def _unit_before(keys: Keys, first: int) -> Unit | None:
    """As in "day 14", and under a column's title: "Dose (mg): 5"."""
    is_titled = keys[first - 1] == ":"
    at = first - 1 - is_titled - (keys.text(first - 2, first) == ") :")
    found = unit_at(keys, at) if keys[at - 1] not in ("/", "a", "per", "each", "that") else None
    if (
        not found
        or found[1] != at + 1
        or keys[at - 1][-1:].isdecimal()
        or (len(keys[at]) == 1 and keys[at] != "%")
    ):
        return None
    is_label = found[0].dimension == "time" and keys[at].startswith(("day", "w", "month"))
    return (
        found[0]
        if is_label or (is_titled and found[0].dimension not in ("time", "times"))
        else None
    )


def _period_of_times(keys: Keys, at: int) -> tuple[list[float], int] | None:
    return period_at(keys, keys.past(at, "-"), after_amount=True)


def _measured(
    keys: Keys, first: int, numerals: list[Numeral], unit: Unit, stop: int
) -> list[Quantity]:
    per, divisor = "", 1.0
    if unit.dimension in AMOUNTS and (rate := _divisor(keys, stop)):
        per, divisor, end = rate
        # The drug in "5 mg of it per kg" is left to be read.
        stop = stop if keys[stop] == "of" else end
    extra = 0.5 * (keys.text(stop, stop + 3) == "and a half")
    is_span = unit.dimension == "time" and "for" in (keys[first - 1], keys[first - 3])
    return [
        Quantity(
            first,
            stop + 3 * bool(extra),
            unit.dimension,
            in_base_units(numeral.value + extra, unit) / divisor,
            numeral.value,
            per,
            unit.system,
            is_span=is_span,
        )
        for numeral in numerals
    ]


def _divisor(keys: Keys, at: int) -> tuple[str, float, int] | None:
    """What follows "5 mg" in "5 mg/kg", "5 mg for each kilo" and "250 mg in 5 mL"."""
    if keys[at] == "of" and keys[at + 2] in ("per", "for", "/"):
        at += 2
    start = keys.past(at, "/", "per", "for", "each", "every", "in", "a")
    if start == at or keys.text(at, start) in ("for", "for a"):
        return None
    size = numeral_at(keys, start)
    found = unit_at(keys, size.stop if size else start)
    if not found or found[0].dimension not in ("mass", "volume", "area", "moles"):
        return None
    divisor = (size.value if size else 1) * found[0].size
    return (found[0].dimension, divisor, found[1]) if divisor else None


def _share(keys: Keys, first: int, numerals: list[Numeral]) -> list[Quantity]:
    """ "1 in 10", "3 people out of every 100" and "1/1000"."""
    at = keys.past(numerals[-1].stop, *_PEOPLE)
    start = keys.past(at, "in", "out", "of", "every", "per", "/", ":")
    link = keys.text(at, start)
    if link in ("", "of", "every") or not (whole := numeral_at(keys, start)):
        return []
    # Not a blood pressure, as "140/100" is, nor a date.
    is_round = whole.value in _POWERS_OF_TEN or (numerals[-1].value == 1 and whole.value % 100 == 0)
    has_unit = unit_at(keys, keys.past(whole.stop, "-")) and keys[whole.stop] != "times"
    if has_unit or whole.value <= numerals[-1].value or (link in "/:" and not is_round):
        return []
    system = "" if whole.value >= 100 else "fraction"  # noqa: PLR2004
    return [
        Quantity(first, whole.stop, "share", 100 * n.value / whole.value, n.value, system=system)
        for n in numerals
    ]


def _bare(keys: Keys, first: int, numeral: Numeral, stop: int) -> Quantity:
    if numeral.is_fraction:
        value = 100 * numeral.value
        return Quantity(
            first, stop, "share", value, numeral.value, system="fraction", is_rough=True
        )
    # "one of them", "no one".
    is_pronoun = keys[first] == "one" and stop == first + 1
    return Quantity(first, stop, "count", numeral.value, numeral.value, is_implied=is_pronoun)


def _one(keys: Keys, at: int) -> list[Quantity]:
    """ "for a week", "a tablet"."""
    if keys.text(at, at + 3) == "a couple of" and (found := unit_at(keys, at + 3)):
        return _measured(keys, at, [Numeral(2, at + 3)], *found)
    found = unit_at(keys, keys.past(at + 1, "single", "full", "whole", "-"))
    if not found or keys[at + 1] == "second" or keys[found[1]] == "-":
        return []
    (quantity,) = _measured(keys, at, [Numeral(1, at + 1)], *found)
    is_wait = quantity.dimension == "time" and keys[at - 1] in _LEADS_TO_A_WAIT
    quantity.is_implied = not is_wait
    return [quantity]


def _divide_daily_dose(keys: Keys, found: list[Quantity]) -> None:
    """ "80 mg a day in two doses" is 40 mg twice a day."""
    for index, doses in enumerate(found):
        is_divided = keys[doses.first - 1] in ("in", "into", "as") and doses.face > 1
        if not is_divided or keys[doses.stop - 1] != "doses" or doses.dimension != "times":
            continue
        daily = [q for q in found[:index] if q.dimension == "frequency" and q.value == 1]
        amounts = [q for q in found[:index] if q.dimension in AMOUNTS]
        if daily and amounts:
            doses.dimension = "frequency"
            for amount in amounts:
                amount.value /= doses.face if amount.first == amounts[-1].first else 1
            found.remove(daily[-1])
            return
