"""Parse a source text, once, into blocks of prose and directives."""

from dataclasses import dataclass
from typing import Literal, get_args

from plainword.errors import PlainwordError
from plainword.text.blocks import Block, ProseBuilder
from plainword.text.directives import Directives, read_directives
from plainword.text.front_matter import read_front_matter
from plainword.text.lines import Lines
from plainword.text.markdown.reader import read_markdown
from plainword.text.plain import read_plain_text

Language = Literal["markdown", "mdx", "plaintext"]

MAX_SIZE = 32 * 1024 * 1024
"""The most that is checked: bytes of a file, or characters of a text."""
TOO_LARGE = "larger than the limit of 32 MB; split it into smaller documents"


@dataclass(frozen=True)
class Document:
    """A parsed source. Spans in its blocks and directives point into `lines.unified`."""

    lines: Lines
    blocks: list[Block]
    directives: Directives
    titled_abbreviations: set[int]


def parse(source: str, language: Language) -> Document:
    """Find the prose in `source`."""
    if language not in get_args(Language):
        choices = ", ".join(get_args(Language))
        raise PlainwordError(f'unknown language "{language}"; use one of: {choices}')
    if len(source) > MAX_SIZE:
        raise PlainwordError(f"the text is {TOO_LARGE}")
    lines = Lines(source)
    text = lines.unified
    prose = ProseBuilder()
    body_start = read_front_matter(text, int(text.startswith("\ufeff")), prose)
    if language == "plaintext":
        read_plain_text(text, body_start, prose)
    else:
        read_markdown(text, body_start, prose, mdx=language == "mdx")
    return Document(
        lines, prose.blocks, read_directives(prose.comments), prose.titled_abbreviations
    )
