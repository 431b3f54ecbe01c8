"""Give new words the capitals of those they replace."""

from typing import Literal

from plainword.language.classes import SMALL_WORDS
from plainword.suggestions.slot import Slot

Style = Literal["lower", "sentence", "title", "upper"]


def style_of(slot: Slot) -> Style:
    """How the words in a slot are capitalised."""
    written = slot.words.written[slot.first : slot.stop]
    if all(word.partition("'")[0].partition("’")[0].isupper() for word in written):
        return "upper"
    if not written[0][0].isupper():
        return "lower"
    return "title" if _all_capitalised(written) or slot.is_in_title else "sentence"


def style_of_place(slot: Slot) -> Style:
    """The capitals that are due in a slot whose own words, as in "ECG", always have them."""
    if slot.is_shouted:
        return "upper"
    if slot.is_in_title:
        return "title"
    return "sentence" if slot.starts_sentence and slot.words.is_capitalised(slot.first) else "lower"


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
