"""A selected passage, which keeps its place while the text around it is edited."""

import re
from dataclasses import dataclass

from plainword.comparison.results import Difference
from plainword.formats.parsing import FormatName

_FIRST_WORD = re.compile(r"\w\S*|\S")


@dataclass(eq=False)
class Selection:
    """`start` and `end` are offsets into `source`, which is the whole document."""

    uri: str | None
    source: str
    format_name: FormatName
    start: int
    end: int
    shift: int = 0
    """How far it has moved since it was selected."""
    differences: tuple[Difference, ...] = ()

    def __post_init__(self) -> None:
        text = self.source[self.start : self.end]
        self.start += len(text) - len(text.lstrip())
        self.end = self.start + len(text.strip())

    @property
    def first_word(self) -> tuple[int, int]:
        """Where that was when it was selected."""
        word = _FIRST_WORD.search(self.source, self.start, self.end)
        start, end = word.span() if word else (self.start, self.end)
        return start - self.shift, end - self.shift

    def follow(self, new: str) -> bool:
        """Move to a new version of the document, unless the passage itself is changed there."""
        old, growth = self.source, len(new) - len(self.source)
        # The characters on each side count too, unless a line now parts them from the passage.
        start = self.start + growth
        if new.startswith(old[: self.end]) and new[self.end : self.end + 1] in (
            old[self.end : self.end + 1],
            "\n",
            "\r",
        ):
            growth = 0
        elif not (
            new.endswith(old[self.start :])
            and new[start - 1 : start] in (old[self.start - 1 : self.start], "\n", "\r", "")
        ):
            return False
        self.source = new
        self.start, self.end, self.shift = (
            self.start + growth,
            self.end + growth,
            self.shift + growth,
        )
        return True
