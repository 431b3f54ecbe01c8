"""Running headers, footers and page numbers."""

import re
from collections import Counter

from plainword.formats.pdf.lines import PrintedLine

_PAGE_NUMBER = re.compile(
    r"(?i)\b(?:page|p\.)\s*\d+(?:\s*(?:of|/)\s*\d+)?|\A\W*\d+\s*(?:of|/)\s*\d+\W*\Z"
)
_MARGIN = 0.12
"""The share of a page's height, at its top and at its foot."""


def without_running_lines(
    pages: list[list[PrintedLine]], heights: list[tuple[float, float]]
) -> tuple[list[list[PrintedLine]], list[PrintedLine]]:
    """The pages' own lines, and the first of each line that is repeated in their margins.

    `heights` has the top and the foot of each page.
    """
    keys = [
        [_key(line) if _is_in_margin(line, *height) else None for line in lines]
        for lines, height in zip(pages, heights, strict=True)
    ]
    counts = Counter(key for own in keys for key in set(own) if key)
    # Left and right pages often have their own.
    fewest = max(2, len(pages) // 3)
    kept: list[list[PrintedLine]] = []
    firsts: dict[str, PrintedLine] = {}
    for lines, own in zip(pages, keys, strict=True):
        kept.append([])
        for line, key in zip(lines, own, strict=True):
            if key is None or (key[0] and counts[key] < fewest):
                kept[-1].append(line)
            elif key[0]:
                firsts.setdefault(key[0], line)
    # At the top of the first page it is the title, and parts no sentence.
    titles = [f for f in firsts.values() if f.page == 1 and f.top < sum(heights[0]) / 2]
    kept[:1] = [titles + own for own in kept[:1]]
    return kept, [line for line in firsts.values() if line not in titles]


def _is_in_margin(line: PrintedLine, top: float, foot: float) -> bool:
    return not line.turns and min(line.top - top, foot - line.baseline) < _MARGIN * (foot - top)


def _key(line: PrintedLine) -> tuple[str, int]:
    """Its words and its height. Only the page's number may differ: a dose must not."""
    own_number = rf"\A\W*{line.page}\b(?=\W*\Z|\s*[|•–])|(?<![\w.]){line.page}\W*\Z"
    words = re.sub(own_number, "", _PAGE_NUMBER.sub("", line.text)).strip(" |")
    return words, round(line.baseline / line.size / 2)
