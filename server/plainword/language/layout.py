"""The lists and forms that people type, where no markup shows them."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise, starmap
from typing import NamedTuple

from plainword import thresholds
from plainword.language.classes import COMMANDS, FUNCTION_WORDS, SMALL_WORDS
from plainword.lists import cues
from plainword.text.blocks import BREAK

_MARKER = re.compile(
    r"""[^\S\n]*+ (?:
        [-*•·–+▪●◦] [^\S\n]++ (?=\S) | [•·▪●◦] (?=\w) | [-*–] (?=[^\W\d_])
        | (?P<doubtful> \(? (?P<ordinal>\d{1,2}|[a-z]) [.)] [^\S\n]++ (?=\S)
            # "-2 tablets" is an item, but "-20 degrees" is cold.
            | [-–] (?= \d++ \ ? (?!deg|[Cc]el|[Ff]ahr) [a-z]{2} ) ) )""",
    re.VERBOSE,
)
_LABEL = re.compile(r"[^\S\n]*+[A-Z][\w /-]{0,30}+:(?:\s|\Z)")
_STOP = re.compile(r"""[.!?][)"”’]*+\Z""")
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
    paragraph = _Paragraph(text, lines)
    offset, previous = 0, ""
    for number, line in enumerate(lines):
        goes_on = line[:2].isalpha() and line[0].islower() and previous[-1:].isalnum()
        if not goes_on and (entry := paragraph.entry_at(number, offset)):
            yield entry
        offset += len(line) + 1
        previous = line


class _Paragraph:
    """Reads lines in order. A wrap fills its line, so one with room left was ended on purpose."""

    def __init__(self, text: str, lines: list[str]) -> None:
        self._text = text
        self._lines = [line.rstrip(" \t") for line in lines]
        self._is_item = self._is_labelled = False
        self._last_entry = 0

    def entry_at(self, number: int, offset: int) -> TypedEntry | None:
        """The one that the line with this number and offset starts, if any."""
        line = self._lines[number]
        marker = _MARKER.match(line)
        if marker and (not number or self._marks_an_item(marker, number)):
            self._is_item, self._last_entry = True, number
            return TypedEntry(offset, offset + marker.end(), True)
        is_label = _LABEL.match(line) is not None
        previous = self._lines[number - 1]
        if not number or (is_label and self._ends_before_label(number - 1)):
            self._is_item = False
        elif _starts_afresh(line.lstrip(), previous) and self._is_ended(number - 1):
            self._is_item = self._is_item or previous.rstrip().endswith(":")
        else:
            return None
        self._is_labelled, self._last_entry = is_label, number
        return TypedEntry(offset, offset, self._is_item)

    def _marks_an_item(self, marker: re.Match[str], number: int) -> bool:
        """A wrap can also put a dash, or the "2)" of "(see step 2)", at the start of a line."""
        previous, sign = self._lines[number - 1], marker[0].strip()
        is_introduced = previous.rstrip().endswith((":", "."))
        if marker["ordinal"]:
            ordinal = _ordinal(marker)
            follows = self._is_item and ordinal - 1 in self._ordinals
            is_one_of_many = ordinal + 1 in self._ordinals or self._markers[marker[0]] > 1
            is_listed = follows or (is_one_of_many and (is_introduced or self._is_item))
            return is_listed or self._has_spare_room(number - 1) or self._is_ended(number - 1)
        if marker["doubtful"]:
            return self._is_item or is_introduced or self._is_ended(number - 1)
        may_be_a_dash = sign in ("-", "–") and marker[0][-1].isspace() and not is_introduced
        if may_be_a_dash and self._markers[marker[0]] == 1 and self._is_prose:
            return self._has_room(number - 1) or self._is_ended(number - 1)
        return True

    def _ends_before_label(self, number: int) -> bool:
        line = self._lines[number]
        if _runs_on(line):
            return False
        return self._is_labelled or not line[-1:].isalnum() or self._is_ended(number)

    def _is_ended(self, number: int) -> bool:
        """Whether its writer ended a line, and not the edge of the window."""
        line = self._lines[number]
        if not any(map(str.isalnum, line)):
            return True
        if _runs_on(line):
            return False
        if line.endswith(BREAK[0]):
            return True
        if line.endswith(":"):
            return line.isupper() or self._leads_a_list(number)
        if not self._is_prose:
            return self._is_bare_list or self._has_spare_room(number)
        return self._has_spare_room(number) and (bool(_STOP.search(line)) or self._is_cut(number))

    def _leads_a_list(self, number: int) -> bool:
        """A single statement after a colon reads the same on either line."""
        first = number + 1
        if first + 1 >= len(self._lines) or self._lines[first + 1].lstrip()[:1] in ("", "("):
            return False
        is_whole = self._is_bare_list or (
            self._has_room(first) and not _runs_on(self._lines[first])
        )
        return is_whole and not _goes_on(self._lines[first], self._lines[first + 1])

    def _is_cut(self, number: int) -> bool:
        """Whether a short line of prose ends with no stop. A link's address may have filled it."""
        first, second, *_ = *self._lines[number + 1].split(maxsplit=2), "", ""
        if first.istitle() and (first.lower() in FUNCTION_WORDS or first.lower() in COMMANDS):
            return True
        # "at the Royal" goes on with "Infirmary", but the heading "Side Effects" ends.
        *earlier, last = self._lines[number].split()
        is_heading = all(word in SMALL_WORDS or not word.islower() for word in earlier)
        is_in_a_name = (
            last.istitle() and first.istitle() and (second[:1].isupper() or not is_heading)
        )
        return self._last_entry == number and not is_in_a_name and not first.startswith("(")

    def _has_room(self, number: int) -> bool:
        """Whether the next line's first word would have fitted on this one."""
        following = self._lines[number + 1].lstrip().partition(" ")[0]
        return len(self._lines[number]) + 1 + len(following) <= self._width

    def _has_spare_room(self, number: int) -> bool:
        """People wrap by eye too, and edit a line without wrapping the rest again."""
        is_short = len(self._lines[number]) < thresholds.SHORT_LINE * self._width
        return is_short and self._has_room(number) and not _runs_on(self._lines[number])

    @cached_property
    def _width(self) -> int:
        # One long word, such as an address, cannot be wrapped.
        longest = max((len(line) for line in self._lines if " " in line.lstrip()), default=0)
        return longest if self._is_prose else max(longest, _NARROWEST_WRAP)

    @cached_property
    def _is_prose(self) -> bool:
        """Whether it ends as a sentence does, or some line surely goes on from the one before."""
        return _STOP.search(self._text.rstrip()) is not None or any(
            starmap(_goes_on, pairwise(self._lines))
        )

    @cached_property
    def _is_bare_list(self) -> bool:
        """Whether every line starts with a capital, and some line could have been longer."""
        filled = [number for number, line in enumerate(self._lines) if line.strip()]
        return (
            not self._is_prose
            and all(self._lines[number].lstrip()[0].isupper() for number in filled)
            and any(map(self._has_room, filled[:-1]))
        )

    @cached_property
    def _markers(self) -> Counter[str]:
        return Counter(marker[0] for marker in map(_MARKER.match, self._lines) if marker)

    @cached_property
    def _ordinals(self) -> set[int]:
        markers = filter(None, map(_MARKER.match, self._lines))
        return {_ordinal(marker) for marker in markers if marker["ordinal"]}


def _ordinal(marker: re.Match[str]) -> int:
    """Neighbours in a list differ by one, be they numbers or letters."""
    return int(marker["ordinal"]) if marker["ordinal"].isdecimal() else ord(marker["ordinal"])


def _goes_on(line: str, following: str) -> bool:
    """Whether a sentence surely runs from one line into the next."""
    start = following.lstrip()[:2]
    is_open = line[-1:].isalnum() or line.endswith(",")
    return (is_open and start.isalpha() and start.islower()) or (
        line.rpartition(" ")[2] in SMALL_WORDS
    )


def _starts_afresh(line: str, previous: str) -> bool:
    """Not in "take 5" and then "mL" or "ML" on the next line."""
    is_unit = previous.rstrip()[-1:].isdecimal() and (
        line.partition(" ")[0].rstrip(".").lower() in _UNITS
    )
    # "6 p.m." and then "(local time)".
    is_aside = previous.endswith(".") and line.startswith("(")
    return not (is_unit or is_aside) and (line[:1].isupper() or not previous[-1:].isalnum())


def _runs_on(line: str) -> bool:
    line = line.rstrip()
    last = line.rpartition(" ")[2].lower()
    return line.endswith((",", "-", "\u00ad", "(", "/")) or last in FUNCTION_WORDS
