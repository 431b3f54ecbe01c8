"""What the formats that people write as text share: front matter, comments and markup."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from plainword.formats.builder import BlockBuilder
from plainword.formats.front_matter import read_front_matter
from plainword.formats.rewriting import Rewriter
from plainword.text.appearance import Inset, StandIn, Unprose
from plainword.text.blocks import Block, Change, Comment
from plainword.text.directives import read_directives
from plainword.text.document import Document, Format
from plainword.text.lines import Lines

_LONGEST_TITLE = 100
_TITLE = re.compile(r"\s*+(?:#[ \t][^\n]*+|[^\n]++\n=++[ \t]*+$)", re.MULTILINE)
_TEXT_FOLLOWS = re.compile(r"\n[ \t]*+\S")
_COMMENT_CLOSERS = {"<!--": "-->", "{/*": "*/}", "{#": "#}", "%%": "%%"}


@dataclass(frozen=True)
class _SourceDocument(Document):
    body_start: int
    """Where any front matter ends."""
    element_ends: dict[int, int]

    @cached_property
    def rewriter(self) -> Rewriter:
        return Rewriter(self.lines.unified, self.element_ends, self.body_start)


class SourceFormat(Format):
    """A format whose source is text."""

    comment_opener = "<!--"

    def __init__(self, fields: Sequence[str] = ()) -> None:
        """`fields` names those of the front matter to read, besides the title and the like."""
        self.fields = fields

    def read_fields(self, text: str, start: int, builder: BlockBuilder) -> int:
        """Add the prose of any front matter. Return where the body starts."""
        return read_front_matter(text, start, builder, self.fields)

    @abstractmethod
    def read_body(self, text: str, start: int, builder: BlockBuilder) -> None:
        """Add the prose of `text` from `start` on."""

    @abstractmethod
    def escaped(self, words: str) -> str:
        """New words as source. They may come from a glossary, and must not turn into markup."""

    def read(self, lines: Lines) -> Document:
        text = lines.unified
        builder = BlockBuilder(text)
        body_start = self.read_fields(text, int(text.startswith("\ufeff")), builder)
        if fields := text[:body_start].strip("\ufeff \n"):
            builder.appearance.insets.insert(0, Inset("fields", fields, 0, 0))
        self.read_body(text, body_start, builder)
        return _SourceDocument(
            self,
            lines,
            builder.blocks,
            read_directives(builder.comments),
            builder.title or _title_in_body(builder.blocks, body_start),
            builder.titled_abbreviations,
            body_start,
            builder.element_ends,
            appearance=builder.appearance,
        )

    def changes(self, document: Document, block: Block, changes: list[Change]) -> list[Change]:
        assert isinstance(document, _SourceDocument)
        return document.rewriter.changes(block, changes, self.escaped)

    def new_comment(self, document: Document, text: str, after: Comment | None = None) -> Change:
        assert isinstance(document, _SourceDocument)
        source, opener = document.lines.unified, self.comment_opener
        if after:
            opener = next(
                (o for o in _COMMENT_CLOSERS if source.startswith(o, after.start)), opener
            )
        comment = f"{opener} {text} {_COMMENT_CLOSERS[opener]}"
        if after:
            starts_line = source[after.start - 1 : after.start] in ("", "\n")
            is_alone = starts_line and not source[after.end :].partition("\n")[0].strip()
            return Change(after.end, after.end, "\n" * is_alone + comment)
        # Site generators look for the front matter and the title at the very top.
        title = _TITLE.match(source, document.body_start)
        at = title.end() if title else document.body_start
        if not source[:at].strip("\ufeff"):
            return Change(at, at, f"{comment}\n\n")
        return Change(at, at, f"\n\n{comment}" + ("\n" if _TEXT_FOLLOWS.match(source, at) else ""))

    def longer_comment(self, document: Document, comment: Comment, text: str) -> Change | None:
        listed = comment.text.rstrip(", \t\n")
        found = document.lines.unified.find(listed, comment.start, comment.end)
        return Change(found + len(listed), found + len(listed), text) if found >= 0 else None

    def stand_in(self, written: str, kind: Unprose = "") -> StandIn:
        from plainword.formats.stand_ins import stand_in_for, text_in_html  # noqa: PLC0415 - only a report asks

        if kind == "furniture":
            return StandIn(kind, text) if (text := text_in_html(written)) else StandIn("")
        return StandIn(kind, written) if kind else stand_in_for(written)


def _title_in_body(blocks: list[Block], body_start: int) -> Block | None:
    """The first heading; or without headings, as in plain text, a short first line."""
    body = [block for block in blocks if block.pieces[0].source_start >= body_start]
    if heading := next((block for block in body if block.role == "heading"), None):
        return heading
    first = body[0].text.strip() if len(body) > 1 and body[0].role == "text" else "."
    return body[0] if len(first) <= _LONGEST_TITLE and first[-1] not in ".,:!" else None
