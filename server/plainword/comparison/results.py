"""What a comparison returns. Field names are those of the JSON output."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from plainword.text.lines import Position

Kind = Literal[
    "number", "negation", "opposite", "medicine", "detail", "condition", "order",
    "contradiction", "omission", "addition",
]  # fmt: skip

Status = Literal["differs", "check", "linked", "left-out"]

NOT_COMPARED = "not compared"
"""The band of a comparison that gives no verdict. Its `notes` say why."""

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
class SourceExcerpt(Excerpt):
    """From one of several references. `source` is its place among them, from 0."""

    source: int


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence of the rewrite beside its source; or, with no `rewrite`, one that it lacks."""

    status: Status
    reason: str
    rewrite: Excerpt | None
    reference: tuple[Excerpt, ...]
    unmatched: tuple[Excerpt, ...] = ()
    """The words with no counterpart: in `rewrite`, or failing that in `reference`."""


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
    """What limits this comparison."""
    lines: tuple[Line, ...] = ()

    def tally(self) -> str:
        """As "2 differ, 5 to check, 31 linked"."""
        counts = Counter(line.status for line in self.lines)
        differ, left_out = counts["differs"], counts["left-out"]
        verb = "differs" if differ == 1 else "differ"
        tally = f"{differ} {verb}, {counts['check']} to check, {counts['linked']} linked"
        return f"{tally}, {left_out} left out" if left_out else tally

    def summary(self) -> str:
        """The lines, the differences and last the score, in a few sentences."""
        if self.band == NOT_COMPARED:
            return f"Not compared. {' '.join(self.notes)}"
        serious = sum(difference.serious for difference in self.differences)
        others = len(self.differences) - serious
        found = f"{serious or 'no'} serious difference{'' if serious == 1 else 's'}"
        if others:
            found += f" and {others} other{'' if others == 1 else 's'}"
        return (
            f"{self.tally()}. Found {found}. A person must still check the meaning. "
            f"Similarity {self.score:.2f} out of 4: {self.band}."
        )


def band_of(score: float) -> str:
    """A plain phrase for a score."""
    return next((phrase for lowest, phrase in _BANDS if score >= lowest), "unrelated")
