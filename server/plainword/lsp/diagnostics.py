"""Findings as diagnostics."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from lsprotocol import types

from plainword.checking.marks import Mark, bounds_of
from plainword.checking.risks import RISKS
from plainword.lsp.documents import OpenDocument

# Editors slow down on many thousands, and nobody reads them.
MOST_DIAGNOSTICS = 1000

_WARNING = types.DiagnosticSeverity.Warning.value
_INFORMATION = types.DiagnosticSeverity.Information.value
_HINT = types.DiagnosticSeverity.Hint.value

Diagnostic = dict[str, Any]
"""As JSON."""


def diagnostic(finding: Mark, document: OpenDocument) -> Diagnostic:
    """A first use is Information and a repeat a Hint; a risk to meaning is a Warning."""
    severity = _WARNING if finding.code in RISKS else _INFORMATION if finding.first_use else _HINT
    span = document.positions.json_range(*bounds_of(finding, document.positions.lines))
    return _diagnostic(span, finding.message, severity, finding.code)


def publication(document: OpenDocument) -> dict[str, Any]:
    """All of a document's diagnostics, with the version that they belong to."""
    differences = list(islice(_differences(document), MOST_DIAGNOSTICS // 2))
    findings, notes = document.findings, []
    total = len(findings) + len(document.compared.differences if document.compared else ())
    if total > min(MOST_DIAGNOSTICS, len(findings) + len(differences)):
        ranked = sorted(findings, key=lambda f: (f.code not in RISKS, not f.first_use))
        findings = ranked[: MOST_DIAGNOSTICS - len(differences) - 1]
        notes = [_left_out(total - len(findings) - len(differences))]
    diagnostics = [*(diagnostic(finding, document) for finding in findings), *differences, *notes]
    return {"uri": document.uri, "version": document.version, "diagnostics": diagnostics}


def _diagnostic(span: object, message: str, severity: int, code: str) -> Diagnostic:
    return {
        "range": span,
        "message": message,
        "severity": severity,
        "code": code,
        "source": "plainword",
    }


def _left_out(number: int) -> Diagnostic:
    top = {"line": 0, "character": 0}
    message = (
        f"Too many marks to show: {number} left out. Warnings and first uses come first. "
        'Run "plainword check" to see them all.'
    )
    return _diagnostic({"start": top, "end": top}, message, _INFORMATION, "too-many-marks")


def _differences(document: OpenDocument) -> Iterator[Diagnostic]:
    """Those of the last comparison. What is missing altogether is marked at the passage's start."""
    if not (compared := document.compared):
        return
    for difference in compared.differences:
        excerpt = difference.rewrite
        span = (excerpt.start.offset, excerpt.end.offset) if excerpt else compared.first_word
        places = (
            document.positions.lines.unified_offset(offset + compared.shift) for offset in span
        )
        yield _diagnostic(
            document.positions.json_range(*places),
            difference.message,
            _WARNING if difference.serious else _INFORMATION,
            difference.kind,
        )
