"""Places that keep up while the text around them is edited."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os.path import commonprefix
from typing import NamedTuple

from plainword.formats.parsing import FormatName

_LINE_ENDS = ("\n", "\r")


class Shift(NamedTuple):
    """An edit: `new` takes the place of what stood from `start` to `end`."""

    start: int
    end: int
    new: str

    @classmethod
    def of(cls, start: int, old: str, new: str) -> "Shift":
        """Some editors send the whole text, so what is the same at its ends is left out."""
        before = len(commonprefix([old, new]))  # noqa: RUF071
        after = len(commonprefix([old[before:][::-1], new[before:][::-1]]))  # noqa: RUF071
        return cls(start + before, start + len(old) - after, new[before : len(new) - after])

    @property
    def growth(self) -> int:
        """How much longer the text gets."""
        return len(self.new) - (self.end - self.start)

    def changes(self, start: int, end: int) -> bool:
        """Whether it touches a passage. At the very edge, a line of its own does not."""
        is_after = self.start == end and self.new.startswith(_LINE_ENDS)
        is_before = self.end == start and self.new.endswith(_LINE_ENDS)
        return self.start <= end and start <= self.end and not (is_after or is_before)

    def moved(self, start: int, end: int) -> tuple[int, int]:
        """A span takes in an edit inside it, or one that runs over its edge."""
        if end <= self.start:
            return start, end
        if start >= self.end:
            return start + self.growth, end + self.growth
        return min(start, self.start), max(end, self.end) + self.growth


def spans_after(spans: Sequence[tuple[int, int]], shifts: Sequence[Shift]) -> list[tuple[int, int]]:
    """As `moved` by each shift in turn, but without visiting every span for every shift."""
    starts = _carried(
        {start for start, _ in spans}, shifts, lambda s, at: s.moved(at, s.end + 1)[0]
    )
    ends = _carried({end for _, end in spans}, shifts, lambda s, at: s.moved(s.start - 1, at)[1])
    return [(min(starts[start], ends[end]), ends[end]) for start, end in spans]


def _carried(
    offsets: set[int], shifts: Sequence[Shift], move: Callable[[Shift, int], int]
) -> dict[int, int]:
    """Where each goes. `move` is for one that an edit touches; those behind it move as one."""
    passed: list[int] = []
    # The nearest is last, and each is still to have `growth` added.
    behind, growth = sorted(offsets, reverse=True), 0
    for shift in shifts:
        while passed and passed[-1] > shift.end:
            behind.append(passed.pop() - growth)
        while behind and behind[-1] + growth <= shift.end:
            passed.append(behind.pop() + growth)
        touched = bisect_left(passed, shift.start)
        passed[touched:] = [move(shift, at) for at in passed[touched:]]
        growth += shift.growth
    places = passed + [at + growth for at in reversed(behind)]
    return dict(zip(sorted(offsets), places, strict=True))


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

    def follow(self, shifts: Sequence[Shift], source: str) -> bool:
        """Move to a new version of the document, unless the passage itself is changed there."""
        span = self.start, self.end
        for shift in shifts:
            if shift.changes(*span):
                return False
            span = shift.moved(*span)
        self.source, (self.start, self.end) = source, span
        return True
