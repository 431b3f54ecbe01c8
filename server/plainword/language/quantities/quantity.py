"""A quantity, and when two say the same."""

from dataclasses import dataclass, replace
from math import floor, isclose
from typing import Literal

from plainword import thresholds
from plainword.language.quantities.units import AMOUNTS, FORMS

Bound = Literal["", "upper", "lower"]

_CONVERSION_ERROR = {"time": 0.075, "frequency": 0.075, "volume": 0.1}
_HEAVIEST_DOSE = 400_000
_SMALLEST_ROUNDED = 10
_SMALLEST_ROUNDED_SHARE = 4
_COUNTED = FORMS | {"times"}
_NEVER_ROUNDED = (
    FORMS | AMOUNTS | {"times", "frequency", "clock", "temperature", "weekday", "ordinal"}
)


@dataclass(eq=False, slots=True)
class Quantity:
    """Each end of a range is one. `first` and `stop` are indexes of its sentence's tokens."""

    first: int
    stop: int
    dimension: str
    """As of a unit; or `count` with no unit, `frequency`, `clock`, `ordinal`, `phone` and so on."""
    value: float
    """In base units. A frequency is in times a day."""
    face: float
    """The number as it is written."""
    per: str = ""
    """The dimension that it is divided by, such as `mass` in mg/kg."""
    system: str = ""
    bound: Bound = ""
    """As it is written: "do not take more than" is a lower bound that is negated."""
    is_bound_loose: bool = False
    """Whether the bound's word is often none: "over 5 days", "within an hour"."""
    is_rough: bool = False
    is_implied: bool = False
    """Whether it is hardly meant as a number, as in "a tablet". It can change, but not be lost."""
    is_span: bool = False
    """Whether a time is how long something goes on: "for 4 hours"."""

    @property
    def is_amount(self) -> bool:
        """Whether it could be how much of a medicine to take, and not a weight or a lab result."""
        is_weight = self.dimension == "mass" and self.value >= _HEAVIEST_DOSE
        is_measured = self.dimension in AMOUNTS and self.per != "volume" and not is_weight
        return is_measured or self.dimension in FORMS

    @property
    def concept(self) -> str:
        """The same for quantities that are exactly equal."""
        return f"#{self.value:.6g} {self.dimension} {self.per}"


def are_equal(one: Quantity, other: Quantity) -> bool:
    """Whether they name the same amount, bounds aside. The second may be rounded."""
    dimensions = {one.dimension, other.dimension}
    if len(dimensions) == 1:
        return one.per == other.per and _agree(one, other)
    if "count" in dimensions:
        count, measured = (one, other) if one.dimension == "count" else (other, one)
        if measured.dimension in ("frequency", "time") and count.face == 1:
            return False
        is_share = measured.dimension == "share" and isclose(100 * count.value, measured.value)
        is_figure = measured.dimension not in _NEVER_ROUNDED and _is_rounded(
            replace(measured, value=measured.face), count
        )
        return one.face == other.face or is_share or is_figure
    if dimensions == {"frequency", "time"}:
        # "8 tablets in 24 hours" is "8 a day", and "4 hours apart" is "every 4 hours".
        return isclose(one.value * other.value, 1) and not (one.is_span or other.is_span)
    if dimensions == {"frequency", "times"}:
        return one.value == other.value
    # "6 m" may be months.
    if dimensions == {"ordinal", "time"} or (
        dimensions == {"length", "time"} and one.value == 100 * one.face
    ):
        return one.face == other.face
    return "times" in dimensions and dimensions <= _COUNTED and one.value == other.value


def _agree(one: Quantity, other: Quantity) -> bool:
    if one.dimension == "phone":
        return one.value == other.value
    if isclose(one.value, other.value, rel_tol=1e-3):
        return one.dimension != "count" or one.value == other.value or _is_rounded(one, other)
    if one.dimension == "clock":
        return one.value % 12 == other.value % 12 and (one.is_rough or other.is_rough)
    if one.system != other.system and one.dimension == "temperature":
        return abs(one.value - other.value) <= thresholds.DEGREES_OF_ROUNDING
    if one.system != other.system:
        error = _CONVERSION_ERROR.get(one.dimension, thresholds.CONVERSION_ERROR)
        if isclose(one.value, other.value, rel_tol=error):
            return True
    is_exact = one.dimension in _NEVER_ROUNDED and one.per != "volume"
    return not is_exact and _is_rounded(one, other)


def _is_rounded(exact: Quantity, rounded: Quantity) -> bool:
    """24.6% may become 25%, and 1,927 "about 2,000", but 7 days may not become 8."""
    is_hedged = rounded.is_rough or (bool(rounded.bound) and rounded.bound != exact.bound)
    has_same_unit = isclose(exact.value * rounded.face, rounded.value * exact.face)
    if has_same_unit and exact.face % 1:
        is_whole = rounded.face in (floor(exact.face + 0.5), floor(exact.face))
        # A smaller percentage may be the strength of a cream.
        is_share = (
            exact.dimension == "share"
            and rounded.face == round(exact.face) >= _SMALLEST_ROUNDED_SHARE
        )
        is_fair = is_hedged or is_share or exact.face >= _SMALLEST_ROUNDED
        if rounded.face == round(exact.face, 1) or (is_whole and is_fair):
            return True
    # "more than half".
    if rounded.system == "fraction" and rounded.bound and not exact.bound:
        return (exact.value > rounded.value) == (rounded.bound == "lower")
    is_rounder = rounded.system != exact.system or any(
        rounded.face % step == 0 and exact.face % step for step in (5, 100, 1000)
    )
    return (
        is_hedged and is_rounder and isclose(exact.value, rounded.value, rel_tol=thresholds.ROUGHLY)
    )
