"""SARIF 2.1.0, with fixes."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

from plainword import __version__
from plainword.checking.findings import Suggestion
from plainword.checking.marks import Mark
from plainword.checking.registry import rule_of
from plainword.cli.formats.ci import repository_path, with_fingerprints
from plainword.cli.formats.parts import CheckedPage, Failure, write_array
from plainword.cli.terminal import complain, loggable
from plainword.settings import ALL_RULES
from plainword.text.lines import Position

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_LEVELS = {"error": "error", "warning": "warning", "repeat": "note"}
_KEPT_BY_GITHUB = 5_000
_MOST_FOR_GITHUB = 25_000
_FIX_VERBS = {"replace": "Replace with", "explain": "Explain as", "accept": "Accept with"}
_BRACE = re.compile("[{}]")


def render(page: CheckedPage) -> list[str]:
    """A result for each finding."""
    file = _artifact(page.path)
    findings = with_fingerprints(repository_path(page.path), page.findings)
    return [
        json.dumps(_result(finding, file, fingerprint, _LEVELS[page.severity_of(finding)]))
        for finding, fingerprint in findings
    ]


def write(parts: Iterable[list[str] | Failure]) -> None:
    """Write one run, with its results as they come."""
    notifications = []

    def noted() -> Iterator[list[str] | Failure]:
        for part in parts:
            if isinstance(part, Failure):
                notifications.append({"level": "error", "message": _message(part.message)})
            yield part

    run = {
        "tool": {"driver": {"name": "plainword", "version": __version__, "rules": _rules()}},
        "columnKind": "unicodeCodePoints",
        "newlineSequences": ["\r\n", "\n", "\r"],
    }
    opening = json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})
    print(opening.removesuffix("}]}"), end=',\n"results": ')
    written = write_array(noted(), end=",\n")
    invocation = {
        "executionSuccessful": not notifications,
        "toolExecutionNotifications": notifications,
    }
    print(f'"invocations": {loggable(json.dumps([invocation]))}}}]}}')
    if written > _KEPT_BY_GITHUB:
        complain(
            f"there are {written:,} results; GitHub keeps only the gravest {_KEPT_BY_GITHUB:,}, "
            f"and refuses more than {_MOST_FOR_GITHUB:,}; use a baseline or --hide-repeats",
            "warning",
        )


def _rules() -> list[dict[str, Any]]:
    texts = ("shortDescription", "fullDescription", "help")
    return [
        {"id": rule, **{key: {"text": rule_of(rule).description} for key in texts}}
        for rule in ALL_RULES
    ]


def _result(finding: Mark, file: dict[str, str], fingerprint: str, level: str) -> dict[str, Any]:
    place = {"artifactLocation": file, "region": _region(finding.start, finding.end)}
    result = {
        "ruleId": finding.code,
        "ruleIndex": ALL_RULES.index(finding.code),
        "level": level,
        "message": _message(finding.message),
        "locations": [{"physicalLocation": place}],
        "partialFingerprints": {"termUse/v1": fingerprint},
    }
    if suggestions := finding.suggestions:
        result["fixes"] = [_fix(suggestion, file) for suggestion in suggestions]
    return result


def _fix(suggestion: Suggestion, file: dict[str, str]) -> dict[str, Any]:
    replacements = [
        {"deletedRegion": _region(edit.start, edit.end), "insertedContent": {"text": edit.text}}
        for edit in suggestion.edits
    ]
    return {
        "description": _message(
            f'{_FIX_VERBS[suggestion.kind]} "{suggestion.text}"{suggestion.caution}'
        ),
        "artifactChanges": [{"artifactLocation": file, "replacements": replacements}],
    }


def _artifact(path: Path) -> dict[str, str]:
    name = repository_path(path)
    return {"uri": Path(name).as_uri() if Path(name).is_absolute() else quote(os.fsencode(name))}


def _region(start: Position, end: Position) -> dict[str, int]:
    return {
        "startLine": start.line,
        "startColumn": start.column,
        "endLine": end.line,
        "endColumn": end.column,
    }


def _message(text: str) -> dict[str, str]:
    """In a message, braces make a placeholder and `[…](…)` makes a link."""
    return {"text": _BRACE.sub(r"\g<0>\g<0>", text).replace("](", "] (")}
