"""A file, or standard input in its place."""

import sys
from pathlib import Path

from plainword.errors import PlainwordError
from plainword.project.reading import decode, language_of, read_stream, read_text
from plainword.text.document import Language

STANDARD_INPUT = Path("-")


def read_input(path: Path, name: Path) -> str:
    """`name` stands for standard input in messages."""
    if path != STANDARD_INPUT:
        return read_text(path)
    if sys.stdin is None:
        raise PlainwordError("standard input is closed")
    return decode(read_stream(sys.stdin.buffer), str(name))


def language_of_input(name: Path) -> Language:
    """Standard input with no name is Markdown."""
    return "markdown" if name == STANDARD_INPUT else language_of(name)
