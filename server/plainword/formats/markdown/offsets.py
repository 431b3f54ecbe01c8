"""From the parser's UTF-8 offsets back to offsets in the source."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable

_NON_ASCII = re.compile(r"[^\x00-\x7f]")


class ParserInput:
    """A text with some spans cut out, as the parser gets it."""

    def __init__(self, text: str, cuts: Iterable[tuple[int, int]]) -> None:
        kept: list[str] = []
        self._cut_at: list[int] = []
        self._cut_total = [0]
        done = 0
        for start, end in cuts:
            kept.append(text[done:start])
            self._cut_at.append(start - self._cut_total[-1])
            self._cut_total.append(self._cut_total[-1] + end - start)
            done = end
        self.text = "".join(kept) + text[done:]

        self._wide_at: list[int] = []
        self._extra_bytes = [0]
        for wide in () if self.text.isascii() else _NON_ASCII.finditer(self.text):
            self._wide_at.append(wide.start() + self._extra_bytes[-1])
            self._extra_bytes.append(self._extra_bytes[-1] + len(wide[0].encode()) - 1)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where a range of bytes of `text` stood before the cuts, in code points."""
        if self._wide_at:
            start -= self._extra_bytes[bisect_left(self._wide_at, start)]
            end -= self._extra_bytes[bisect_left(self._wide_at, end)]
        if self._cut_at:
            start += self._cut_total[bisect_right(self._cut_at, start)]
            end += self._cut_total[bisect_left(self._cut_at, end)]
        return (start, end) if start <= end else (start, start)
