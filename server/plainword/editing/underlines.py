"""What an editor underlines: a document's findings, and the differences of its last comparison."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal

from plainword.checking.marks import Mark, bounds_of
from plainword.checking.registry import RISKS
from plainword.editing.documents import OpenDocument

MOST_UNDERLINES = 1000
"""Editors slow down on many thousands, and nobody reads them."""

Weight = Literal["warning", "information", "hint"]
Underline = tuple[tuple[int, int], str, Weight, str]
"""Its span in `lines.unified`, its message, its weight and its code."""


def underlines_of(document: OpenDocument) -> list[Underline]:
    """If there are too many, the last says so."""
    differences = list(islice(_differences(document), MOST_UNDERLINES // 2))
    findings, lines = document.findings, document.lines
    notes: list[Underline] = []
    total = len(findings) + len(document.compared.differences if document.compared else ())
    if total > min(MOST_UNDERLINES, len(findings) + len(differences)):
        ranked = sorted(findings, key=lambda f: (f.code not in RISKS, not f.first_use))
        findings = ranked[: MOST_UNDERLINES - len(differences) - 1]
        message = (
            f"Too many marks to show: {total - len(findings) - len(differences)} left out. "
            'Warnings and first uses come first. Run "plainword check" to see them all.'
        )
        notes = [((0, 0), message, "information", "too-many-marks")]
    marks = [(bounds_of(f, lines), f.message, weight_of(f), f.code) for f in findings]
    return [*marks, *differences, *notes]


def weight_of(finding: Mark) -> Weight:
    """A risk to meaning weighs most, and a term's repeat least."""
    return "warning" if finding.code in RISKS else "information" if finding.first_use else "hint"


def _differences(document: OpenDocument) -> Iterator[Underline]:
    """What is missing altogether is marked at the passage's start."""
    if not (compared := document.compared):
        return
    for difference in compared.differences:
        excerpt = difference.rewrite
        span = (excerpt.start.offset, excerpt.end.offset) if excerpt else compared.first_word
        start, end = (document.lines.unified_offset(offset + compared.shift) for offset in span)
        weight: Weight = "warning" if difference.serious else "information"
        yield (start, end), difference.message, weight, difference.kind
