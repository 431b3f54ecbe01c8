"""Join the lines of one column into paragraphs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from plainword.formats.pdf.lines import HYPHEN, PrintedLine, marker_of
from plainword.text.blocks import Cell

_WORDS_OF_PROSE = 4
# In units of the font's size.
_USUAL_LEADING = 1.2
_LOOSEST_LEADING = 2.1
_PARAGRAPH_SPACE = 0.25
_SAME_SIZE = 0.12
_SPACE = 0.8


@dataclass(slots=True)
class PrintedParagraph:
    """`edge` is how far right its column's lines can go."""

    lines: list[PrintedLine]
    edge: float
    cell: Cell | None = None

    @property
    def words(self) -> int:
        """How many it has."""
        return sum(line.text.count(" ") + 1 for line in self.lines)


def leading_of(lines: Sequence[PrintedLine]) -> float:
    """The usual step between the wrapped lines of a page, in units of their size."""
    steps = sorted(
        step
        for above, below in pairwise(lines)
        if _are_alike(above, below)
        and below.text[0].islower()
        and above.text.count(" ") >= _WORDS_OF_PROSE
        and 1 / 2 < (step := _step(above, below)) <= _LOOSEST_LEADING
    )
    return steps[len(steps) // 2] if steps else _USUAL_LEADING


def paragraphs_of(
    lines: Sequence[PrintedLine], edge: float, leading: float
) -> list[PrintedParagraph]:
    """The lines come from top to bottom."""
    paragraphs: list[PrintedParagraph] = []
    for line in lines:
        if paragraphs and _follows(paragraphs[-1], line, leading):
            paragraphs[-1].lines.append(line)
        else:
            paragraphs.append(PrintedParagraph([line], edge))
    return paragraphs


def runs_on(before: PrintedParagraph, after: PrintedParagraph) -> bool:
    """Whether a sentence goes on in another column or on another page."""
    last, first = before.lines[-1], after.lines[0]
    is_elsewhere = first.page != last.page or first.baseline < last.baseline
    if before.cell or after.cell or not is_elsewhere or not _are_alike(last, first):
        return False
    if marker_of(first.text) or last.text.endswith((".", "!", "?", ":")):
        return False
    is_cut = (
        before.words >= _WORDS_OF_PROSE
        and _is_full(before, first)
        and not first.text.split()[0].istitle()
    )
    return first.text[0].islower() or is_cut


def _step(above: PrintedLine, below: PrintedLine) -> float:
    return (below.baseline - above.baseline) / max(above.size, below.size)


def _are_alike(one: PrintedLine, other: PrintedLine) -> bool:
    return abs(one.size - other.size) <= _SAME_SIZE * one.size and one.turns == other.turns


def _is_full(paragraph: PrintedParagraph, following: PrintedLine) -> bool:
    """Whether the next word had no room on the last line."""
    last = paragraph.lines[-1]
    return last.right + following.first_word + _SPACE * last.size > paragraph.edge


def _follows(paragraph: PrintedParagraph, line: PrintedLine, leading: float) -> bool:
    last = paragraph.lines[-1]
    step, marker = _step(last, line), marker_of(line.text)
    if not _are_alike(last, line):
        return False
    if abs(step) < 1 / 2:
        return line.left >= last.left and not marker
    is_full = _is_full(paragraph, line)
    goes_on = last.text.endswith((HYPHEN, ",")) or line.text[0].islower()
    is_surely_wrapped = goes_on and is_full
    if step > (_LOOSEST_LEADING if is_surely_wrapped else leading + _PARAGRAPH_SPACE):
        return False
    if marker:
        # "… take no more than" may happen to wrap before "4. If you".
        is_in_list = marker_of(paragraph.lines[0].text) or last.text.endswith((":", "."))
        return marker[0].isdigit() and is_full and not (is_in_list or last.is_bold)
    is_a_title = last.is_bold != line.is_bold and len(paragraph.lines) == 1
    if is_a_title and not (goes_on and is_full):
        return False
    first = paragraph.lines[0]
    is_hanging = bool(marker_of(first.text)) and line.left > first.left + line.size / 2
    return is_full or goes_on or is_hanging
