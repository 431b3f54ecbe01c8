"""Numbers in figures and in words."""

from typing import NamedTuple

from plainword.language.keys import Keys
from plainword.lists import rows_of


def number_words(kind: str) -> dict[str, float]:
    """Some rows of `numbers.tsv`: `number_words("tens")["forty"]` is 40."""
    return {word: float(value) for listed, word, value in rows_of("numbers") if listed == kind}


_SMALL = number_words("small")
_DIGITS = frozenset(word for word, value in _SMALL.items() if 0 < value < _SMALL["ten"])
_TENS = number_words("tens")
_ORDINALS = number_words("ordinal")
_SCALES = number_words("scale")
_PARTS = number_words("part")
_USUAL_PARTS = ("2", "3", "4", "8")
_LONGEST_NUMBER = 20

NUMBER_WORDS = frozenset((*_SMALL, *_TENS, *_SCALES, *_ORDINALS, "half"))


class Numeral(NamedTuple):
    """A number, and the index of the token after it."""

    value: float
    stop: int
    is_fraction: bool = False


def numeral_at(keys: Keys, at: int) -> Numeral | None:
    """The longest number that starts here: "1 1/2", "two and a half", "three quarters"."""
    if fraction := _fraction(keys, at):
        return fraction
    if not (whole := _figures(keys, at) or _words(keys, at)):
        return None
    joined = keys.past(whole.stop, "-", "and")
    fraction = _fraction(keys, joined)
    is_mixed = joined == whole.stop or "and" in keys.text(whole.stop, joined)
    if fraction and is_mixed and whole.value == int(whole.value):
        return Numeral(whole.value + fraction.value, fraction.stop)
    return whole


def ordinal_at(keys: Keys, at: int) -> Numeral | None:
    """One in words: "sixth", "twenty-first"."""
    if keys[at] in _ORDINALS:
        return Numeral(_ORDINALS[keys[at]], at + 1)
    last = keys.past(at + 1, "-")
    # "a thirty-second rinse" is a time.
    if keys[at] in _TENS and keys[last] in _ORDINALS and keys[last] != "second":
        return Numeral(_TENS[keys[at]] + _ORDINALS[keys[last]], last + 1)
    return None


def _figures(keys: Keys, at: int) -> Numeral | None:
    key = keys[at]
    if not key[-1:].isdecimal() or key[0].isalpha():
        return None
    value = float(key[:_LONGEST_NUMBER])
    if keys[at + 1] in _SCALES:
        return Numeral(value * _SCALES[keys[at + 1]], at + 2)
    return Numeral(value, at + 1)


def _words(keys: Keys, at: int) -> Numeral | None:
    total, group, stop, index = 0.0, 0.0, at, at
    if keys[at] == "a" and keys[at + 1] in _SCALES:
        group, index = 1, at + 1
    while True:
        key = keys[index]
        small = _SMALL.get(key, _TENS.get(key))
        # "twenty-four" is one number, but "two four" is not.
        is_after_tens = group % 100 in _TENS.values() and key in _DIGITS
        fits = group % 100 == 0 or is_after_tens
        if small is not None and fits and (group or total or index == at):
            group += small
        elif key in _SCALES and (group or index == at):
            group = (group or 1) * _SCALES[key]
            if _SCALES[key] > _SCALES["hundred"]:
                total, group = total + group, 0
        else:
            return Numeral(total + group, stop) if stop > at else None
        stop = index + 1
        is_joined = keys[stop] == ("and" if key in _SCALES else "-" if key in _TENS else None)
        index = stop + is_joined


def _fraction(keys: Keys, at: int) -> Numeral | None:
    key = keys[at]
    if key == "half":
        return Numeral(0.5, at + 1, True)
    if key in ("0.2500", "0.5000", "0.7500", "0.3333", "0.6667"):
        return Numeral(float(key), at + 1, True)
    if keys[at + 1] == "/" and keys[at + 2] in _USUAL_PARTS and "1" <= key < keys[at + 2]:
        is_date = keys[at + 3] == "/" or keys[at - 1] == "/" or len(key) > 1
        return None if is_date else Numeral(int(key) / int(keys[at + 2]), at + 3, True)
    part = keys.past(at + 1, "-")
    top = 1 if key == "a" else _SMALL.get(key)
    if not top or not (size := _PARTS.get(keys[part])):
        return None
    # "a third dose" is no fraction.
    is_ordinal = key == "a" and keys[part] not in ("half", "quarter")
    if is_ordinal and keys[part + 1].isalpha() and keys[part + 1] not in ("of", "were", "had"):
        return None
    return Numeral(top / size, part + 1, True)
