"""Findings as diagnostics."""

from lsprotocol import types

from plainword.checking import unknown_directive, wrong_explanation
from plainword.checking.findings import Finding
from plainword.lsp.documents import OpenDocument


def diagnostic(finding: Finding, document: OpenDocument) -> types.Diagnostic:
    """A first use is Information and a repeat a Hint; a risk to meaning is a Warning."""
    if finding.code in (wrong_explanation.CODE, unknown_directive.CODE):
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
    return types.PublishDiagnosticsParams(document.uri, diagnostics, document.version)
