"""Whole HTML pages as a format."""

import re
import warnings
from collections.abc import Sequence
from html import escape

from plainword.errors import PlainwordWarning
from plainword.formats.builder import BlockBuilder
from plainword.formats.html.fragment import read_html
from plainword.formats.source import SourceFormat
from plainword.text.blocks import GAP, Change, Comment
from plainword.text.document import Document

_BODY = re.compile(r"<body\b[^<>]*+>", re.IGNORECASE)
_DOCTYPE = re.compile(r"<!doctype[^<>]*+>", re.IGNORECASE)


class Html(SourceFormat):
    """`article` is a selector for the element that holds the prose."""

    name = "html"

    def __init__(self, article: str | None = None, fields: Sequence[str] = ()) -> None:
        super().__init__(fields)
        self._article = article

    def read_body(self, text: str, start: int, builder: BlockBuilder) -> None:
        # Checking Markdown need not wait for these.
        from plainword.formats.html.article import articles_in, is_not_prose, left_out  # noqa: PLC0415
        from plainword.formats.html.tree import Tree  # noqa: PLC0415

        tree = Tree(text, start)
        nodes = tree.nodes
        articles = articles_in(nodes, self._article)
        skipped = left_out(nodes, articles)[::-1]
        builder.language = next((n.values.get("lang", "") for n in nodes if n.name == "html"), "")
        done = start
        for article in articles:
            builder.add_inset("furniture", text[done : article.start], done)
            done = article.start
            while skipped and skipped[-1].start < article.end:
                node = skipped.pop()
                read_html(text[done : node.start], done, builder, in_markdown=False)
                if is_not_prose(node) or node.name in ("a", "span"):
                    builder.add(GAP, node.start, node.end)
                else:
                    builder.end_block()
                    builder.add_inset("furniture", text[node.start : node.end], node.start)
                done = node.end
            read_html(text[done : article.end], done, builder, in_markdown=False)
            builder.end_block()
            done = article.end
        builder.add_inset("furniture", text[done:], done)
        if not any(block.text.strip(f"{GAP} ") for block in builder.blocks) and "<script" in text:
            cause = "it has no text until its scripts run; save the page from a browser"
            warnings.warn(cause, PlainwordWarning, stacklevel=2)
        # A directive counts wherever it stands.
        builder.comments = tree.comments

    def escaped(self, words: str) -> str:
        return escape(words, quote=False).replace("{", "&#123;")

    def new_comment(self, document: Document, text: str, after: Comment | None = None) -> Change:
        if after:
            return super().new_comment(document, text, after)
        # Anything before the doctype would put old browsers in quirks mode.
        source = document.lines.unified
        opening = _BODY.search(source) or _DOCTYPE.search(source)
        if not opening:
            return super().new_comment(document, text)
        return Change(opening.end(), opening.end(), f"\n<!-- {text} -->")
