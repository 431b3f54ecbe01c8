"""The ways to score a comparison."""

from dataclasses import dataclass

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
