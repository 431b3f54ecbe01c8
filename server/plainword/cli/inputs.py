"""A file, or standard input in its place."""

import re
import sys
from pathlib import Path

from plainword.checking.indented import indented_text
from plainword.errors import PlainwordError
from plainword.formats.parsing import FormatName, parse
from plainword.project.reading import format_of, read_stream
from plainword.project.sources import read_source, size_limit, source_of

STANDARD_INPUT = Path("-")
_INDENT = re.compile(r"(?:\A|[\r\n])(?: {0,3}\t| {4})")


def read_input(path: Path, name: Path) -> str:
    """`name` stands for standard input in messages."""
    if path != STANDARD_INPUT:
        return read_source(path)
    if sys.stdin is None:
        raise PlainwordError("standard input is closed")
    return source_of(read_stream(sys.stdin.buffer, size_limit(name)), name)


def format_of_input(name: Path, text: str = "") -> FormatName:
    """Standard input with no name is Markdown, unless that would take its prose for code."""
    if name != STANDARD_INPUT:
        return format_of(name)
    may_be_pasted = _INDENT.search(text) and "```" not in text and "~~~" not in text
    is_pasted = may_be_pasted and indented_text(parse(text, "markdown"), only_sentences=False)
    return "plaintext" if is_pasted else "markdown"
