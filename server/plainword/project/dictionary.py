"""The dictionary file: terms that a project allows, one a line."""

import re
from pathlib import Path

from plainword.project.reading import read_text

NAME = ".plainword-dictionary.txt"

_COMMENT = re.compile(r"#[^\r\n]*")


def read_dictionary(path: Path) -> list[str]:
    """The lines of a dictionary file, less comments."""
    lines = _COMMENT.sub("", read_text(path)).splitlines()
    return [line.strip() for line in lines if line.strip()]
