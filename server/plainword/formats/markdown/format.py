"""Markdown and MDX as formats."""

import re

from plainword.formats.builder import BlockBuilder
from plainword.formats.markdown.reader import read_markdown
from plainword.formats.source import SourceFormat
from plainword.text.appearance import StandIn, Unprose
from plainword.text.blocks import GAP, Block
from plainword.text.document import Document

_EXPRESSION = re.compile(r"\{\s*+[^\s/#]")
_UNDERSCORES = re.compile("__+")
# An entity is text in Markdown, HTML and MDX alike, which a backslash escape is not.
_MARKUP_SIGN = re.compile(
    r"[\\`*_\[\]<>|~{}$#]|&(?=\S)|\A[-+=:!]|\A\d(?=\d*+[.)](?: |\Z))|:(?=//)|(?<=www)\.|@|%(?=%)"
)


class Markdown(SourceFormat):
    """CommonMark and GFM, with what site generators add."""

    name = "markdown"

    def read_body(self, text: str, start: int, builder: BlockBuilder) -> None:
        read_markdown(text, start, builder, mdx=self.name == "mdx")

    def as_seen(self, document: Document, block: Block) -> str:
        """Inside HTML, the underscores that a mask lays over a line of markup are a gap."""

        def restored(line: re.Match[str]) -> str:
            written = document.lines.unified[slice(*block.source_span(*line.span()))]
            return GAP * len(line[0]) if written.strip("_\\") and written[0] != "&" else line[0]

        return _UNDERSCORES.sub(restored, block.text)

    def escaped(self, words: str) -> str:
        return _MARKUP_SIGN.sub(lambda sign: f"&#{ord(sign[0])};", words)


class Mdx(Markdown):
    """Markdown with JavaScript in it, and with no indented code."""

    name = "mdx"
    comment_opener = "{/*"

    def stand_in(self, written: str, kind: Unprose = "") -> StandIn:
        """Here `{dose}` is a value that the site fills in, and not the name of a role."""
        if not kind and _EXPRESSION.match(written.strip()):
            return StandIn("markup", written.strip())
        return super().stand_in(written, kind)
