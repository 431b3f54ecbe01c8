"""A sentence's words, numbers and signs, for the readers to which "≥", "2.5" and "/" matter."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from plainword.language.classes import AUXILIARIES
from plainword.language.spelled import word_pattern
from plainword.language.words import Words
from plainword.lists import rows_of
from plainword.text.blocks import GAP, Block
from plainword.vocabulary.keys import as_spoken, fold

MINUS = "−"
"""The key of a dash that may make the next number negative."""
RAISED_FIGURES = "⁰¹²³⁴⁵⁶⁷⁸⁹"

_IN_A_WORD = rf"[^\W_{RAISED_FIGURES}]"
# "2 500 mg tablets" are two, but "2 500 people" are thousands.
_A_DOSE = r"(?i:mg|mcg|[µμm]|g\b|iu|unit|micro)"
_TOKEN = re.compile(
    rf"""
    (?P<power> 10 (?: ⁻?[{RAISED_FIGURES}]{{1,2}}+ | \^[-−]?\d{{1,2}}+ | \*\d{{1,2}}+(?=/) ) )
    | (?P<number> \d{{1,3}} (?: ,\d{{3}}(?!\d) | [\u00a0\u202f\u2009 ]000(?!\d)
                | [\u202f\u2009]\d{{3}} | [\u00a0 ]\d{{3}} (?! [\d%] | \.\d | [\s-]?{_A_DOSE} ) )++
                (?: \.\d++ )?
              | \d{{1,3}} (?: \.\d{{3}} ){{2,}}+
              | \d++ (?: [.·]\d++ | ,\d{{1,2}}(?![\d,]) )? | (?<![\w.)%]) \.\d++ | [¼-¾⅓-⅞] )
    | (?P<dotted> [A-Za-z] (?: \.[A-Za-z] \b ){{1,4}}+ \.? )
    | (?P<word> [xX](?=\d) | [qQ](?=\d++-|\d++\s?(?i:h|d|w|min)) | [cm]?m[²³] | [a-zA-Z]++⁻¹
              | (?![\d¼-¾º]) {word_pattern(_IN_A_WORD)} )
    | (?P<minus> (?<![\w.,%°)/-]) (?: [-‐‑–—−﹣－](?=\.?\d) | −(?=\ \d) ) )
    | (?P<sign> [<>]/?= | [-=]> | \+/- | [-‐‑–—−.,;:!?()\[\]/⁄%°º<>≤≥≦≧⩽⩾=+±~×&£$€|℃℉↑↓→⇒≠] )
    """,
    re.VERBOSE,
)
_SIGNS = {written: read for kind, written, read in rows_of("signs") if kind == "token"}
_CONTRACTED = re.compile(r"([a-z]+?)(?:n'?t|(?<=can)not)")
_SHORT_AUXILIARIES = {"ca": "can", "wo": "will", "sha": "shall"}
_LONGEST_TOKEN = 60


class Token(NamedTuple):
    """`start` and `end` are offsets into the source, with its line ends unified."""

    key: str
    """A number's is in plain figures: "1000" for "1,000" and for "10³"."""
    written: str
    start: int
    end: int
    is_attached: bool
    """Whether it follows the token before it with no space."""
    words: Words
    offset: int
    """Where it starts in the text of its `words`."""

    @property
    def is_number(self) -> bool:
        """Whether it is written in figures."""
        return self.key[-1].isdecimal() and not self.key[0].isalpha()

    @property
    def is_word(self) -> bool:
        """Whether it starts with a letter."""
        return self.key[0].isalpha()

    @property
    def tag(self) -> str:
        """A word's part of speech."""
        index = self.words.index_at(self.offset)
        return self.words.tag(index) if self.is_word and index < len(self.words) else ""


def tokens_of(
    words: Words, start: int, end: int, block: Block | None = None, prose: str | None = None
) -> Iterator[Token]:
    """Those between two offsets of the text. With no `block`, that text is its own source.

    `prose` is the words' own with more of it blanked.
    """
    text, previous = prose or words.prose, ""
    for match in _TOKEN.finditer(text, start, end):
        at, written, kind = match.start(), match[0], match.lastgroup or ""
        span = block.source_span(*match.span()) if block else match.span()
        is_attached = at > 0 and not text[at - 1].isspace() and text[at - 1] != GAP
        # "5 -10 mg" is a range.
        previous = kind = "sign" if kind == "minus" and previous == "number" else kind
        for key in _keys(written[:_LONGEST_TOKEN], kind):
            yield Token(key, written, *span, is_attached, words, at)


@lru_cache(1 << 16)
def _keys(written: str, kind: str | None) -> tuple[str, ...]:
    """Two for "don't", which is "do not", and for "kg⁻¹", which is "/ kg"."""
    if kind in ("sign", "minus"):
        return (MINUS if kind == "minus" else _SIGNS.get(written, written),)
    if kind == "number":
        return (_figures(written),)
    if kind == "power":
        power = int(unicodedata.normalize("NFKC", written[2:]).lstrip("^*").replace("−", "-"))
        return (f"{10**power:.{max(0, -power)}f}",)
    if written.endswith("⁻¹"):
        return "/", fold(written[:-2])
    if contracted := _CONTRACTED.fullmatch(as_spoken(written)):
        auxiliary = _SHORT_AUXILIARIES.get(contracted[1], contracted[1])
        if auxiliary in AUXILIARIES:
            return auxiliary, "not"
    key = fold(written.replace(".", ""))
    return (key,) if key else ()


def _figures(written: str) -> str:
    # A very long number may have been cut at a separator.
    written = written.rstrip(".,·").rstrip()
    if not written[-1].isdecimal():
        return f"{unicodedata.numeric(written):.4f}"
    if written.count(".") > 1:
        return written.replace(".", "")
    # One or two figures after a comma are decimals, as much of the world writes them.
    decimal = re.sub(r"·|,(?=\d{1,2}\Z)|(?<=\A0),", ".", written)
    return re.sub(r"[,\s]", "", decimal)
