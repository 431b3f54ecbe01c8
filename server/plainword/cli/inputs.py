"""A file, or standard input in its place."""

import sys
from pathlib import Path

from plainword.errors import PlainwordError
from plainword.formats.parsing import FormatName
from plainword.project.reading import format_of, read_stream
from plainword.project.sources import read_source, size_limit, source_of

STANDARD_INPUT = Path("-")


def read_input(path: Path, name: Path) -> str:
    """`name` stands for standard input in messages."""
    if path != STANDARD_INPUT:
        return read_source(path)
    if sys.stdin is None:
        raise PlainwordError("standard input is closed")
    return source_of(read_stream(sys.stdin.buffer, size_limit(name)), name)


def format_of_input(name: Path) -> FormatName:
    """Standard input with no name is Markdown."""
    return "markdown" if name == STANDARD_INPUT else format_of(name)
