"""A document as its reader sees it: each block in fragments, and what stands between blocks."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from plainword.review.spans import BlockSlice, SliceFinder
from plainword.text.appearance import Inset, StandIn, Unprose
from plainword.text.blocks import BREAK, GAP, Piece
from plainword.text.document import Document

_NOT_WORDS = re.compile(f"({GAP}+|{BREAK})")
_IN_BRACKETS = ("picture", "embedded", "control", "symbol", "note", "box", "scan", "garbled")
_LONGEST_BOX = 10_000


class Fragment(NamedTuple):
    """Words, or with a `kind` something else, at a span of a block's text."""

    start: int
    end: int
    text: str
    kind: Unprose = ""
    piece: Piece | None = None


class Sight:
    """`insets` holds, by the number of the next block, those that readers see."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.slices = SliceFinder(document)
        self.insets: defaultdict[int, list[tuple[Inset, StandIn]]] = defaultdict(list)
        for inset in document.appearance.insets:
            seen = document.format.stand_in(inset.written, inset.kind)
            if seen.kind:
                self._add_inset(inset, seen)
        self._fragments = [list(self._fragments_of(at)) for at in range(len(document.blocks))]

    def whole(self, block: int) -> BlockSlice:
        """All of a block's text."""
        return BlockSlice(block, 0, len(self.document.blocks[block].text))

    def fragments(self, part: BlockSlice) -> Iterator[Fragment]:
        """Words are cut to fit. Anything else goes with the slice that it starts in."""
        every = self._fragments[part.block]
        is_last = part.end == len(self.document.blocks[part.block].text)
        for at in range(bisect_left(every, part.start, key=lambda f: f.end), len(every)):
            fragment = every[at]
            # A note's mark goes with the words before it.
            follows = fragment.kind == "note" and fragment.start == fragment.end > 0
            if fragment.start >= part.end + follows and not is_last:
                return
            start, end = max(fragment.start, part.start), min(fragment.end, part.end)
            if fragment.kind or fragment.text == BREAK:
                if fragment.start >= part.start + follows:
                    yield fragment
            elif start < end:
                text = fragment.text[start - fragment.start : end - fragment.start]
                yield Fragment(start, end, text, "", fragment.piece)

    def wording(self, part: BlockSlice) -> str:
        """All that it says, on one line: the same however it is wrapped or emphasised."""
        texts, link = [], ""
        for _, _, text, kind, piece in self.fragments(part):
            if piece and link and piece.link != link:
                texts.append(f" <{link}>")
            link = piece.link if piece else link
            texts.append(in_words(StandIn(kind, text)))
        return " ".join(("".join(texts) + f" <{link}>" * bool(link)).split())

    def _add_inset(self, inset: Inset, seen: StandIn) -> None:
        """A site's menus and banners, one after another, make one box."""
        own = self.insets[inset.before]
        is_more = own and own[-1][1].kind == seen.kind == "furniture"
        if is_more and own[-1][0].cell == inset.cell and len(own[-1][1].text) < _LONGEST_BOX:
            inset, earlier = own.pop()
            seen = StandIn(seen.kind, f"{earlier.text}\n{seen.text}")
        own.append((inset, seen))

    def _fragments_of(self, number: int) -> Iterator[Fragment]:
        document = self.document
        block = document.blocks[number]
        text = document.format.as_seen(document, block)
        between = [Fragment(at, at, words, "struck") for at, _, words in block.struck]
        signs = document.appearance.signs.get(number, ())
        between += (Fragment(at, at, seen.text, seen.kind) for at, seen in signs)
        between = sorted(between, key=lambda fragment: fragment.start)[::-1]
        for piece in block.pieces:
            while between and between[-1].start <= piece.offset:
                yield between.pop()
            start = piece.offset
            for part in filter(None, _NOT_WORDS.split(text[start : start + piece.length])):
                end = start + len(part)
                if part[0] != GAP:
                    yield Fragment(start, end, part, "", piece)
                else:
                    written = document.lines.unified[slice(*block.source_span(start, end))]
                    kind, shown = document.format.stand_in(written)
                    if kind:
                        yield Fragment(start, end, shown, kind, piece)
                    elif piece.quoted:
                        # The end of `label="Age 1"` must not run into the "2 mg" after it.
                        yield Fragment(start, end, " " * len(part), "", piece)
                start = end
        yield from reversed(between)


def in_words(seen: StandIn) -> str:
    """As the record holds it, and as a terminal shows it."""
    if seen.kind == "struck":
        return f"~~{seen.text}~~"
    return f"[{seen.kind} {seen.text}".strip() + "]" if seen.kind in _IN_BRACKETS else seen.text
