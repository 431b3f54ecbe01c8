"""Prose in plain text."""

import re

from plainword.text.addresses import hide_link_targets
from plainword.text.blocks import Comment, ProseBuilder

_BOUNDARY = re.compile(
    r"\n(?:[^\S\n]|>)*+(?=\n)|<!--(\s*+/?plainword\b[^<>]*?)-->", flags=re.IGNORECASE
)
_QUOTE_MARKS = re.compile(r"^[ \t]*+>[ \t>]*+", re.MULTILINE)


def read_plain_text(text: str, start: int, prose: ProseBuilder) -> None:
    """Add each paragraph from `start` on. The only comments here are our own directives."""
    for boundary in _BOUNDARY.finditer(text, start):
        _add_paragraph(text, start, boundary.start(), prose)
        if boundary[1]:
            prose.comments.append(Comment(boundary[1], *boundary.span()))
        start = boundary.end()
    _add_paragraph(text, start, len(text), prose)


def _add_paragraph(text: str, start: int, end: int, prose: ProseBuilder) -> None:
    paragraph = text[start:end]
    if ">" in paragraph:
        paragraph = _QUOTE_MARKS.sub(lambda marks: " " * len(marks[0]), paragraph)
    prose.add(hide_link_targets(paragraph), start, end)
    prose.end_block()
