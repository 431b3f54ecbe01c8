"""Findings as diagnostics."""

from collections.abc import Iterator

from lsprotocol import types

from plainword.checking import meaning_change, unknown_directive, wrong_explanation
from plainword.checking.findings import Finding
from plainword.lsp.documents import OpenDocument


def diagnostic(finding: Finding, document: OpenDocument) -> types.Diagnostic:
    """A first use is Information and a repeat a Hint; a risk to meaning is a Warning."""
    if finding.code in (wrong_explanation.CODE, meaning_change.CODE, unknown_directive.CODE):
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
    diagnostics = [diagnostic(finding, document) for finding in document.findings]
    diagnostics += _differences(document)
    return types.PublishDiagnosticsParams(document.uri, diagnostics, document.version)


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
