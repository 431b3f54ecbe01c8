"""Change words in a block without harming the markup or the line breaks around them."""

import re
import unicodedata
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise

from plainword.text.blocks import Block, Change

_LINE_BREAK = re.compile(r"(?<!\s)[^\S\n]*+\n\s*+")
_DISPOSABLE_MARKUP = re.compile(r"(?:[\s>*_~\\]|<wbr\s*+/?>|</?(?:b|i|u|em|strong)>)*+")
_SAFE_IN_ANY_STRING = re.compile(r"(?:[^\W_](?:[^\W_]|[ ,()/%’-])*+)?")
_OWN_ANCHOR = re.compile(r"""(?:\]\(|\]: |href=["'])#([\w-]++)""")
_NOT_IN_AN_ANCHOR = re.compile(r"[^a-z0-9]+")


class Rewriter:
    """`element_ends` leads from the end of an inline element's text to the end of its markup.

    Prose before `strings_end` is in the strings of front matter or of a data file.
    """

    def __init__(self, source: str, element_ends: dict[int, int], strings_end: int = 0) -> None:
        self._strings_end = strings_end
        self._source = source
        self._element_ends = element_ends

    def changes(
        self, block: Block, changes: list[Change], escaped: Callable[[str], str]
    ) -> list[Change]:
        """Turn changes of a block's text into changes of its source; none if that is not safe."""
        # New words in a heading would break the page's own links to it.
        if block.role == "heading" and _anchor_of(block.text) in self._anchors:
            return []
        result: list[Change] = []
        for part in (part for change in changes for part in _line_by_line(block.text, change)):
            piece = block.pieces[block.piece_index(part.end - 1)]
            is_quoted = piece.quoted or piece.source_start < self._strings_end
            if is_quoted and not _SAFE_IN_ANY_STRING.fullmatch(part.text):
                return []
            change = part if is_quoted else part._replace(text=escaped(part.text))
            if change.start == change.end:
                edit = self._after_markup(block, change)
            else:
                edit = _within_markup(self._source, block, change)
            if edit is None:
                return []
            if result and self._source[result[-1].end : edit.start] == " ":
                earlier = result.pop()
                edit = Change(earlier.start, edit.end, f"{earlier.text} {edit.text}")
            result.append(edit)
        return result

    @cached_property
    def _anchors(self) -> set[str]:
        return set(map(_anchor_of, _OWN_ANCHOR.findall(self._source)))

    def _after_markup(self, block: Block, insertion: Change) -> Change | None:
        """Words that are added at the end of a link or of emphasis go outside it."""
        _, end = block.source_span(insertion.end - 1, insertion.end)
        outside = self._element_ends.get(end, end)
        inside_label = outside == end and block.pieces[block.piece_index(insertion.end - 1)].locked
        # A list of attributes must stay against its element.
        if inside_label or self._source.startswith("{", outside):
            return None
        return Change(outside, outside, insertion.text)


def _anchor_of(heading: str) -> str:
    """Only its letters and figures, since each site generator treats the rest in its own way."""
    return _NOT_IN_AN_ANCHOR.sub("", unicodedata.normalize("NFKD", heading).lower())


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
