"""Several names for one term on one line of a list: "care pathway (CP)", "oedema/edema"."""

import re

_BRACKETS = re.compile(r"([^()\[\]]++)[(\[]([^()\[\]]++)[)\]]\s*+")
_OPTIONAL_ENDING = re.compile(r"(?<=[^\W\d])\((?:e?s|e|ly)\)")
_LONGEST_ABBREVIATION = 8


def with_its_abbreviation(written: str) -> list[str]:
    """Both halves of "care pathway (CP)" or "CP (care pathway)". Other brackets stay."""
    written = _OPTIONAL_ENDING.sub("", written)
    halves = _BRACKETS.fullmatch(written)
    names = [half.strip() for half in halves.groups()] if halves else []
    return names if any(map(_is_an_abbreviation, names)) else [written]


def in_and_before_brackets(written: str) -> list[str]:
    """The two halves of "oedema (edema)"; none if it has another shape."""
    halves = _BRACKETS.fullmatch(written)
    return [half.strip() for half in halves.groups()] if halves else []


def either_side_of_slashes(written: str) -> list[str]:
    """ "renal/kidney failure" may share its last word, so it gives "renal failure" too."""
    sides = [side.strip() for side in written.split("/")]
    shared = sides[-1].partition(" ")[2]
    return sides + [f"{side} {shared}" for side in sides[:-1] if shared and " " not in side]


def _is_an_abbreviation(name: str) -> bool:
    is_short = " " not in name and len(name) <= _LONGEST_ABBREVIATION
    return is_short and (sum(map(str.isupper, name)) > 1 or name.count(".") > 1)
