"""A JSON array of findings, one a line."""

import json
from typing import Any

from plainword.checking.marks import finding_of
from plainword.cli.formats.parts import CheckedPage, write_array


def _fields(record: Any) -> dict[str, Any]:
    return {name: getattr(record, name) for name in record.__dataclass_fields__}


encode = json.JSONEncoder(default=_fields).encode
"""Any of our results as JSON."""


write = write_array


def render(page: CheckedPage) -> list[str]:
    """It is all ASCII, so that no terminal's encoding can damage it."""
    if not page.settings.warn:
        return [encode(finding_of(mark)) for mark in page.findings]
    return [
        encode(
            _fields(finding_of(mark))
            | {"severity": "warning" if page.only_warns(mark) else "error"}
        )
        for mark in page.findings
    ]
