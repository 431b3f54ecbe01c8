"""Indentation that only shows nesting, and that CommonMark would take for code."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_INDENT = re.compile(r"^[ \t]*+(?=[^\n])", re.MULTILINE)
_TAB_STOP = 4


class _Body(NamedTuple):
    indent: int
    surplus: int


def all_indentation(text: str) -> Iterator[tuple[int, int]]:
    """The span of every line's indentation. MDX has no indented code."""
    return (indent.span() for indent in _INDENT.finditer(text) if indent[0])


def body_indentation(text: str, openers: list[int]) -> Iterator[tuple[int, int]]:
    """The spans by which the bodies that follow `openers` are indented past their opening lines."""
    pending = openers[::-1]
    bodies = [_Body(0, 0)]
    previous = 0
    for indent in _INDENT.finditer(text) if openers else ():
        width = len(indent[0].expandtabs(_TAB_STOP))
        while width < bodies[-1].indent:
            bodies.pop()
        follows_opener = False
        while pending and pending[-1] <= indent.start():
            pending.pop()
            follows_opener = True
        if follows_opener and width > previous:
            bodies.append(_Body(width, bodies[-1].surplus + width - previous))
        previous = width
        if surplus := bodies[-1].surplus:
            yield indent.start(), indent.start() + _characters(indent[0], surplus)


def _characters(indent: str, columns: int) -> int:
    """How many characters of `indent` fill `columns`."""
    column = 0
    for count, character in enumerate(indent, 1):
        column += _TAB_STOP - column % _TAB_STOP if character == "\t" else 1
        if column >= columns:
            return count
    return len(indent)
