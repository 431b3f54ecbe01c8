"""Markdown and MDX as formats."""

import re

from plainword.formats.builder import BlockBuilder
from plainword.formats.markdown.reader import read_markdown
from plainword.formats.source import SourceFormat

# An entity is text in Markdown, HTML and MDX alike, which a backslash escape is not.
_MARKUP_SIGN = re.compile(
    r"[\\`*_\[\]<>|~{}$#]|&(?=\S)|\A[-+=:!]|\A\d(?=\d*+[.)](?: |\Z))|:(?=//)|(?<=www)\.|@|%(?=%)"
)


class Markdown(SourceFormat):
    """CommonMark and GFM, with what site generators add."""

    name = "markdown"

    def read_body(self, text: str, start: int, builder: BlockBuilder) -> None:
        read_markdown(text, start, builder, mdx=self.name == "mdx")

    def escaped(self, words: str) -> str:
        return _MARKUP_SIGN.sub(lambda sign: f"&#{ord(sign[0])};", words)


class Mdx(Markdown):
    """Markdown with JavaScript in it, and with no indented code."""

    name = "mdx"
    comment_opener = "{/*"
