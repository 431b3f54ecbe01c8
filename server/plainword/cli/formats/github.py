"""Annotations for GitHub Actions."""

import sys
from collections import Counter
from collections.abc import Iterable

from plainword.checking.marks import Mark
from plainword.cli.formats.ci import repository_path
from plainword.cli.formats.concise import whereabouts
from plainword.cli.formats.parts import CheckedPage, Failure
from plainword.cli.terminal import printable

_COMMANDS = {"error": "error", "warning": "warning", "repeat": "notice"}
_SHOWN_OF_EACH = 10
_LONGEST_MESSAGE = 4096
_IN_PROPERTY = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A", ":": "%3A", ",": "%2C"})


def render(page: CheckedPage) -> list[str]:
    """A command for each finding."""
    name = repository_path(page.path)
    return [
        _annotation(finding, name, _COMMANDS[page.severity_of(finding)])
        for finding in page.findings
    ]


def write(parts: Iterable[list[str] | Failure]) -> None:
    """Write the commands, and say so if GitHub will not show them all."""
    counts: Counter[str] = Counter()
    for part in parts:
        for line in [_failure(part)] if isinstance(part, Failure) else part:
            counts[line.partition(" ")[0]] += 1
            print(line)
    if max(counts.values(), default=0) > _SHOWN_OF_EACH:
        print(
            f"GitHub shows {_SHOWN_OF_EACH} annotations of each kind for a step; this log has all.",
            file=sys.stderr,
        )


def _annotation(finding: Mark, name: str, kind: str) -> str:
    start, end = finding.start, finding.end
    place: dict[str, object] = {"file": name, "line": start.line, "endLine": end.line}
    # GitHub refuses columns on several lines.
    if start.line == end.line:
        place |= {"col": start.column, "endColumn": end.column}
    # The log shows only the message, so the place is in it too.
    message = f"{name}:{start.line}:{start.column}: {finding.message}{whereabouts(start)}"
    properties = {"title": f"plainword ({finding.code})", **place}
    return _command(kind, properties, message)


def _failure(failure: Failure) -> str:
    place = {"file": repository_path(failure.path)} if failure.path else {}
    return _command("error", {"title": "plainword", **place}, failure.message)


def _command(kind: str, properties: dict[str, object], message: str) -> str:
    listed = ",".join(
        f"{k}={printable(str(v).translate(_IN_PROPERTY))}" for k, v in properties.items()
    )
    return f"::{kind} {listed}::{printable(message)[:_LONGEST_MESSAGE].replace('%', '%25')}"
