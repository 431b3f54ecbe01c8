"""A source with parts covered over, every character keeping its offset."""

import re

from plainword.formats.builder import LABEL
from plainword.text.blocks import GAP, Comment

_BLANK_LINE = r"\n[ \t>]*+(?:\n|\Z)"
_FENCE_OR_BLANK_LINE = _BLANK_LINE + r"|\n[ \t>]*+(?:```|~~~)"
_END_OF_LINE = re.compile(r"[ \t]*+(?:\n|\Z)")
_LONGEST_PREFIX = 120
_SHOWN_ATTRIBUTE = re.compile(
    r"""(?<![\w-]) (?:alt|caption|fig-alt|fig-cap|label|summary|title) \s*+=\s*+
    (?: "([^"{}<>\n]++)" | '([^'{}<>\n]++)' )""",
    re.VERBOSE,
)


class Mask:
    """Covers are laid from left to right. Where two overlap, the first stays."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.comments: list[Comment] = []
        self.body_openers: list[int] = []
        """Where markers end whose body may be indented without being code."""
        self.box_titles: set[int] = set()
        """Where the titles of admonitions start, which are masked as headings."""
        self.grid_tables: dict[int, int] = {}
        """From each one's start to its end."""
        self._parts: list[str] = []
        self._covered_to = 0
        self._searches: dict[str, tuple[int, re.Match[str] | None]] = {}

    def result(self) -> str:
        """The source under its covers."""
        return "".join(self._parts) + self.source[self._covered_to :]

    def cover(self, start: int, text: str) -> int:
        """Lay `text` over the source at `start`. Return where it ends."""
        text, start = text[max(0, self._covered_to - start) :], max(start, self._covered_to)
        self._parts += self.source[self._covered_to : start], text
        self._covered_to = start + len(text)
        return self._covered_to

    def hide(self, start: int, end: int) -> int:
        """Cover something that is not prose. Return `end`.

        Alone on its lines it becomes a rule, which parts the blocks around it but, unlike a blank
        line, does not end an HTML block. Spaces would turn the rest of a line into code.
        """
        alone = self.starts_line(start) and _END_OF_LINE.match(self.source, end)
        return self.cover(start, ("_" if alone else GAP) * (end - start))

    def hide_comment(self, start: int, end: int) -> int:
        """Hide a comment of any syntax, keeping its text in case it is a directive."""
        self.comments.append(Comment(self.source[start:end].strip("<!-{/*#%}> \t\n"), start, end))
        return self.hide(start, end)

    def hide_tag(self, start: int, end: int) -> int:
        """Hide a tag, all but the attributes that readers see, such as `caption="A rash"`."""
        done = start
        for attribute in _SHOWN_ATTRIBUTE.finditer(self.source, start, end):
            first, last = attribute.span(attribute.lastindex or 0)
            self.cover(done, LABEL.rjust(first - done, GAP))
            done = self.cover(last, LABEL)
        return self.hide(start, end) if done == start else self.cover(done, GAP * (end - done))

    def line_prefix(self, offset: int) -> str:
        """What precedes `offset` on its line; only the end of it, on a long line."""
        return self.source[max(0, offset - _LONGEST_PREFIX) : offset].rpartition("\n")[2]

    def starts_line(self, offset: int) -> bool:
        """Whether only indentation and quote marks precede `offset` on its line."""
        return not self.line_prefix(offset).strip(" \t>")

    def search(self, pattern: str, start: int) -> re.Match[str] | None:
        """The next match. It is kept, so that unclosed markers do not each scan to the end."""
        if known := self._searches.get(pattern):
            searched_from, match = known
            if searched_from <= start and (match is None or start <= match.start()):
                return match
        match = re.compile(pattern).search(self.source, start)
        self._searches[pattern] = start, match
        return match

    def search_paragraph(self, pattern: str, start: int) -> re.Match[str] | None:
        """The next match, unless the paragraph ends first."""
        match = self.search(pattern, start)
        boundary = self.search(_FENCE_OR_BLANK_LINE, start)
        return None if match and boundary and boundary.start() < match.start() else match

    def next_blank_line(self, start: int) -> int:
        """Where the text before the next blank line ends."""
        blank = self.search(_BLANK_LINE, start)
        return blank.start() if blank else len(self.source)
