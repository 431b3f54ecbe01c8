"""A block of an opened file as the editor's text and marks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from plainword.browser.rich_text import STYLE_OF_MARK, RichNode
from plainword.review.sight import Fragment, Sight
from plainword.review.spans import BlockSlice
from plainword.text.appearance import StandIn
from plainword.text.blocks import BREAK, GAP, Piece

_LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "0123456789+−")
_SPACES = re.compile(r"[ \t\n]+")
_WRAP: RichNode = {"type": "hard_break", "attrs": {"wrap": True}}


class InlineWriter:
    """Keeps all that a check looks at, so that the editor's text gives the file's findings."""

    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self._is_html = sight.document.format.name == "html"
        self._marked: defaultdict[int, list[tuple[str, BlockSlice]]] = defaultdict(list)
        for mark, start, end in self._marked_spans():
            for part in sight.slices.within(start, end):
                self._marked[part.block].append((mark, part))

    def nodes(self, number: int) -> list[RichNode]:
        """Those of one block."""
        nodes: list[RichNode] = []
        done, text = 0, self._sight.document.blocks[number].text
        for fragment in self._sight.fragments(self._sight.whole(number)):
            is_raised = fragment.piece and fragment.piece.raised
            if fragment.start > done and nodes and not is_raised:
                nodes.append(stand_in_node(StandIn(""), is_gap=True))
            done = fragment.end
            for part in _with_hidden_addresses(fragment, text):
                nodes += self._nodes_of(part, self._marked[number])
        return _trimmed(_collapsed(nodes) if self._is_html else nodes)

    def _marked_spans(self) -> Iterator[tuple[str, int, int]]:
        document = self._sight.document
        mark_of = {style: mark for mark, style in STYLE_OF_MARK.items()}
        for style, start, end in document.appearance.styles:
            if style in mark_of:
                yield mark_of[style], start, end
        switches = [*document.directives.switches, len(document.lines.unified)]
        yield from (("off", *span) for span in zip(switches[::2], switches[1::2], strict=False))

    def _nodes_of(
        self, fragment: Fragment, marked: list[tuple[str, BlockSlice]]
    ) -> Iterator[RichNode]:
        start, end, text, kind, piece = fragment
        if kind == "struck":
            yield {"type": "text", "text": text.replace(BREAK, " "), "marks": [{"type": "strike"}]}
        elif kind:
            yield stand_in_node(StandIn(kind, text), is_gap=start < end)
        elif text == BREAK:
            yield {"type": "hard_break", "attrs": {"wrap": False}}
        elif piece:
            near = [(mark, part) for mark, part in marked if part.start < end and start < part.end]
            edges = (edge for _, part in near for edge in part[1:] if start < edge < end)
            for first, stop in pairwise(sorted({start, end, *edges})):
                own = sorted({mark for mark, part in near if part.start <= first < part.end})
                marks = [*({"type": mark} for mark in own), *self._marks_of(piece)]
                words = text[first - start : stop - start]
                yield from _lines(words.translate(_LOWERED) if piece.raised else words, marks)

    def _marks_of(self, piece: Piece) -> Iterator[RichNode]:
        if piece.raised:
            yield {"type": "sup"}
        if piece.quoted:
            yield {"type": "label"}
        if piece.source_start in self._sight.document.titled_abbreviations:
            yield {"type": "titled"}
        if piece.link:
            yield {"type": "link", "attrs": {"href": piece.link}}
        if piece.language:
            yield {"type": "language", "attrs": {"tag": piece.language}}


def stand_in_node(seen: StandIn, *, is_gap: bool = False) -> RichNode:
    """No phrase crosses one that `is_gap`."""
    return {"type": "stand_in", "attrs": {"kind": seen.kind, "text": seen.text, "gap": is_gap}}


def _with_hidden_addresses(fragment: Fragment, checked: str) -> Iterator[Fragment]:
    """In a text file, readers see the target of "[our site](/flu)" and the checks do not."""
    start, end, text, kind, piece = fragment
    if kind or GAP not in checked[start:end]:
        yield fragment
        return
    for run in re.finditer(f"({GAP}+)|[^{GAP}]+", checked[start:end]):
        seen = text[run.start() : run.end()]
        yield Fragment(
            start + run.start(), start + run.end(), seen, "address" if run[1] else "", piece
        )


def _lines(text: str, marks: list[RichNode]) -> Iterator[RichNode]:
    for at, line in enumerate(text.split("\n")):
        if at:
            yield _WRAP
        if line:
            yield {"type": "text", "text": line, "marks": marks}


def _collapsed(nodes: list[RichNode]) -> list[RichNode]:
    """In HTML a run of spaces is one space, also across tags."""
    follows_a_space = True
    for node in nodes:
        if "text" in node:
            text = _SPACES.sub(" ", node["text"])
            node["text"] = text.lstrip(" ") if follows_a_space else text
            follows_a_space = text.endswith(" ")
        else:
            follows_a_space = node["type"] == "hard_break"
    return nodes


def _trimmed(nodes: list[RichNode]) -> list[RichNode]:
    """Less the empty lines and spaces that markup left at either end."""

    def is_blank(node: RichNode) -> bool:
        return node is _WRAP or not node.get("text", "?").strip()

    shown = [at for at, node in enumerate(nodes) if not is_blank(node)]
    kept = nodes[shown[0] : shown[-1] + 1] if shown else []
    return [node for node in kept if node.get("text") != ""]
