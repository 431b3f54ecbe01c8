"""Units, each as a multiple of one base unit for its dimension."""

from typing import NamedTuple

from plainword.language.keys import Keys
from plainword.lists import rows_of


class Unit(NamedTuple):
    """Amounts in two `system`s are equal only to within rounding."""

    dimension: str
    size: float
    system: str = ""


def _number(size: str) -> float:
    """A time's size is a part of a day: "1/24"."""
    top, _, bottom = size.partition("/")
    return float(top) / float(bottom or 1)


_UNITS = {
    name: Unit(dimension, _number(size), system)
    for name, dimension, size, system in rows_of("units")
}
_DEGREES = {"c": "celsius", "f": "fahrenheit"}
_HOTTEST_CELSIUS = 60

FORMS = frozenset(("tablets", "puffs", "drops", "injections", "patches", "packs"))
"""The dimensions in which a medicine is counted out."""
AMOUNTS = frozenset(("mass", "volume", "units", "moles"))
"""Those in which it is measured."""


def unit_at(keys: Keys, at: int, value: float = 0) -> tuple[Unit, int] | None:
    """The unit that starts here, and the index after it. `value` tells what "degrees" are."""
    key = keys[at]
    if key in ("°", "o", "degree", "degrees", "deg", "c", "f"):
        scale = at + (key not in _DEGREES)
        name = _DEGREES.get(keys[scale], keys[scale])
        if name in ("celsius", "centigrade", "fahrenheit"):
            return _UNITS[name], scale + 1
        guess = "celsius" if value <= _HOTTEST_CELSIUS else "fahrenheit"
        return None if key == "o" else (_UNITS[guess], at + 1)
    if keys[at + 1] and (phrase := _UNITS.get(f"{key} {keys[at + 1]}".removesuffix("s"))):
        return phrase, at + 2
    unit = _UNITS.get(key) or (_UNITS.get(key[:-1]) if key[1:].endswith("s") else None)
    return (unit, at + 1) if unit else None


def in_base_units(value: float, unit: Unit) -> float:
    """Celsius for a temperature, milligrams for a mass, days for a time, and so on."""
    is_fahrenheit = unit.dimension == "temperature" and unit.system
    return (value - 32) / 1.8 if is_fahrenheit else value * unit.size
