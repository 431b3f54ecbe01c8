"""A Code Quality report for GitLab."""

import json

from plainword.cli.formats.ci import repository_path, with_fingerprints
from plainword.cli.formats.parts import CheckedPage, write_array

_SEVERITIES = {"error": "critical", "warning": "minor", "repeat": "info"}

write = write_array


def render(page: CheckedPage) -> list[str]:
    """An issue for each finding."""
    name = repository_path(page.path)
    return [
        json.dumps(
            {
                "description": finding.message,
                "check_name": finding.code,
                "fingerprint": fingerprint,
                "severity": _SEVERITIES[page.severity_of(finding)],
                "location": {
                    "path": name,
                    "lines": {"begin": finding.start.line, "end": finding.end.line},
                },
            }
        )
        for finding, fingerprint in with_fingerprints(name, page.findings)
    ]
