"""The ways to score a comparison."""

from dataclasses import dataclass

from plainword.errors import SettingsError
from plainword.settings import one_of

METHODS = ("alignment", "opi")
MEASURES = ("t2tsim", "pmi")
NORMALISATIONS = ("clustered", "linear")


@dataclass(frozen=True)
class Method:
    """`measure` and `normalisation` are the variants of `opi`; the defaults are its paper's."""

    name: str = METHODS[0]
    measure: str = MEASURES[0]
    normalisation: str = NORMALISATIONS[0]

    def __post_init__(self) -> None:
        for field, what, choices in (
            ("name", "method", METHODS),
            ("measure", "measure", MEASURES),
            ("normalisation", "normalisation", NORMALISATIONS),
        ):
            object.__setattr__(self, field, one_of(what, getattr(self, field), choices))
        if self.name != "opi" and (self.measure, self.normalisation) != (
            MEASURES[0],
            NORMALISATIONS[0],
        ):
            raise SettingsError("measure and normalisation are variants of opi; choose that method")
