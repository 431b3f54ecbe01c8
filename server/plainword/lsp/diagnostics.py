"""Findings as diagnostics."""

from collections.abc import Iterator
from itertools import islice

from lsprotocol import types

from plainword.checking.findings import Finding
from plainword.checking.risks import RISKS
from plainword.lsp.documents import OpenDocument

# Editors slow down on many thousands, and nobody reads them.
MOST_DIAGNOSTICS = 1000


def diagnostic(finding: Finding, document: OpenDocument) -> types.Diagnostic:
    """A first use is Information and a repeat a Hint; a risk to meaning is a Warning."""
    if finding.code in RISKS:
        severity = types.DiagnosticSeverity.Warning
    elif finding.first_use:
        severity = types.DiagnosticSeverity.Information
    else:
        severity = types.DiagnosticSeverity.Hint
    return types.Diagnostic(
        range=document.positions.range(finding.start, finding.end),
        message=finding.message,
        severity=severity,
        code=finding.code,
        source="plainword",
    )


def publication(document: OpenDocument) -> types.PublishDiagnosticsParams:
    """All of a document's diagnostics, with the version that they belong to."""
    differences = list(islice(_differences(document), MOST_DIAGNOSTICS // 2))
    findings, notes = document.findings, []
    total = len(findings) + len(document.compared.differences if document.compared else ())
    if total > min(MOST_DIAGNOSTICS, len(findings) + len(differences)):
        ranked = sorted(findings, key=lambda f: (f.code not in RISKS, not f.first_use))
        findings = ranked[: MOST_DIAGNOSTICS - len(differences) - 1]
        notes = [_left_out(total - len(findings) - len(differences))]
    diagnostics = [*(diagnostic(finding, document) for finding in findings), *differences, *notes]
    return types.PublishDiagnosticsParams(document.uri, diagnostics, document.version)


def _left_out(number: int) -> types.Diagnostic:
    top = types.Position(0, 0)
    return types.Diagnostic(
        range=types.Range(top, top),
        message=f"Too many marks to show: {number} left out. Warnings and first uses come first. "
        'Run "plainword check" to see them all.',
        severity=types.DiagnosticSeverity.Information,
        code="too-many-marks",
        source="plainword",
    )


def _differences(document: OpenDocument) -> Iterator[types.Diagnostic]:
    """Those of the last comparison. What is missing altogether is marked at the passage's start."""
    if not (compared := document.compared):
        return
    for difference in compared.differences:
        excerpt = difference.rewrite
        span = (excerpt.start.offset, excerpt.end.offset) if excerpt else compared.first_word
        severity = types.DiagnosticSeverity
        yield types.Diagnostic(
            range=document.positions.range_of(*(offset + compared.shift for offset in span)),
            message=difference.message,
            severity=severity.Warning if difference.serious else severity.Information,
            code=difference.kind,
            source="plainword",
        )
