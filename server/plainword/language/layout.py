"""The lists and forms that people type, where no markup shows them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from plainword import thresholds
from plainword.language.classes import FUNCTION_WORDS
from plainword.lists import cues
from plainword.text.blocks import BREAK

_MARKER = re.compile(
    r"""[^\S\n]*+ (?:
        [-*•·–+▪●◦] [^\S\n]++ (?=\S) | [•·▪●◦] (?=\w) | [-*–] (?=[^\W\d_])
        | (?P<doubtful> \(? (?:\d{1,2}|[a-z]) [.)] [^\S\n]++ (?=\S)
            # "-2 tablets" is an item, but "-20 degrees" is cold.
            | [-–] (?= \d++ \ ? (?!deg|[Cc]el|[Ff]ahr) [a-z]{2} ) ) )""",
    re.VERBOSE,
)
_LABEL = re.compile(r"[^\S\n]*+[A-Z][\w /-]{0,30}+:(?:\s|\Z)")
_UNITS = frozenset(cues("shortened"))
_NARROWEST_WRAP = 35


class TypedEntry(NamedTuple):
    """Something that stands on its own: an item of a list, or a line of a form."""

    line: int
    """Where its line starts."""
    start: int
    """Where its words do, after any marker."""
    is_item: bool


def entries_in(text: str) -> Iterator[TypedEntry]:
    """The first starts where the text does. A line that is only wrapped starts none."""
    lines = text.split("\n")
    width = max(_NARROWEST_WRAP, *map(len, lines))
    offset, previous, is_item = 0, "", False
    for line in lines:
        if offset and line[:2].isalpha() and line[0].islower() and previous[-1:].isalnum():
            pass
        elif (marker := _MARKER.match(line)) and (
            not marker["doubtful"]
            or is_item
            or previous.endswith(".")
            or _is_ended(previous, width)
        ):
            is_item = True
            yield TypedEntry(offset, offset + marker.end(), True)
        elif not offset or (_LABEL.match(line) and not _runs_on(previous)):
            is_item = False
            yield TypedEntry(offset, offset, False)
        elif _is_ended(previous, width) and _starts_afresh(line.lstrip(), previous):
            is_item = is_item or previous.rstrip().endswith(":")
            yield TypedEntry(offset, offset, is_item)
        offset += len(line) + 1
        previous = line.rstrip(" \t")


def _is_ended(line: str, width: int) -> bool:
    """Whether its writer ended a line, and not the edge of the window."""
    if line.rstrip().endswith(":") or not any(map(str.isalnum, line)):
        return True
    is_short = len(line) < thresholds.SHORT_LINE * width
    return (is_short or line.endswith(BREAK[0])) and not _runs_on(line)


def _starts_afresh(line: str, previous: str) -> bool:
    """Not in "take 5" and then "mL" or "ML" on the next line."""
    is_unit = previous.rstrip()[-1:].isdecimal() and (
        line.partition(" ")[0].rstrip(".").lower() in _UNITS
    )
    return not is_unit and (line[:1].isupper() or not previous[-1:].isalnum())


def _runs_on(line: str) -> bool:
    line = line.rstrip()
    last = line.rpartition(" ")[2].lower()
    return line.endswith((",", "-", "\u00ad", "(", "/")) or last in FUNCTION_WORDS
