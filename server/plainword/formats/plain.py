"""Prose in plain text."""

import re

from plainword.formats.builder import SYMBOL_FONT, BlockBuilder
from plainword.formats.source import SourceFormat
from plainword.text.addresses import hide_link_targets
from plainword.text.blocks import Block, Comment
from plainword.text.document import Document

_BOUNDARY = re.compile(
    r"\n(?:[^\S\n]|>)*+(?=\n)|<!--(\s*+/?plainword\b[^<>]*?)-->", flags=re.IGNORECASE
)
_QUOTE_MARKS = re.compile(r"^[ \t]*+>[ \t>]*+", re.MULTILINE)


class PlainText(SourceFormat):
    """Paragraphs between blank lines. The only comments are our own directives."""

    name = "plaintext"

    def read_body(self, text: str, start: int, builder: BlockBuilder) -> None:
        for boundary in _BOUNDARY.finditer(text, start):
            _add_paragraph(text, start, boundary.start(), builder)
            if boundary[1]:
                builder.comments.append(Comment(boundary[1], *boundary.span()))
            start = boundary.end()
        _add_paragraph(text, start, len(text), builder)

    def as_seen(self, document: Document, block: Block) -> str:
        """In plain text "> 38" at the start of a line is seen as it is typed."""
        written = document.lines.unified[slice(*block.source_span(0, len(block.text)))]
        is_whole = len(block.pieces) == 1 and len(written) == len(block.text)
        return written.translate(SYMBOL_FONT) if is_whole else block.text

    def escaped(self, words: str) -> str:
        return words


def _add_paragraph(text: str, start: int, end: int, builder: BlockBuilder) -> None:
    paragraph = text[start:end]
    if ">" in paragraph:
        paragraph = _QUOTE_MARKS.sub(lambda marks: " " * len(marks[0]), paragraph)
    builder.add(hide_link_targets(paragraph), start, end)
    builder.end_block()
