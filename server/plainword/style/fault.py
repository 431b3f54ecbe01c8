"""What a style rule finds in one block."""

from typing import NamedTuple

from plainword.language.spelled import readable
from plainword.language.words import Words

_LONGEST_QUOTE = 80


class StyleFault(NamedTuple):
    """`start` and `end` are offsets into the block's text."""

    start: int
    end: int
    advice: str
    """It follows the quoted words in the message: "is easily misread. Write …"."""
    fix: str | None = None
    """New text for the span, where that is safe."""


def quoted(words: Words, start: int, end: int) -> str:
    """A stretch of text, in quotation marks and on one line."""
    text = readable(words.text[start:end])
    return f'"{text[:_LONGEST_QUOTE]}{"..." * (len(text) > _LONGEST_QUOTE)}"'
