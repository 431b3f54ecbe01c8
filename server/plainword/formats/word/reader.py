"""Read a Word file: its body with its boxes and pictures, then its notes, headers and footers."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from plainword.formats.extracted import MARGIN, NOTES, Extractor
from plainword.formats.word.markup import Element, XmlPart
from plainword.formats.word.package import Package
from plainword.formats.word.paragraphs import UNSEEN, Aside, ParagraphReader, Stretch
from plainword.formats.word.styles import Look, Numbering, Styles, number_of
from plainword.text.appearance import Style, Styled

_NOT_READ = {
    "chart": "a chart",
    "diagramData": "SmartArt",
    "aFChunk": "another file pasted into it",
}
_TRACKED = ("w:ins", "w:del", "w:moveFrom", "w:moveTo")
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
_LONGEST_BOLD_HEADING = 80
_DEEPEST_LIST = 8


class PlacedStretch(NamedTuple):
    """Where the text from `start` on comes from."""

    start: int
    stretch: Stretch
    twin: Stretch | None
    """The same text in a text box's second copy, which older programs show."""


class _Story(NamedTuple):
    """Paragraphs that are read in one go."""

    paragraphs: ParagraphReader
    anchor: Element | None = None
    """What a comment on any of them goes round in the body. Word allows none in notes or boxes."""
    can_change: bool = True
    twins: dict[Element, Stretch] = {}  # noqa: RUF012


class WordReader:
    """`text` is what was read, and `origins` lead back from it, in order."""

    def __init__(self, data: bytes) -> None:
        self.package = package = Package(data)
        self.origins: list[PlacedStretch] = []
        main = package.main
        self._styles = Styles(package.related(main.name, "styles"))
        self._numbering = Numbering(package.related(main.name, "numbering"))
        self._out = Extractor()
        self._notes: dict[tuple[str, str | None], Element] = {}
        self._note_numbers: dict[tuple[str, str | None], int] = {}
        self._read_story(main.root, main, self._story(main))
        self._read_notes()
        self._read_margins()
        names = (element.name for element in main.root.descendants())
        self._out.builder.appearance.has_tracked_changes = any(name in _TRACKED for name in names)
        kinds = {relation.kind for relation in package.relations(main.name)}
        unread = (what for kind, what in _NOT_READ.items() if kind in kinds)
        self.text = self._out.result([f"it has {what}, whose text was not read" for what in unread])

    def _story(self, part: XmlPart) -> _Story:
        return _Story(ParagraphReader(part, self._styles))

    def _read_story(self, container: Element, part: XmlPart, story: _Story) -> None:
        waiting: list[Stretch] = []
        for element in _blocks_in(container):
            if element.name == "w:tbl":
                self._read_table(element, part, story)
                continue
            stretches = story.paragraphs.stretches(element)
            frame = (own := element.child("w:pPr")) and own.child("w:framePr")
            is_drop_cap = frame and frame.attributes.get("w:dropCap") in ("drop", "margin")
            waiting += (s._replace(can_change=False) if is_drop_cap else s for s in stretches)
            marks = (element.value("w:pPr", "w:rPr", name) for name in ("w:del", "w:moveFrom"))
            if not is_drop_cap and all(mark is None for mark in marks):
                self._add_paragraph(waiting, element, story)
                waiting = []
                self._read_asides(part, story)
        if waiting:
            self._add_paragraph(waiting, container, story)

    def _read_table(self, table: Element, part: XmlPart, story: _Story) -> None:
        builder = self._out.builder
        rows = [
            (list(_blocks_in(row, ("w:tc",))), row)
            for row in _blocks_in(table, ("w:tr",))
            if row.value("w:trPr", "w:del") is None
        ]
        # A table of one column is only a box round some paragraphs.
        is_a_grid = any(len(cells) > 1 for cells, _ in rows)
        if is_a_grid:
            builder.open_table()
        for cells, row in rows:
            if is_a_grid:
                builder.start_row()
                if skipped := number_of(row.value("w:trPr", "w:gridBefore"), 0):
                    builder.start_cell(skipped)
            is_header = row.value("w:trPr", "w:tblHeader") in ("", "1", "true", "on")
            for cell in cells:
                if is_a_grid:
                    columns = number_of(cell.value("w:tcPr", "w:gridSpan"), 1) or 1
                    builder.start_cell(columns, is_header=is_header)
                    if cell.value("w:tcPr", "w:vMerge") in ("", "continue"):
                        builder.merge_upwards()
                self._read_story(cell, part, story)
        if is_a_grid:
            builder.close_table()

    def _add_paragraph(self, stretches: list[Stretch], paragraph: Element, story: _Story) -> None:
        out, styles = self._out, self._styles
        level = min(
            number_of(styles.of_paragraph(paragraph, "w:numPr", "w:ilvl"), 0), _DEEPEST_LIST
        )
        list_id = styles.of_paragraph(paragraph, "w:numPr", "w:numId")
        item = self._numbering.next_item(list_id, level)
        shown = "".join(s.text for s in stretches if not s.look.is_struck).strip()
        notes = self._take_notes(story)
        if not shown:
            for _, number in notes:
                out.add_inset("note", number)
            if struck := "".join(stretch.text for stretch in stretches).strip():
                out.add_inset("struck", struck)
            return
        if item and item.kind == "number":
            out.builder.marker = self._numbering.marker(list_id, level)
        out.builder.heading_level = heading = styles.heading_level(paragraph)
        out.builder.place_in_list(level + 1, item if heading is None else None)
        marked = 0
        for (look, reached), alike in groupby(
            stretches, lambda s: (_unstyled(s.look), bisect_left(notes, (s.element.start,)))
        ):
            for _, number in notes[marked:reached]:
                out.builder.add_sign("note", number)
            run, marked = list(alike), max(marked, reached)
            text, start = "".join(stretch.text for stretch in run), out.length
            out.builder.is_struck, out.builder.language = look.is_struck, look.language
            out.builder.raised = look.is_raised and text.strip() not in _ORDINAL_ENDINGS
            out.add(text)
            for stretch in () if look.is_struck else run:
                self._note_origin(start, stretch, story)
                start += len(stretch.text)
        for _, number in notes[marked:]:
            out.builder.add_sign("note", number)
        out.builder.is_struck = False
        is_bold = all(s.look.is_bold for s in stretches if s.text.strip())
        is_short = len(shown) <= _LONGEST_BOLD_HEADING and not shown.endswith((".", ","))
        out.end_paragraph(looks_like_a_heading=is_bold and is_short and not item)

    def _note_origin(self, start: int, stretch: Stretch, story: _Story) -> None:
        styles, end = self._out.builder.appearance.styles, start + len(stretch.text)
        holds: dict[Style, bool] = {
            "bold": stretch.look.is_bold,
            "italic": stretch.look.is_italic,
            "lowered": stretch.look.is_lowered,
            "formula": stretch.run.name == "m:r",
        }
        styles += (Styled(style, start, end) for style in holds if holds[style])
        can_change = stretch.can_change and story.can_change
        placed = stretch._replace(can_change=can_change, anchor=story.anchor or stretch.anchor)
        self.origins.append(PlacedStretch(start, placed, story.twins.get(stretch.element)))

    def _take_notes(self, story: _Story) -> list[tuple[int, str]]:
        """Where in the XML the paragraph's marks for notes stand, and their numbers."""
        notes = []
        for element, anchor in story.paragraphs.asides:
            if element.name.endswith("Reference"):
                key = element.name.removesuffix("Reference"), element.attributes.get("w:id")
                self._notes.setdefault(key, story.anchor or anchor)
                number = self._note_numbers.setdefault(key, len(self._note_numbers) + 1)
                notes.append((element.start, str(number)))
        return notes

    def _read_asides(self, part: XmlPart, story: _Story) -> None:
        asides, story.paragraphs.asides = story.paragraphs.asides, []
        for element, anchor in asides:
            if not element.name.endswith("Reference"):
                self._read_picture(Aside(element, story.anchor or anchor), part, story)

    def _read_picture(self, picture: Aside, part: XmlPart, story: _Story) -> None:
        """A text box is stored twice, and both copies must take any change."""
        element, anchor = picture
        shown = element.child("mc:Choice") or element
        spare = element.child("mc:Fallback") if shown is not element else None
        boxes = list(_blocks_in(shown, ("w:txbxContent",)))
        texts = [self._all_stretches(each, part) for each in (shown, spare) if each]
        is_same = len({tuple(s.text for s in stretches) for stretches in texts}) == 1
        twins = (
            {one.element: other for one, other in zip(*texts, strict=True)}
            if is_same and spare
            else {}
        )
        inner = _Story(self._story(part).paragraphs, anchor, story.can_change and is_same, twins)
        if not boxes:
            self._out.add_inset("picture")
        for box in boxes:
            self._read_story(box, part, inner)
        for label in _labels_in(shown):
            out = self._out
            stretch = Stretch(
                label, self._styles.look(anchor, anchor), part, anchor, anchor, shown, False, anchor
            )
            self.origins.append(PlacedStretch(out.length, stretch, None))
            out.builder.place_in_list(0, None)
            out.builder.quoted = True
            out.add(label)
            out.end_paragraph()

    def _all_stretches(self, element: Element, part: XmlPart) -> list[Stretch]:
        reader = self._story(part).paragraphs
        paragraphs = (each for each in element.descendants() if each.name == "w:p")
        return [stretch for paragraph in paragraphs for stretch in reader.stretches(paragraph)]

    def _read_notes(self) -> None:
        for kind in ("footnote", "endnote"):
            part = self.package.related(self.package.main.name, f"{kind}s")
            for note in part.root.children if part else ():
                key = note.name, note.attributes.get("w:id")
                if part and (anchor := self._notes.get(key)):
                    self._out.start_part(NOTES)
                    self._out.add_inset("part", f"Note {self._note_numbers[key]}")
                    self._read_story(note, part, self._story(part)._replace(anchor=anchor))

    def _read_margins(self) -> None:
        """Sections share their headers and footers, so each text is read once and never changed."""
        package = self.package
        seen: set[str] = set()
        targets = {r.id: r.target for r in package.relations(package.main.name)}
        first = next((o.stretch.anchor or o.stretch.run for o in self.origins), package.main.root)
        for element in package.main.root.descendants():
            if element.name not in ("w:headerReference", "w:footerReference"):
                continue
            part = package.part(targets.get(element.attributes.get("r:id", ""), ""))
            text = "".join(s.text for s in self._all_stretches(part.root, part)) if part else ""
            if part and (not text or text not in seen) and part.name not in seen:
                seen.update((text, part.name))
                self._out.start_part(MARGIN)
                story = self._story(part)._replace(anchor=first, can_change=False)
                self._read_story(part.root, part, story)


def _unstyled(look: Look) -> Look:
    """Without what only the report shows, which must not cut a word in pieces."""
    return look._replace(is_bold=False, is_italic=False, is_lowered=False)


def _blocks_in(container: Element, names: tuple[str, ...] = ("w:p", "w:tbl")) -> Iterator[Element]:
    """The outermost elements with these names, through any content control or other wrapper."""
    for child in container.children:
        if child.name in names:
            yield child
        elif child.name not in UNSEEN and child.name != "mc:Fallback":
            yield from _blocks_in(child, names)


def _labels_in(picture: Element) -> list[str]:
    """Its alt text."""
    holders = _blocks_in(picture, ("wp:docPr", "shape", "w:txbxContent"))
    labels = (e.attributes.get("descr") or e.attributes.get("alt") or "" for e in holders)
    return [label for label in map(str.strip, labels) if label]
