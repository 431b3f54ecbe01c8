"""Give new words the capitals of those they replace."""

from typing import Literal

from plainword.text.sentences import SMALL_WORDS
from plainword.text.words import Words

Style = Literal["lower", "sentence", "title", "upper"]


def style_of(words: Words, first: int, stop: int) -> Style:
    """How the words from `first` to before `stop` are capitalised."""
    written = words.written[first:stop]
    if all(word.partition("'")[0].partition("’")[0].isupper() for word in written):
        return "upper"
    if not written[0][0].isupper():
        return "lower"
    titled = _all_capitalised(written) or words.sentences.is_title(first)
    return "title" if titled else "sentence"


def _all_capitalised(words: list[str]) -> bool:
    major = [word for word in words if word not in SMALL_WORDS]
    return len(major) > 1 and all(word[0].isupper() for word in major)


def in_style(text: str, style: Style) -> str:
    """`text` with the capitals of `style`."""
    if style == "upper":
        return text.upper()
    if style == "lower":
        return text
    first, *rest = text.split(" ")
    if style == "title":
        rest = [word if word in SMALL_WORDS else _capitalised(word) for word in rest]
    return " ".join([_capitalised(first), *rest])


def _capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]
