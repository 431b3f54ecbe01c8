"""Parse a source text, once, into blocks of prose and directives."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from plainword.errors import PlainwordError
from plainword.text.blocks import Block, ProseBuilder
from plainword.text.directives import Directives, read_directives
from plainword.text.front_matter import read_front_matter
from plainword.text.lines import Lines
from plainword.text.markdown.reader import read_markdown
from plainword.text.plain import read_plain_text
from plainword.text.words import Words

Language = Literal["markdown", "mdx", "plaintext"]

MAX_SIZE = 32 * 1024 * 1024
"""The most that is checked: bytes of a file, or characters of a text."""
TOO_LARGE = "larger than the limit of 32 MB; split it into smaller documents"

_LONGEST_ANCHOR = 30
_LONGEST_TITLE = 100
_OWN_ANCHOR = re.compile(r"""(?:\]\(|\]: |href=["'])#([\w-]++)""")


@dataclass(frozen=True)
class Document:
    """A parsed source. Spans in its blocks and directives point into `lines.unified`."""

    lines: Lines
    language: Language
    blocks: list[Block]
    directives: Directives
    titled_abbreviations: set[int]
    element_ends: dict[int, int]
    body_start: int
    """Where any front matter ends."""
    title: Block | None

    def links_to(self, heading: Words) -> bool:
        """Whether the document has a link to the anchor of this heading."""
        return len(heading) <= _LONGEST_ANCHOR and " ".join(heading.keys) in self._anchors

    @cached_property
    def _anchors(self) -> set[str]:
        anchors = _OWN_ANCHOR.findall(self.lines.source)
        return {" ".join(Words(anchor.replace("_", " ")).keys) for anchor in anchors}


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
    directives = read_directives(prose.comments)
    return Document(
        lines,
        language,
        prose.blocks,
        directives,
        prose.titled_abbreviations,
        prose.element_ends,
        body_start,
        prose.title or _title_in_body(prose.blocks, body_start),
    )


def _title_in_body(blocks: list[Block], body_start: int) -> Block | None:
    """The first heading; or without headings, as in plain text, a short first line."""
    body = [block for block in blocks if block.pieces[0].source_start >= body_start]
    if heading := next((block for block in body if block.role == "heading"), None):
        return heading
    first = body[0].text.strip() if len(body) > 1 and body[0].role == "text" else "."
    return body[0] if len(first) <= _LONGEST_TITLE and first[-1] not in ".,:!" else None
