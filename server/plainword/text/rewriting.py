"""Change words in a block without harming the markup or the line breaks around them."""

import re
from itertools import pairwise
from typing import NamedTuple

from plainword.text.blocks import Block

_LINE_BREAK = re.compile(r"(?<!\s)[^\S\n]*+\n\s*+")
_DISPOSABLE_MARKUP = re.compile(r"(?:[\s>*_~\\]|<wbr\s*+/?>|</?(?:b|i|u|em|strong)>)*+")


class Change(NamedTuple):
    """New text for a span."""

    start: int
    end: int
    text: str


def source_changes(source: str, block: Block, changes: list[Change]) -> list[Change] | None:
    """Turn changes of a block's prose into changes of its source; None if that is not safe."""
    result: list[Change] = []
    for change in changes:
        for part in _line_by_line(block.text, change):
            if (edit := _within_markup(source, block, part)) is None:
                return None
            if result and (between := source[result[-1].end : edit.start]) == " ":
                earlier = result.pop()
                edit = Change(earlier.start, edit.end, earlier.text + between + edit.text)
            result.append(edit)
    return result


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
