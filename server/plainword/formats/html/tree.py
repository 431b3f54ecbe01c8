"""The elements of a page, as spans of its source."""

import re
from collections import Counter
from dataclasses import dataclass

from plainword.errors import PlainwordError
from plainword.formats.html.fragment import MARKUP, values_in
from plainword.lists import class_of_words
from plainword.text.blocks import Comment

DEEPEST = 1000
MOST_TAGS = 1_000_000

_VOID = class_of_words("html-void")
# A closing tag may be left out, and the next of its kind ends it.
_ENDED_BY = {
    "li": ("li",), "p": ("p",), "option": ("option",), "dt": ("dt", "dd"), "dd": ("dt", "dd"),
    "td": ("td", "th"), "th": ("td", "th"), "tr": ("td", "th", "tr"), "body": ("head",),
}  # fmt: skip
# Old pages open these by the thousand and never close them.
_FORMATTING = frozenset(("a", "b", "font", "i", "span", "u", "em", "strong", "center"))
_MOST_FORMATTING = 100


@dataclass(slots=True, eq=False)
class Node:
    """An element."""

    name: str
    values: dict[str, str]
    parent: "Node | None"
    start: int
    end: int
    prose: int = 0
    """How many characters of text it holds outside links."""
    is_closed: bool = False
    """Whether it has a closing tag of its own."""


class Tree:
    """`nodes` has the whole page, and then its elements in order."""

    def __init__(self, html: str, start: int) -> None:
        if html.count("<") > MOST_TAGS:
            raise PlainwordError(f"it has more than the limit of {MOST_TAGS:,} tags; split it up")
        self.nodes = [Node("", {}, None, start, len(html))]
        self.comments: list[Comment] = []
        self._open = [*self.nodes]
        self._depths: Counter[str] = Counter()
        for markup in MARKUP.finditer(html, start):
            if not self._depths["a"]:
                self._open[-1].prose += len(html[start : markup.start()].strip())
            start, name = markup.end(), (markup["name"] or "").lower()
            if markup["comment"]:
                self.comments.append(Comment(markup["comment"], *markup.span()))
            elif markup["closing"]:
                self._leave(name, markup)
            elif name and name not in _VOID and not markup[0].endswith("/>"):
                self._enter(name, markup)
        while len(self._open) > 1:
            self._close(len(html))

    def _enter(self, name: str, tag: re.Match[str]) -> None:
        while self._open[-1].name in _ENDED_BY.get(name, ()):
            self._close(tag.start())
        if name in _FORMATTING and self._depths[name] >= _MOST_FORMATTING:
            return
        if len(self._open) > DEEPEST:
            raise PlainwordError(
                f"its elements are nested deeper than the limit of {DEEPEST:,}; close its tags"
            )
        self._open.append(Node(name, values_in(tag), self._open[-1], tag.start(), tag.end()))
        self.nodes.append(self._open[-1])
        self._depths[name] += 1

    def _leave(self, name: str, tag: re.Match[str]) -> None:
        if not self._depths[name]:
            return
        while self._open[-1].name != name:
            self._close(tag.start())
        self._open[-1].is_closed = True
        self._close(tag.end())

    def _close(self, end: int) -> None:
        node = self._open.pop()
        node.end = end
        self._depths[node.name] -= 1
        self._open[-1].prose += node.prose
