"""The dictionary file: terms that a project allows, one a line."""

import re
from pathlib import Path

from plainword.project.reading import read_text

NAME = ".plainword-dictionary.txt"

_COMMENT = re.compile(r"#[^\r\n]*")
_SEPARATOR = re.compile(r"[\r\n\t,;]+")


def read_dictionary(path: Path) -> list[str]:
    """The terms in a dictionary file. A row pasted from a spreadsheet gives one term a cell."""
    cells = _SEPARATOR.split(_COMMENT.sub("", read_text(path)))
    return [cell.strip() for cell in cells if cell.strip()]
