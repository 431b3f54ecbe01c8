"""Underlines as diagnostics. They are written as JSON text, which saves a third of a keystroke."""

import json
from collections.abc import Iterable, Iterator

from lsprotocol import types

from plainword.checking.marks import Mark
from plainword.editing.underlines import Underline, underlines_of
from plainword.lsp.documents import ClientDocument
from plainword.project.faults import Fault
from plainword.text.lines import Lines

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


def publication(document: ClientDocument, faults: Iterable[Fault] = ()) -> str:
    """All of a document's diagnostics, with the version that they belong to."""
    json_range = document.positions.json_range
    written = [
        f'{{"range":{json_range(*span)},"message":{_as_json(message)},'
        f'"severity":{_SEVERITIES[weight]},"code":"{code}","source":"{_SOURCE}"}}'
        for span, message, weight, code in (
            *_underlined(faults, document.lines),
            *underlines_of(document),
        )
    ]
    version = "" if document.version is None else f'"version":{_as_json(document.version)},'
    return f'{{"uri":{_as_json(document.uri)},{version}"diagnostics":[{",".join(written)}]}}'


def _underlined(faults: Iterable[Fault], lines: Lines) -> Iterator[Underline]:
    for reason, _, line in faults:
        start, end = lines.bounds(min(line or 1, len(lines.starts)))
        yield (
            (lines.unified_offset(start), lines.unified_offset(end)),
            reason,
            "error",
            "faulty-file",
        )
