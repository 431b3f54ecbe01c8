"""Read the named fields as Markdown, which takes in plain text and HTML, and keep their places."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache, partial

from plainword.formats.builder import BlockBuilder
from plainword.formats.fields.values import Value, values_of
from plainword.formats.markdown.reader import read_markdown
from plainword.formats.strings import ESCAPES, unescaped
from plainword.text.blocks import Comment, Piece

_FIRST_INDENT = re.compile(r"\n([ \t]*+)(?=\S)")
_HEADINGS = ("title", "heading", "headline")
_LANGUAGE_KEYS = ("lang", "language", "locale")


def read_fields(  # noqa: PLR0913
    text: str,
    span: tuple[int, int],
    syntax: str,
    fields: Sequence[str],
    builder: BlockBuilder,
    *,
    already_read: Collection[str] = (),
) -> bool:
    """Add the prose of `fields`, less some top-level keys. Return whether there were any."""
    is_named = cache(partial(_is_named, [field.lower().split(".") for field in fields]))
    named = []
    for value in values_of(text, *span, syntax):
        top = value.keys[0].lower() if len(value.keys) == 1 else None
        if top in _LANGUAGE_KEYS:
            builder.language = builder.language or text[value.start : value.end]
        if top not in already_read and is_named(value.keys):
            named.append(value)
    for value in named:
        _add_value(text, value, builder)
    return bool(named)


def _is_named(fields: list[list[str]], keys: tuple[str, ...]) -> bool:
    """`faq.answer` names the answers in a `faq` at any depth, and all that they hold."""
    lowered = [key.lower() for key in keys]
    return any(
        all(map(fnmatchcase, lowered[at:], field))
        for field in fields
        for at in range(len(keys) - len(field) + 1)
    )


class _String:
    """A value as its program reads it, with the way back to the source."""

    def __init__(self, source: str, value: Value) -> None:
        parts: list[str] = []
        self._offsets: list[int] = []
        self._spans: list[tuple[int, int]] = []
        length = 0
        for part, start, end in _parts(source, value):
            if part:
                parts.append(part)
                self._offsets.append(length)
                self._spans.append((start, end))
                length += len(part)
        self.text = "".join(parts)
        self._offsets.append(length)

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        first, last = self._part_at(start), self._part_at(max(start, end - 1))
        source_start = self._spans[first][0] + start - self._offsets[first]
        source_end = self._spans[last][1] - (self._offsets[last + 1] - end)
        return source_start, source_end if end > start else source_start

    def placed(self, piece: Piece) -> Iterator[Piece]:
        """A piece of its text as pieces of the source. An escape is a piece of its own."""
        start, end = piece.source_start, piece.source_end
        if not piece.literal:
            start, end = self.source_span(start, end)
            yield piece._replace(source_start=start, source_end=end)
            return
        inner = self._offsets[self._part_at(start) + 1 : self._part_at(end - 1) + 1]
        for first, stop in zip((start, *inner), (*inner, end), strict=True):
            begins, ends = self.source_span(first, stop)
            place = piece._replace(offset=piece.offset + first - start, length=stop - first)
            yield place._replace(source_start=begins, source_end=ends)

    def _part_at(self, offset: int) -> int:
        return min(bisect_right(self._offsets, offset), len(self._spans)) - 1


def _parts(source: str, value: Value) -> Iterator[tuple[str, int, int]]:
    """Stretches of the string, each with its span. Indentation is left out."""
    _, done, end, style = value
    indent = r"[ \t]*+"
    if style in ("lines", "folded", "raw"):
        first = _FIRST_INDENT.search(source, done, end)
        indent = rf"[ \t]{{0,{len(first[1]) if first else 0}}}"
    escapes = f"|(?P<escape>{ESCAPES[style].pattern})" if style in ESCAPES else ""
    for found in re.compile(rf"(?<=\n){indent}{escapes}").finditer(source, done, end):
        yield source[done : found.start()], done, found.start()
        if found.lastgroup:
            yield unescaped(found[0]), *found.span()
        done = found.end()
    yield source[done:end], done, end


def _add_value(source: str, value: Value, builder: BlockBuilder) -> None:
    string = _String(source, value)
    inner = BlockBuilder(string.text)
    inner.language = builder.language
    # A comma in new words would make two items of one in `[a, b]`.
    inner.is_rigid = value.style == "listed"
    read_markdown(string.text, 0, inner, mdx=False)
    blocks = [
        block._replace(pieces=[part for piece in block.pieces for part in string.placed(piece)])
        for block in inner.blocks
    ]
    if len(blocks) == 1 and value.keys[-1].lower() in _HEADINGS:
        blocks = [blocks[0]._replace(role="heading", heading_level=min(len(value.keys), 2))]
        builder.title = builder.title or (blocks[0] if len(value.keys) == 1 else None)
    builder.add_blocks(inner, blocks)
    builder.comments += (
        Comment(c.text, *string.source_span(c.start, c.end)) for c in inner.comments
    )
    for text_end, markup_end in inner.element_ends.items():
        builder.element_ends[string.source_span(0, text_end)[1]] = string.source_span(
            0, markup_end
        )[1]
    builder.titled_abbreviations |= {
        string.source_span(0, at)[1] for at in inner.titled_abbreviations
    }
