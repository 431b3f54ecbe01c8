"""Words, numbers and signs. Unlike in a check, "≥", "½" and "/" all matter here."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from plainword.lists import rows_of
from plainword.text.blocks import GAP, Block
from plainword.text.words import fold

_TOKEN = re.compile(
    r"""
    (?P<number> \d{1,3} (?: ,\d{3}(?!\d) | [\u00a0\u202f\u2009 ]000(?!\d) | [\u202f\u2009]\d{3}
                | [\u00a0 ]\d{3} (?! [\d%] | \.\d | [\s-]?(?i:mg|mcg|[µμm]|g\b|iu|unit|micro) ) )++
                (?: \.\d++ )?
              | \d{1,3} (?: \.\d{3} ){2,}+
              | \d++ (?: [.·]\d++ | ,\d{1,2}(?![\d,]) )? | (?<![\w.)%]) \.\d++ | [¼-¾⅓-⅞] )
    | (?P<dotted> [A-Za-z] (?: \.[A-Za-z] \b ){1,4}+ \.? )
    | (?P<word> [xX](?=\d) | [qQ](?=\d++-|\d++\s?(?i:h|d|w|min))
              | [^\W\d_¼-¾] [^\W_]*+
                (?: (?: ['’ʼ´\u0300-\u036f\u200b-\u200d\u2060] | \u00ad\n?\s*+ ) [^\W_]++ )*+
                [\u0300-\u036f]*+ )
    | (?P<sign> [<>]/?= | \+/- | [-‐‑–—−.,;:!?()\[\]/⁄%°<>≤≥≦≧⩽⩾=+±~×&£$€|℃℉] )
    """,
    re.VERBOSE,
)
_SIGNS = {written: read for kind, written, read in rows_of("signs") if kind == "token"}
_CONTRACTED = re.compile(
    r"(can|ca|wo|sha|do|does|did|is|are|was|were|has|have|had|could|would|should|must|need)"
    r"(?:n['’ʼ´]?t|(?<=can)not)",
    re.IGNORECASE,
)
_AUXILIARIES = {"ca": "can", "wo": "will", "sha": "shall"}
_LONGEST_TOKEN = 60


class Token(NamedTuple):
    """`start` and `end` are offsets into the document's `lines.unified`."""

    key: str
    written: str
    start: int
    end: int
    is_attached: bool
    """Whether it follows the token before it with no space."""

    @property
    def is_number(self) -> bool:
        """Whether it is written in figures."""
        return self.key[-1].isdecimal() and not self.key[0].isalpha()

    @property
    def is_word(self) -> bool:
        """Whether it starts with a letter."""
        return self.key[0].isalpha()


def tokens_of(block: Block, text: str, start: int, end: int) -> Iterator[Token]:
    """The tokens of a stretch of `text`, which is the block's with some of it blanked."""
    piece_end = shift = 0
    for match in _TOKEN.finditer(text, start, end):
        at, stop = match.span()
        if stop > piece_end:
            # Within one literal piece, the source is only a shift away.
            piece = block.pieces[block.piece_index(at)]
            piece_end = piece.offset + piece.length if piece.literal else 0
            shift = piece.source_start - piece.offset
        span = (at + shift, stop + shift) if stop <= piece_end else block.source_span(at, stop)
        is_attached = at > 0 and not text[at - 1].isspace() and text[at - 1] != GAP
        written = match[0]
        for key in _keys(written[:_LONGEST_TOKEN], match.lastgroup):
            yield Token(key, written, *span, is_attached)


@lru_cache(1 << 16)
def _keys(written: str, kind: str | None) -> tuple[str, ...]:
    if kind == "sign":
        return (_SIGNS.get(written, written),)
    if kind == "number":
        return (_figures(written),)
    if contracted := _CONTRACTED.fullmatch(written):
        auxiliary = contracted[1].lower()
        return _AUXILIARIES.get(auxiliary, auxiliary), "not"
    key = fold(written.replace(".", ""))
    return (key,) if key else ()


def _figures(written: str) -> str:
    if not written[-1].isdecimal():
        return f"{unicodedata.numeric(written):.4f}"
    if written.count(".") > 1:
        return written.replace(".", "")
    # One or two figures after a comma are decimals, as much of the world writes them.
    decimal = re.sub(r"·|,(?=\d{1,2}\Z)|(?<=\A0),", ".", written)
    return re.sub(r"[,\s]", "", decimal)
