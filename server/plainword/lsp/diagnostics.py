"""Underlines as diagnostics. They are written as JSON text, which saves a third of a keystroke."""

import json

from lsprotocol import types

from plainword.checking.marks import Mark
from plainword.editing.underlines import underlines_of
from plainword.lsp.documents import ClientDocument

_SEVERITIES = {severity.name.lower(): severity.value for severity in types.DiagnosticSeverity}
_SOURCE = "plainword"

_as_json = json.JSONEncoder().encode


def diagnostic(finding: Mark, document: ClientDocument) -> types.Diagnostic:
    """One of those that `publication` holds."""
    return types.Diagnostic(
        range=document.positions.range(finding.start, finding.end),
        message=finding.message,
        severity=types.DiagnosticSeverity(_SEVERITIES[document.weight_of(finding)]),
        code=finding.code,
        source=_SOURCE,
    )


def publication(document: ClientDocument) -> str:
    """All of a document's diagnostics, with the version that they belong to."""
    json_range = document.positions.json_range
    written = [
        f'{{"range":{json_range(*span)},"message":{_as_json(message)},'
        f'"severity":{_SEVERITIES[weight]},"code":"{code}","source":"{_SOURCE}"}}'
        for span, message, weight, code in underlines_of(document)
    ]
    return (
        f'{{"uri":{_as_json(document.uri)},"version":{_as_json(document.version)},'
        f'"diagnostics":[{",".join(written)}]}}'
    )
