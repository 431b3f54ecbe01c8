"""A file, or standard input in its place."""

import sys
from pathlib import Path

from plainword.errors import PlainwordError
from plainword.formats.decoding import decode
from plainword.formats.parsing import FormatName
from plainword.project.reading import format_of, read_stream, read_text

STANDARD_INPUT = Path("-")


def read_input(path: Path, name: Path) -> str:
    """`name` stands for standard input in messages."""
    if path != STANDARD_INPUT:
        return read_text(path)
    if sys.stdin is None:
        raise PlainwordError("standard input is closed")
    return decode(read_stream(sys.stdin.buffer), str(name))


def format_of_input(name: Path) -> FormatName:
    """Standard input with no name is Markdown."""
    return "markdown" if name == STANDARD_INPUT else format_of(name)
