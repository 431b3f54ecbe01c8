"""A compared passage, whose differences stay marked until they are mended.

An editor starts without the comparison's code and without numpy, so both are imported late.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from plainword.comparison.methods import Method
from plainword.comparison.results import Comparison, Excerpt
from plainword.editing.selections import Selection, Shift, spans_after
from plainword.project.models import shipped_vocabulary
from plainword.settings import Settings

if TYPE_CHECKING:
    from plainword.comparison.passage import Passage

Weight = Literal["error", "warning", "information", "hint"]

_FIRST_WORD = re.compile(r"\w\S*|\S")


class HeldMark(NamedTuple):
    """A result that moves with the text while it is worked out again. Offsets are the source's."""

    span: tuple[int, int]
    message: str
    weight: Weight
    code: str


def marks_after(marks: Sequence[HeldMark], shifts: Sequence[Shift]) -> list[HeldMark]:
    """In their places after some edits."""
    spans = spans_after([mark.span for mark in marks], shifts)
    return [mark._replace(span=span) for mark, span in zip(marks, spans, strict=True)]


@dataclass(eq=False)
class Compared:
    """`rewrite` grows and shrinks as it is edited. `reference` stays as it was chosen."""

    rewrite: Selection
    reference: Selection
    marks: list[HeldMark] = field(default_factory=list)
    is_stale: bool = False
    """Whether the passage has changed since its marks were found."""

    def follow(self, shifts: Sequence[Shift], source: str) -> None:
        """Take in some edits."""
        self.marks = marks_after(self.marks, shifts)
        start, end = self.rewrite.start, self.rewrite.end
        for shift in shifts:
            if shift.changes(start, end):
                start, end = min(start, shift.start), max(end, shift.end) + shift.growth
                self.is_stale = True
            else:
                start, end = shift.moved(start, end)
        self.rewrite = replace(self.rewrite, source=source, start=start, end=end)

    def take(self, comparison: Comparison, rewrite: Selection) -> bool:
        """Mark a result for `rewrite`, unless the document has changed meanwhile."""
        self.is_stale = rewrite is not self.rewrite
        if not self.is_stale:
            self.marks = list(_marks(comparison, rewrite))
        return not self.is_stale


def passage_in(selection: Selection, name: str, article: str | None = None) -> "Passage":
    """It raises `PlainwordError` if there is nothing to compare, or too much."""
    from plainword.comparison import passage  # noqa: PLC0415

    span = (selection.start, selection.end)
    read = passage.read_passage(
        selection.source, selection.format_name, shipped_vocabulary(), name, span, article=article
    )
    passage.require_words(read)
    return read


def compare_selections(
    rewrite: Selection,
    reference: Selection,
    settings: Settings,
    pause: Callable[[], None],
    progress: Callable[[int, int], None],
) -> Comparison:
    """`pause` is called often, and raises to cancel."""
    from plainword.project.indexes import comparer_for  # noqa: PLC0415

    one = passage_in(rewrite, "selection", settings.html_article)
    other = passage_in(reference, "reference", settings.html_article)
    return comparer_for(settings).compare(one, [other], Method(), pause, progress)


def _marks(comparison: Comparison, rewrite: Selection) -> Iterator[HeldMark]:
    """What is missing altogether is marked at the passage's first word."""
    first_word = _FIRST_WORD.search(rewrite.source, rewrite.start, rewrite.end)

    def span(excerpt: Excerpt | None) -> tuple[int, int]:
        if excerpt:
            return excerpt.start.offset, excerpt.end.offset
        return first_word.span() if first_word else (rewrite.start, rewrite.end)

    for found in comparison.differences:
        yield HeldMark(
            span(found.rewrite),
            found.message,
            "warning" if found.serious else "information",
            found.kind,
        )
    told = {found.message for found in comparison.differences}
    for line in comparison.lines:
        if line.status == "check" and line.reason not in told:
            quote = "" if line.rewrite else f' It is "{" ".join(line.reference[0].text.split())}"'
            yield HeldMark(
                span(line.rewrite), f"To check: {line.reason}{quote}", "hint", "line-to-check"
            )
