"""Change words in a block without harming the markup or the line breaks around them."""

import re
from itertools import pairwise
from typing import NamedTuple

from plainword.text.blocks import Block
from plainword.text.document import Document

_LINE_BREAK = re.compile(r"(?<!\s)[^\S\n]*+\n\s*+")
_DISPOSABLE_MARKUP = re.compile(r"(?:[\s>*_~\\]|<wbr\s*+/?>|</?(?:b|i|u|em|strong)>)*+")
_SAFE_IN_ANY_STRING = re.compile(r"(?:[^\W_](?:[^\W_]|[ ,()/%’-])*+)?")
# An entity is text in Markdown, HTML and MDX alike, which a backslash escape is not.
_MARKUP_SIGN = re.compile(
    r"[\\`*_\[\]<>|~{}$#]|&(?=\S)|\A[-+=:!]|\A\d(?=\d*+[.)](?: |\Z))|:(?=//)|(?<=www)\.|@"
)


class Change(NamedTuple):
    """New text for a span."""

    start: int
    end: int
    text: str


def source_changes(document: Document, block: Block, changes: list[Change]) -> list[Change] | None:
    """Turn changes of a block's prose into changes of its source; None if that is not safe."""
    source = document.lines.unified
    result: list[Change] = []
    for change in changes:
        for part in _line_by_line(block.text, change):
            if (text := _as_source(part, document, block)) is None:
                return None
            if part.start == part.end:
                edit = _after_markup(document, block, part._replace(text=text))
            else:
                edit = _within_markup(source, block, part._replace(text=text))
            if edit is None:
                return None
            if result and (between := source[result[-1].end : edit.start]) == " ":
                earlier = result.pop()
                edit = Change(earlier.start, edit.end, earlier.text + between + edit.text)
            result.append(edit)
    return result


def _as_source(change: Change, document: Document, block: Block) -> str | None:
    """New words may come from a glossary, and must not turn into markup."""
    if block.pieces[block.piece_index(change.end - 1)].quoted:
        return change.text if _SAFE_IN_ANY_STRING.fullmatch(change.text) else None
    if document.language == "plaintext":
        return change.text
    return _MARKUP_SIGN.sub(lambda sign: f"&#{ord(sign[0])};", change.text)


def _after_markup(document: Document, block: Block, insertion: Change) -> Change | None:
    """Words that are added at the end of a link or of emphasis go outside it."""
    _, end = block.source_span(insertion.end - 1, insertion.end)
    outside = document.element_ends.get(end, end)
    inside_label = outside == end and block.pieces[block.piece_index(insertion.end - 1)].locked
    # A list of attributes must stay against its element.
    if inside_label or document.lines.unified.startswith("{", outside):
        return None
    return Change(outside, outside, insertion.text)


def _line_by_line(text: str, change: Change) -> list[Change]:
    """Spread the new words over the lines that the old ones stood on."""
    wrap = _LINE_BREAK.search(text, change.start, change.end)
    if not wrap:
        return [change]
    first, _, rest = change.text.partition(" ")
    end = change.end
    if not rest:
        # The second line must still start with a word, lest it turn into a list or a blank line.
        if text[end : end + 1] != " " or not text[end + 1 : end + 2].isalpha():
            return [change]
        end += 1
    return [Change(change.start, wrap.start(), first), Change(wrap.end(), end, rest)]


def _within_markup(source: str, block: Block, change: Change) -> Change | None:
    pieces = block.pieces[block.piece_index(change.start) : block.piece_index(change.end - 1) + 1]
    if any(piece.locked for piece in pieces):
        return None
    start, end = block.source_span(change.start, change.end)
    markup = [source[a.source_end : b.source_start] for a, b in pairwise(pieces)]
    markup = [marks for marks in markup if marks]
    depths = [piece.depth for piece in pieces]
    if depths[0] == depths[-1] == min(depths):
        inside = all(map(_DISPOSABLE_MARKUP.fullmatch, markup))
        return Change(start, end, change.text) if inside else None
    if len(markup) != 1 or not change.text or "\n" in markup[0]:
        return None
    # One element reaches in from outside: it now takes in all the new words.
    closes = depths[-1] < depths[0]
    return Change(start, end, change.text + markup[0] if closes else markup[0] + change.text)
