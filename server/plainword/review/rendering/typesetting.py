"""A stretch of a block as HTML, with its emphasis and its marks."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from plainword.review.rendering.escaping import as_text
from plainword.review.rendering.stand_ins import inline_html
from plainword.review.sight import Fragment, Sight
from plainword.review.spans import BlockSlice
from plainword.review.units import TextUnit
from plainword.text.appearance import StandIn, Styled
from plainword.text.blocks import BREAK

LABELS = {
    "off": "not checked: switched off",
    "foreign": "not checked: not English",
    "hidden": "hidden when the page opens",
    "long-sentence": "long sentence",
    "long-paragraph": "long paragraph",
    "long-list": "long list",
}
"""The kinds of highlight that tint a stretch of text, and end in a label."""

_ELEMENTS = {"bold": "strong", "italic": "em", "lowered": "sub"}
_BOXED = ("risk", "differs", "accepted")
_NOT_RAISED_ALREADY = re.compile(r"[^⁰¹²³⁴-⁹⁺⁻\s]+")


class Highlight(NamedTuple):
    """`id` is for links to it, and `note` is the id of its help."""

    kind: str
    part: BlockSlice
    id: str = ""
    note: str = ""


class _Run(NamedTuple):
    fragment: Fragment
    tints: tuple[Highlight, ...]
    boxes: tuple[Highlight, ...]
    """They go round the other marks, which would else cut a box in pieces."""
    marks: tuple[Highlight, ...]
    styles: tuple[str, ...]


class Typesetter:
    """Sets one document with one set of highlights."""

    def __init__(self, sight: Sight, highlights: Iterable[Highlight] = ()) -> None:
        self.sight = sight
        self.quotations: set[int] = set()
        """The blocks that are set as quotations."""
        on_block: defaultdict[int, list[Highlight]] = defaultdict(list)
        for highlight in highlights:
            on_block[highlight.part.block].append(highlight)
        for style, start, end in _merged(sight.document.appearance.styles):
            for part in sight.slices.within(start, end):
                if style == "quote":
                    self.quotations.add(part.block)
                else:
                    on_block[part.block].append(Highlight(style, part))
        self._layers = {block: _layers(own) for block, own in on_block.items()}

    def unit(self, unit: TextUnit, is_shown: Callable[[Highlight], bool] = bool) -> str:
        """On its own, with its number or bullet, and with the address of each link."""
        if unit.inset:
            return inline_html(unit.inset[1])
        blocks, texts, column = self.sight.document.blocks, [], 0

        def column_of(part: BlockSlice) -> int:
            return cell.column if (cell := blocks[part.block].cell) else 0

        for part in sorted(unit.merged + unit.parts, key=column_of):
            texts += ['<span class="wall">|</span>'] * (column_of(part) - column)
            column = column_of(part)
            if not part.start and (marker := self.marker(part.block)):
                texts.append(marker)
            html = self.html(part, is_shown).strip().removesuffix("<br>")
            texts.append(f'<span class="soft">{html}</span>' if part in unit.merged else html)
        pieces = (f.piece for part in unit.parts for f in self.sight.fragments(part))
        for link in dict.fromkeys(piece.link for piece in pieces if piece and piece.link):
            texts.append(f'<small class="target">Links to {as_text(link)}</small>')
        return " ".join(texts)

    def marker(self, number: int) -> str:
        """The number or bullet before a block, if it has one."""
        document = self.sight.document
        block = document.blocks[number]
        if printed := document.appearance.markers.get(block.pieces[0].source_start):
            return as_text(printed)
        if not block.item:
            return ""
        return f"{block.item.number}." if block.item.kind == "number" else "•"

    def html(self, part: BlockSlice, is_shown: Callable[[Highlight], bool] = bool) -> str:
        """A highlight that goes on into another slice has its id in the first."""
        texts = []
        for tints, tinted in groupby(self._runs(part, is_shown), lambda run: run.tints):
            runs = list(tinted)
            inner = "".join(_boxed(list(boxed)) for _, boxed in groupby(runs, lambda r: r.boxes))
            if tints:
                inner = _wrapped("span", tints, runs[0].fragment, inner)
                ended = (tint.kind for tint in tints if tint.part.end <= runs[-1].fragment.end)
                labels = (f'<span class="tag {k}">{LABELS[k]}</span>' for k in ended)
                inner += "".join(f" {label} " for label in labels)
            texts.append(inner)
        return "".join(texts)

    def _runs(self, part: BlockSlice, is_shown: Callable[[Highlight], bool]) -> Iterator[_Run]:
        cuts, layers = self._layers.get(part.block) or ([0], [[]])
        for whole in self.sight.fragments(part):
            at = bisect_right(cuts, whole.start) - 1
            rest: Fragment | None = whole
            while rest:
                fragment, rest = _cut(rest, cuts[at + 1] if at + 1 < len(cuts) else rest.end)
                active = [] if fragment.start == fragment.end else layers[at]
                styles = tuple(h.kind for h in active if h.kind in _ELEMENTS or h.kind == "formula")
                shown = [h for h in active if h.kind not in styles and is_shown(h)]
                if any(h.kind in ("differs", "foreign") for h in shown):
                    # It goes without saying that these words have no counterpart.
                    shown = [h for h in shown if h.kind != "unmatched"]
                tints = tuple(h for h in shown if h.kind in LABELS)
                boxes = tuple(h for h in shown if h.kind in _BOXED)
                marks = tuple(h for h in shown if h not in tints + boxes)
                yield _Run(fragment, tints, boxes, marks, styles)
                at += 1


def _merged(styles: list[Styled]) -> Iterator[Styled]:
    """Bold inside bold is only bold."""
    last: Styled | None = None
    for each in sorted(styles):
        if last and each.style == last.style and each.start <= last.end:
            last = last._replace(end=max(last.end, each.end))
            continue
        yield from [last] if last else ()
        last = each
    yield from [last] if last else ()


def _layers(highlights: list[Highlight]) -> tuple[list[int], list[list[Highlight]]]:
    """Each offset at which the highlights change, and those that hold from there on."""
    starting = defaultdict(list)
    for highlight in highlights:
        starting[highlight.part.start].append(highlight)
    cuts = sorted({0, *starting, *(highlight.part.end for highlight in highlights)})
    layers: list[list[Highlight]] = [[]]
    for cut in cuts:
        layers.append([each for each in layers[-1] if each.part.end > cut] + starting[cut])
    return cuts, layers[1:]


def _cut(fragment: Fragment, at: int) -> tuple[Fragment, Fragment | None]:
    start, end, text, kind, piece = fragment
    if at >= end or kind or text == BREAK:
        return fragment, None
    return (
        Fragment(start, at, text[: at - start], kind, piece),
        Fragment(at, end, text[at - start :], kind, piece),
    )


def _boxed(runs: list[_Run]) -> str:
    boxes, groups = runs[0].boxes, [list(own) for _, own in groupby(runs, lambda run: run.marks)]
    if len(groups) == 1:
        return _marked(boxes + runs[0].marks, runs[0], "".join(map(_styled, runs)))
    inner = (_marked(own[0].marks, own[0], "".join(map(_styled, own))) for own in groups)
    return _marked(boxes, runs[0], "".join(inner))


def _marked(marks: tuple[Highlight, ...], first: _Run, inner: str) -> str:
    if not marks:
        return inner
    notes = " ".join(dict.fromkeys(mark.note for mark in marks if mark.note))
    help_ = notes and f' tabindex="0" aria-describedby="{notes}"'
    return _wrapped("mark", marks, first.fragment, inner, help_)


def _wrapped(
    element: str, highlights: tuple[Highlight, ...], first: Fragment, inner: str, more: str = ""
) -> str:
    kinds = " ".join(dict.fromkeys(highlight.kind for highlight in highlights))
    ids = [each.id for each in highlights if each.id and each.part.start == first.start]
    for other in ids[1:]:
        inner = f'<span id="{other}">{inner}</span>'
    own = f' id="{ids[0]}"' if ids else ""
    return f'<{element} class="{kinds}"{own}{more}>{inner}</{element}>'


def _styled(run: _Run) -> str:
    _, _, text, kind, piece = run.fragment
    if text == BREAK:
        return "<br>"
    html = inline_html(StandIn(kind, text)) if kind else as_text(text)
    if piece and piece.raised and not kind:
        html = _NOT_RAISED_ALREADY.sub(r"<sup>\g<0></sup>", html)
    for style in run.styles:
        if style == "formula":
            html = f'<code title="Formula, shown without its layout">{html}</code>'
        else:
            html = f"<{_ELEMENTS[style]}>{html}</{_ELEMENTS[style]}>"
    if piece and piece.link and not kind:
        html = f'<span class="link">{html}</span>'
    return f'<span class="label">{html}</span>' if piece and piece.quoted and not kind else html
