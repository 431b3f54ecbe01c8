"""What a check returns. Field names are those of the JSON output."""

from dataclasses import dataclass
from typing import Literal

from plainword.text.blocks import Change
from plainword.text.lines import Lines, Position


@dataclass(frozen=True, slots=True)
class Edit:
    """New text for the source from `start` to before `end`."""

    start: Position
    end: Position
    text: str


def edit_of(change: Change, lines: Lines) -> Edit:
    """A change of `lines.unified`, with the source's own positions and line ends."""
    start, end, text = change
    text = text.replace("\n", lines.line_end) if "\n" in text else text
    return Edit(lines.position(start), lines.position(end), text)


@dataclass(frozen=True, slots=True)
class Suggestion:
    """One way to mend a finding. Its edits are in order, do not overlap and belong together."""

    kind: Literal["replace", "explain", "accept"]
    text: str
    source: str
    confidence: float
    edits: tuple[Edit, ...]
    sense: str | None = None
    """Where the page does not show which sense the term has, the one that this fix is for."""
    wider: bool = False
    """Whether its words say a little less than the term does."""

    @property
    def caution(self) -> str:
        """What to tell the writer beside it, if anything."""
        notes = ((f"sense: {self.sense}", self.sense), ("a little wider", self.wider))
        said = "; ".join(note for note, applies in notes if applies)
        return said and f" [{said}]"


@dataclass(frozen=True, slots=True)
class Finding:
    """Something to look at. `text` is exactly the source from `start` to before `end`."""

    path: str | None
    code: str
    text: str
    term: str
    """The same for every use of a term in any spelling or form."""
    first_use: bool
    message: str
    start: Position
    end: Position
    explanation: str | None = None
    suggestions: tuple[Suggestion, ...] = ()
