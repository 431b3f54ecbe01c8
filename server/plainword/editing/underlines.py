"""What an editor underlines: a document's findings, and the differences of its last comparison."""

from plainword.checking.marks import Mark, bounds_of
from plainword.checking.registry import RISKS
from plainword.editing.comparing import Weight
from plainword.editing.documents import OpenDocument

MOST_UNDERLINES = 1000
"""Editors slow down on many thousands, and nobody reads them."""

Underline = tuple[tuple[int, int], str, Weight, str]
"""Its span in `lines.unified`, its message, its weight and its code."""


def underlines_of(document: OpenDocument) -> list[Underline]:
    """If there are too many, the last says so."""
    findings, lines = document.findings, document.lines
    is_waiting = document.held and all(
        finding.code != document.held[0].code for finding in findings
    )
    held = [
        *(document.held if is_waiting else ()),
        *(document.compared.marks if document.compared else ()),
    ]
    differences: list[Underline] = [
        ((lines.unified_offset(start), lines.unified_offset(end)), message, weight, code)
        for (start, end), message, weight, code in held[: MOST_UNDERLINES // 2]
    ]
    notes: list[Underline] = []
    total = len(findings) + len(held)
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
