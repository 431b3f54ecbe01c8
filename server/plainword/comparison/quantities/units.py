"""Units, each as a multiple of one base unit for its dimension."""

from typing import NamedTuple

from plainword.comparison.keys import Keys


class Unit(NamedTuple):
    """Amounts in two `system`s are equal only to within rounding."""

    dimension: str
    size: float
    system: str = ""


_DAY = 1.0
_SIZES: dict[tuple[str, str], dict[str, float]] = {
    ("mass", ""): {
        "pg picogram": 1e-9,
        "ng nanogram": 1e-6,
        "mcg ug μg microgram microgramme microg": 1e-3,
        "mg milligram milligramme": 1,
        "g gm gram gramme": 1e3,
        "kg kilo kilogram kilogramme": 1e6,
    },
    ("mass", "imperial"): {"lb pound": 453_592, "stone": 6_350_293},
    ("volume", ""): {
        "μl ul mcl microliter microlitre": 1e-3,
        "ml cc milliliter millilitre": 1,
        "tsp teaspoon teaspoonful": 5,
        "tbsp tablespoon tablespoonful": 15,
        "dl deciliter decilitre": 100,
        "l liter litre": 1e3,
    },
    ("volume", "imperial"): {"oz ounce": 29.57, "pint": 520, "quart": 946, "gallon": 3785},
    ("units", ""): {"miu mu milliunit": 1e-3, "u iu unit": 1},
    ("moles", ""): {
        "pmol picomole": 1e-9,
        "nmol nanomole": 1e-6,
        "μmol umol micromol micromole": 1e-3,
        "mmol millimole meq milliequivalent": 1,
        "mol": 1e3,
    },
    ("time", ""): {
        "ms msec millisecond": _DAY / 86_400_000,
        "sec second": _DAY / 86_400,
        "min minute": _DAY / 1440,
        "h hr hrs hour": _DAY / 24,
        "d day night": _DAY,
        "w wk week": 7 * _DAY,
        "fortnight": 14 * _DAY,
    },
    ("time", "calendar"): {
        "mo mth month": 30 * _DAY,
        "y yr year": 360 * _DAY,
        "decade": 3600 * _DAY,
    },
    ("length", ""): {
        "mm millimeter millimetre": 0.1,
        "cm centimeter centimetre": 1,
        "m meter metre": 100,
        "km kilometer kilometre": 1e5,
    },
    ("length", "imperial"): {"inch inches": 2.54, "ft foot feet": 30.48, "mile": 160_934},
    ("area", ""): {"m2": 1},
    ("energy", ""): {"kcal calorie kilocalorie": 1},
    ("pressure", ""): {"mmhg": 1},
    ("share", ""): {"% percent": 1},
    ("temperature", ""): {"celsius centigrade": 1},
    ("temperature", "imperial"): {"fahrenheit": 1},
    ("times", ""): {"time x fold dose": 1},
    ("tablets", ""): {"tablet tab pill capsule cap caplet lozenge": 1},
    ("puffs", ""): {"puff inhalation spray actuation squirt": 1},
    ("drops", ""): {"drop gtt": 1},
    ("injections", ""): {"injection shot jab": 1},
    ("patches", ""): {"patch patches": 1},
    ("packs", ""): {"sachet packet suppository suppositories pessary vial ampoule scoop": 1},
    ("drinks", ""): {"cup glass glasses drink": 1},
}
_UNITS = {
    name: Unit(dimension, size, system)
    for (dimension, system), sizes in _SIZES.items()
    for names, size in sizes.items()
    for name in names.split()
}
_PHRASES = {
    "per cent": "%", "mm hg": "mmhg", "international unit": "iu", "fl oz": "oz",
    "fluid ounce": "oz", "square meter": "m2", "square metre": "m2",
}  # fmt: skip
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
    if name := _PHRASES.get(keys.text(at, at + 2).removesuffix("s"), ""):
        return _UNITS[name], at + 2
    unit = _UNITS.get(key) or (_UNITS.get(key[:-1]) if key[1:].endswith("s") else None)
    return (unit, at + 1) if unit else None


def in_base_units(value: float, unit: Unit) -> float:
    """Celsius for a temperature, milligrams for a mass, days for a time, and so on."""
    is_fahrenheit = unit.dimension == "temperature" and unit.system
    return (value - 32) / 1.8 if is_fahrenheit else value * unit.size
