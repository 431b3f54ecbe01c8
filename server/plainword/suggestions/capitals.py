"""Give new words the capitals of those they replace."""

from typing import Literal

from plainword.text.words import Words

Style = Literal["lower", "sentence", "title", "upper"]

_SMALL_WORDS = frozenset(
    "a an and as at but by for from in into of on or per than the to vs with".split()
)
_NEIGHBOURS = 3


def style_of(words: Words, first: int, stop: int, *, starts_sentence: bool) -> Style:
    """How the words from `first` to before `stop` are capitalised."""
    written = words.written[first:stop]
    if all(word.partition("'")[0].partition("’")[0].isupper() for word in written):
        return "upper"
    if not written[0][0].isupper():
        return "lower"
    if starts_sentence and len(written) == 1:
        written = words.written[first : stop + _NEIGHBOURS]
    elif len(written) == 1:
        written = words.written[max(0, first - _NEIGHBOURS) : stop + _NEIGHBOURS]
    major = [word for word in written if word not in _SMALL_WORDS and word[0].isalpha()]
    return "title" if len(major) > 1 and all(word[0].isupper() for word in major) else "sentence"


def in_style(text: str, style: Style) -> str:
    """`text` with the capitals of `style`."""
    if style == "upper":
        return text.upper()
    if style == "lower":
        return text
    first, *rest = text.split(" ")
    if style == "title":
        rest = [word if word in _SMALL_WORDS else _capitalised(word) for word in rest]
    return " ".join([_capitalised(first), *rest])


def _capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]
