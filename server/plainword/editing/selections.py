"""Places that keep up while the text around them is edited."""

from dataclasses import dataclass
from os.path import commonprefix
from typing import NamedTuple

from plainword.formats.parsing import FormatName


class Shift(NamedTuple):
    """An edit: what stood from `start` to `end` is now `growth` longer."""

    start: int
    end: int
    growth: int

    @classmethod
    def of(cls, start: int, old: str, new: str) -> "Shift":
        """Some editors send the whole text, so what is the same at its ends is left out."""
        before = len(commonprefix([old, new]))  # noqa: RUF071
        after = len(commonprefix([old[before:][::-1], new[before:][::-1]]))  # noqa: RUF071
        return cls(start + before, start + len(old) - after, len(new) - len(old))

    def moved(self, start: int, end: int) -> tuple[int, int]:
        """A span takes in an edit inside it, or one that runs over its edge."""
        if end <= self.start:
            return start, end
        if start >= self.end:
            return start + self.growth, end + self.growth
        return min(start, self.start), max(end, self.end) + self.growth


@dataclass(eq=False)
class Selection:
    """`start` and `end` are offsets into `source`, which is the whole document."""

    uri: str | None
    source: str
    format_name: FormatName
    start: int
    end: int

    def __post_init__(self) -> None:
        text = self.source[self.start : self.end]
        self.start += len(text) - len(text.lstrip())
        self.end = self.start + len(text.strip())

    def follow(self, shift: Shift, source: str) -> bool:
        """Move to a new version of the document, unless the passage itself is changed there."""
        if (
            shift.start <= self.end
            and self.start <= shift.end
            and not self.is_parted_from(shift, source)
        ):
            return False
        self.source, (self.start, self.end) = source, shift.moved(self.start, self.end)
        return True

    def is_parted_from(self, shift: Shift, source: str) -> bool:
        """Whether an edit at its very edge is on a line of its own."""
        new = source[shift.start : shift.end + shift.growth]
        is_after = shift.start == self.end and new.startswith(("\n", "\r"))
        return is_after or (shift.end == self.start and new.endswith(("\n", "\r")))
