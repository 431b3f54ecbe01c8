"""Cut runs apart, to put marks and tracked changes between their letters."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from itertools import groupby, pairwise
from typing import Literal

from plainword.formats.word.markup import Element, XmlPart
from plainword.formats.word.paragraphs import Stretch
from plainword.text.annotations import AUTHOR

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NAMESPACE = re.compile(
    rb"""xmlns(?::([\w.-]+))?=["']([^"']*wordprocessingml/(?:2006/)?main)["']"""
)
_ID = re.compile(rb"""(\s[\w.-]+:id=["'])\d+""")

_Piece = tuple[Literal["kept", "deleted", "between"], bytes]


def text_element(text: str, name: str = "t", prefix: str = "w:") -> str:
    """Text that stays text, spaces and all."""
    safe = escape(_NOT_IN_XML.sub(" ", text), quote=False)
    return f'<{prefix}{name} xml:space="preserve">{safe}</{prefix}{name}>'


class Stamps:
    """What each new element needs: a number that nothing else has, an author and a date."""

    def __init__(self, ids: Iterator[int], date: str, main: XmlPart) -> None:
        self.ids = ids
        self._date = date
        declared = _NAMESPACE.findall(main.opening_tag(main.root)) or [(b"", b"")]
        self.namespace: str = declared[0][1].decode()
        has_ours = any(prefix == b"w" for prefix, _ in declared)
        self._declaration = "" if has_ours else f' xmlns:w="{self.namespace}"'

    def signature(self, number: int) -> str:
        """The attributes of a comment or a tracked change."""
        return f'w:id="{number}" w:author="{AUTHOR}" w:date="{self._date}"'

    def element(self, name: str, attributes: str, content: str = "") -> bytes:
        """An element that is right whichever prefix the file uses."""
        return f"<w:{name}{self._declaration} {attributes}>{content}</w:{name}>".encode()

    def tracked(self, name: str, content: bytes) -> bytes:
        """An `ins` or a `del`."""
        return self.element(name, self.signature(next(self.ids)), content.decode())

    def renumbered(self, markup: bytes) -> bytes:
        """A copy must not share the numbers in it."""
        return _ID.sub(lambda found: b"%s%d" % (found[1], next(self.ids)), markup)


@dataclass
class _Cuts:
    """What happens inside one child of a run. Offsets count in its text."""

    length: int = 0
    deleted: list[range] = field(default_factory=list)
    between: dict[int, list[tuple[int, bytes]]] = field(default_factory=lambda: defaultdict(list))
    """At one place, new words come first, then the ends of comments, and then their starts."""


class Splicer:
    """Gathers the changes to one part."""

    def __init__(self, part: XmlPart, stamps: Stamps) -> None:
        self._part = part
        self._stamps = stamps
        self._runs: dict[Element, dict[Element, _Cuts]] = defaultdict(dict)
        self._splices: list[tuple[int, int, bytes]] = []

    def delete(self, stretch: Stretch, span: range) -> None:
        """Track the deletion of some of its text."""
        self._cuts(stretch).deleted.append(span)

    def insert(self, stretch: Stretch, at: int, text: str, like: Element) -> None:
        """Track new text, in the formatting of the run `like`."""
        part, stamps = self._part, self._stamps
        content = self._properties(like, with_history=False) + text_element(text).encode()
        markup = stamps.tracked("ins", b"<w:r>" + content + b"</w:r>")
        # One insertion cannot be inside another, so the other author's is cut in two.
        if (parent := stretch.parent).name == "w:ins":
            markup = part.closing_tag(parent) + markup + stamps.renumbered(part.opening_tag(parent))
        self._cuts(stretch).between[at].append((0, markup))

    def mark(self, stretch: Stretch, at: int, markup: bytes, *, is_start: bool = False) -> None:
        """Put in one end of a comment."""
        if anchor := stretch.anchor:
            place = anchor.start if is_start else self._part.end(anchor)
            self._splices.append((place, place, markup))
        else:
            self._cuts(stretch).between[at].append((1 + is_start, markup))

    def result(self) -> bytes:
        """The part's new XML."""
        # A run can hold a text box with runs of its own, which start later.
        for run in sorted(self._runs, key=lambda run: -run.start):
            rebuilt = self._rebuilt(run)
            self._splices.append((run.start, self._part.end(run), rebuilt))
        return self._spliced(0, len(self._part.data))

    def _cuts(self, stretch: Stretch) -> _Cuts:
        return self._runs[stretch.run].setdefault(stretch.element, _Cuts(len(stretch.text)))

    def _spliced(self, start: int, end: int) -> bytes:
        """Some of the part, with the splices inside it. Those are then used up."""
        inside = sorted((s for s in self._splices if start < s[0] < end), key=lambda s: s[:2])
        self._splices = [splice for splice in self._splices if not start < splice[0] < end]
        pieces: list[bytes] = []
        for first, last, markup in inside:
            pieces += self._part.data[start:first], markup
            start = last
        return b"".join(pieces) + self._part.data[start:end]

    def _properties(self, run: Element, *, with_history: bool) -> bytes:
        part = self._part
        if not (own := run.child("w:rPr")):
            return b""
        if not with_history and (history := own.child("w:rPrChange")):
            return (
                part.data[own.start : history.start] + part.data[part.end(history) : part.end(own)]
            )
        return part.data[own.start : part.end(own)]

    def _rebuilt(self, run: Element) -> bytes:
        part, output = self._part, []
        pieces = [
            p for child in run.children if child.name != "w:rPr" for p in self._pieces(run, child)
        ]
        properties = self._properties(run, with_history=True)
        for kind, alike in groupby(pieces, lambda piece: piece[0]):
            markup = b"".join(content for _, content in alike)
            if kind != "between":
                markup = part.opening_tag(run) + properties + markup + part.closing_tag(run)
                properties = self._stamps.renumbered(properties)
            output.append(self._stamps.tracked("del", markup) if kind == "deleted" else markup)
        return b"".join(output)

    def _pieces(self, run: Element, child: Element) -> Iterator[_Piece]:
        part = self._part
        whole = part.data[child.start : part.end(child)]
        if not (cuts := self._runs[run].get(child)):
            yield "kept", self._spliced(child.start, part.end(child)) if child.children else whole
            return
        ends = (at for span in cuts.deleted for at in (span.start, span.stop))
        places = sorted({0, cuts.length, *cuts.between, *ends})
        prefix = part.closing_tag(child)[2:-2].decode()
        for start, end in pairwise([*places, cuts.length]):
            for _, markup in sorted(cuts.between.get(start, ()), key=lambda each: each[0]):
                yield "between", markup
            if start < end:
                is_deleted = any(start in span for span in cuts.deleted)
                name = "delText" if is_deleted else "t"
                content = text_element(child.text[start:end], name, prefix).encode()
                yield "deleted" if is_deleted else "kept", content if child.name == "w:t" else whole
