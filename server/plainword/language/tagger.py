"""Parts of speech, from an averaged perceptron that `scripts/build/tagger.py` trains.

A word's features leave out its neighbours' tags, so one word can be tagged without the rest.
"""

from typing import TYPE_CHECKING

from plainword.storage.table import Table

if TYPE_CHECKING:
    from plainword.language.words import Words


def features_of(words: "Words", index: int) -> list[str]:
    """What a word and the two on each side look like, and which classes they can be in."""
    word = words.records[index]
    key, written = word.key, word.written
    ending = "" if word.base == word.spelling else key[-2:]
    own = word.classes + ending
    (left, left_class), (far_left, far_left_class) = _neighbours(words, index, -1)
    (right, right_class), (far_right, far_right_class) = _neighbours(words, index, 1)
    shape = "A" if written.isupper() else "Aa" if written[0].isupper() else "9" * key[0].isdigit()
    return [
        "", f"w {written.lower() if key == 'not' else key}", f"c {own}", f"3 {key[-3:]}",
        f"2 {key[-2:]} {word.classes[:1]}", f"s {shape} {word.kind} {left_class == '.'}",
        f"l {left}", f"r {right}", f"ll {far_left}", f"rr {far_right}",
        f"lc {left} {own}", f"rc {right} {own}", f"lw {left_class} {key}",
        f"rw {right_class} {key}", f"lcc {left_class} {own}", f"rcc {right_class} {own}",
        f"llc {far_left} {left_class} {own[:1]}{ending}",
        f"lr {left_class} {right_class} {own[:1]}",
        f"l2 {far_left_class} {left_class}", f"r2 {right_class} {far_right_class}",
    ]  # fmt: skip


def best_tag(features: list[str], weights: Table[dict[str, int]]) -> str:
    """The tag with the highest sum of weights."""
    scores: dict[str, int] = {}
    for by_tag in filter(None, map(weights.get, features)):
        for tag, weight in by_tag.items():
            scores[tag] = scores.get(tag, 0) + weight
    return max(scores, key=scores.__getitem__)


def _neighbours(words: "Words", index: int, step: int) -> list[tuple[str, str]]:
    """The next two words or signs one way, each with its classes."""
    found: list[tuple[str, str]] = []
    while len(found) <= 1:
        sign = words.gaps[index + (step > 0)].strip()[-1:]
        index += step
        if not 0 <= index < len(words) or (sign and sign in ".!?"):
            return [*found, (".", "."), (".", ".")][:2]
        word = words.records[index]
        ending = "" if word.base == word.spelling else word.key[-1]
        classes = word.key if word.word_class == "function" else word.classes[:2] + ending
        found += [(sign, sign)] * bool(sign) + [(word.key, classes or "9" * word.key.isdigit())]
    return found[:2]
