"""What an editor underlines: a document's findings, and the differences of its last comparison."""

from plainword.checking.marks import bounds_of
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
    marks = [(bounds_of(f, lines), f.message, document.weight_of(f), f.code) for f in findings]
    return [*marks, *differences, *notes, *_not_english(document)]


def _not_english(document: OpenDocument) -> list[Underline]:
    """One note for all of it, lest a page with no marks look plain."""
    if not document.surveyed or not (survey := document.surveyed[0]).foreign:
        return []
    (number, start, end), others = survey.foreign[0], len(survey.foreign) - 1
    message = "This is not in English, so it is not checked."
    if survey.is_foreign:
        message = "This page is not in English, so it is not checked."
    elif others:
        message += f" Nor {'is 1 more passage' if others == 1 else f'are {others} more passages'}."
    span = survey.document.blocks[number].source_span(start, end)
    return [(span, message, "information", "not-english")]
