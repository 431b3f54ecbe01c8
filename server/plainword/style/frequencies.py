"""Chances that are given as "1 in 10" or "3 out of every 1,000", and whether they compare."""

import re
from collections.abc import Iterator, Sequence
from math import log10
from typing import NamedTuple

from plainword.language.quantities.numerals import numeral_at
from plainword.language.sentence import Sentence
from plainword.lists import class_of_words, rows_of

PEOPLE = class_of_words("people")
_UNITS = frozenset(row[0] for row in rows_of("units")) - {"in", "a"}
_LABELS = class_of_words("labels-of-a-number")
_OF_A_BAND = class_of_words("band-words")
_YEAR = re.compile(r"19\d\d|20(?!00)\d\d")
_LONGEST_SUBJECT = 2
_REACH = 8


class Frequency(NamedTuple):
    """`start` and `end` are offsets into its block's text."""

    start: int
    end: int
    cases: float
    of: float
    is_band: bool
    """Whether it is worded as the bands of side effects are: "common (up to 1 in 10)"."""


def frequencies_in(sentence: Sentence) -> Iterator[Frequency]:
    """ "1 in 7" and "2 women in 100", but not "2 in 24 hours" or "day 1 in the morning"."""
    keys, tokens, done = sentence.keys, sentence.tokens, 0
    for at in range(len(tokens)):
        if at < done or not (count := numeral_at(keys, at)):
            continue
        done = count.stop
        start = _start_of_denominator(sentence, count.stop)
        if not start or not (whole := numeral_at(keys, start)) or count.value >= whole.value:
            continue
        last, after = tokens[whole.stop - 1], keys[keys.past(whole.stop, "-")]
        is_measured = not _UNITS.isdisjoint((after, after.removesuffix("s")))
        if is_measured or keys[at - 1] in _LABELS or _YEAR.fullmatch(last.written):
            continue
        done = whole.stop
        is_band = not _OF_A_BAND.isdisjoint(keys.among(at - _REACH, done + _LONGEST_SUBJECT))
        yield Frequency(tokens[at].start, last.end, count.value, whole.value, is_band)


def _start_of_denominator(sentence: Sentence, after_count: int) -> int | None:
    keys = sentence.keys
    at = keys.past(after_count, "-")
    for _ in range(_LONGEST_SUBJECT):
        at += keys[at] in PEOPLE
    if keys[at] == "out" and keys[at + 1] == "of":
        at += 1
    elif keys[at] not in ("in", "per") and (keys[at], keys[at + 1]) != ("of", "every"):
        return None
    return keys.past(at + 1, "-", "every", "each", "about", "around")


def changing_denominators(frequencies: Sequence[Frequency]) -> bool:
    """Whether readers must compare 1 in 8 with 1 in 30. Many take the second to be the larger."""
    chances = {each.cases / each.of: each.of for each in frequencies}
    is_bands = any(each.is_band for each in frequencies) and all(
        each.cases == 1 and log10(each.of).is_integer() for each in frequencies
    )
    return len(set(chances.values())) > 1 and not is_bands
