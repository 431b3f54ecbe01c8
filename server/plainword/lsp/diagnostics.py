"""Findings as diagnostics. They are written as JSON text, which saves a third of a keystroke."""

import json
from collections.abc import Iterator
from itertools import islice

from lsprotocol import types

from plainword.checking.marks import Mark, bounds_of
from plainword.checking.risks import RISKS
from plainword.lsp.documents import OpenDocument

# Editors slow down on many thousands, and nobody reads them.
MOST_DIAGNOSTICS = 1000

_WARNING = types.DiagnosticSeverity.Warning.value
_INFORMATION = types.DiagnosticSeverity.Information.value
_HINT = types.DiagnosticSeverity.Hint.value
_SOURCE = "plainword"

_as_json = json.JSONEncoder().encode


def diagnostic(finding: Mark, document: OpenDocument) -> types.Diagnostic:
    """One of those that `publication` holds."""
    return types.Diagnostic(
        range=document.positions.range(finding.start, finding.end),
        message=finding.message,
        severity=types.DiagnosticSeverity(_severity(finding)),
        code=finding.code,
        source=_SOURCE,
    )


def publication(document: OpenDocument) -> str:
    """All of a document's diagnostics, with the version that they belong to."""
    differences = list(islice(_differences(document), MOST_DIAGNOSTICS // 2))
    findings, notes, positions = document.findings, [], document.positions
    total = len(findings) + len(document.compared.differences if document.compared else ())
    if total > min(MOST_DIAGNOSTICS, len(findings) + len(differences)):
        ranked = sorted(findings, key=lambda f: (f.code not in RISKS, not f.first_use))
        findings = ranked[: MOST_DIAGNOSTICS - len(differences) - 1]
        left_out = _left_out(total - len(findings) - len(differences))
        notes = [_written(positions.json_range(0, 0), left_out, _INFORMATION, "too-many-marks")]
    marks = [
        _written(
            positions.json_range(*bounds_of(f, positions.lines)), f.message, _severity(f), f.code
        )
        for f in findings
    ]
    return (
        f'{{"uri":{_as_json(document.uri)},"version":{_as_json(document.version)},'
        f'"diagnostics":[{",".join([*marks, *differences, *notes])}]}}'
    )


def _severity(finding: Mark) -> int:
    """A first use is Information and a repeat a Hint; a risk to meaning is a Warning."""
    return _WARNING if finding.code in RISKS else _INFORMATION if finding.first_use else _HINT


def _written(span: str, message: str, severity: int, code: str) -> str:
    return (
        f'{{"range":{span},"message":{_as_json(message)},'
        f'"severity":{severity},"code":"{code}","source":"{_SOURCE}"}}'
    )


def _left_out(number: int) -> str:
    return (
        f"Too many marks to show: {number} left out. Warnings and first uses come first. "
        'Run "plainword check" to see them all.'
    )


def _differences(document: OpenDocument) -> Iterator[str]:
    """Those of the last comparison. What is missing altogether is marked at the passage's start."""
    if not (compared := document.compared):
        return
    for difference in compared.differences:
        excerpt = difference.rewrite
        span = (excerpt.start.offset, excerpt.end.offset) if excerpt else compared.first_word
        places = (
            document.positions.lines.unified_offset(offset + compared.shift) for offset in span
        )
        yield _written(
            document.positions.json_range(*places),
            difference.message,
            _WARNING if difference.serious else _INFORMATION,
            difference.kind,
        )
