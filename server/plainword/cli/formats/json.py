"""A JSON array of findings, one a line."""

import json
from collections.abc import Iterable
from typing import Any

from plainword.cli.formats.page import Page


def _fields(record: Any) -> dict[str, Any]:
    return {name: getattr(record, name) for name in record.__slots__}


encode = json.JSONEncoder(default=_fields).encode
"""Any of our results as JSON."""


def write(pages: Iterable[Page]) -> None:
    """Write the array. It is all ASCII, so that no terminal's encoding can damage it."""
    separator = ""
    print("[", end="")
    for page in pages:
        for finding in page.findings:
            print(separator, encode(finding), sep="\n  ", end="")
            separator = ","
    print("\n]" if separator else "]")
