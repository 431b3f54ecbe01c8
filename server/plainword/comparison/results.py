"""What a comparison returns. Field names are those of the JSON output."""

from dataclasses import dataclass
from typing import Literal

from plainword.text.lines import Position

Kind = Literal[
"number", "negation", "opposite", "medicine", "detail", "condition", "order", "contradiction", "omission", "addition",
]  # fmt: skip

_KINDS = "numbers, negations, opposites, medicines, conditions, omissions or additions"
_BANDS = (
    (3.5, "very close in wording"),
    (2.5, "close in wording"),
    (1.5, "on the same subject, but much differs"),
    (0.5, "only loosely related"),
)


@dataclass(frozen=True, slots=True)
class Excerpt:
    """`text` is exactly its document's source from `start` to before `end`."""

    text: str
    start: Position
    end: Position


@dataclass(frozen=True, slots=True)
class Difference:
    """It is `serious` if it could change what a patient does."""

    kind: Kind
    serious: bool
    message: str
    reference: Excerpt | None
    rewrite: Excerpt | None


@dataclass(frozen=True, slots=True)
class Comparison:
    """The score, from 0 to 4, says how alike the words are, and not that the meaning is kept."""

    score: float
    method: str
    differences: tuple[Difference, ...]
    """The serious ones first."""
    band: str
    """The score in plain words."""
    notes: tuple[str, ...] = ()
    """What limits this score."""

    def summary(self) -> str:
        """The score and the count of differences, in a few sentences."""
        serious = sum(difference.serious for difference in self.differences)
        others = len(self.differences) - serious
        found = f"{serious or 'no'} serious difference{'' if serious == 1 else 's'}"
        if others:
            found += f" and {others} other{'' if others == 1 else 's'}"
        if not self.differences:
            found = f"no differences of these kinds: {_KINDS}"
        return (
            f"Similarity {self.score:.2f} out of 4: {self.band}. Found {found}. "
            "A person must still check the meaning."
        )


def band_of(score: float) -> str:
    """A plain phrase for a score."""
    return next((phrase for lowest, phrase in _BANDS if score >= lowest), "unrelated")
