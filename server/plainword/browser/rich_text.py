"""Read the page's editor as a Word file is read. `web/src/editor/schema.ts` defines its nodes."""

import re
from bisect import bisect_right
from typing import Any

from plainword.formats.extracted import LINE_BREAK, Extracted, Extractor
from plainword.formats.parsing import FormatName
from plainword.text.appearance import Style
from plainword.text.blocks import GAP
from plainword.text.directives import Directives

RichNode = dict[str, Any]
"""A node of a ProseMirror document, as JSON."""

FORMAT: FormatName = "docx"
STYLE_OF_MARK: dict[str, Style] = {"strong": "bold", "em": "italic", "sub": "lowered"}

# JavaScript counts each of these as two characters.
_WIDE = re.compile("([\U00010000-\U0010ffff])")


class RichText(Extractor):
    """The editor's `text`, and the way back from its offsets to the editor's positions."""

    def __init__(self, document: RichNode) -> None:
        super().__init__()
        self._position = 0
        self._offsets: list[int] = []
        self._runs: list[tuple[int, int]] = []
        """For each of those offsets, its position and the width of each character from there."""
        self._directives = Directives(allowed=list(document["attrs"]["allowed"]))
        self._add_children(document)
        self.text: Extracted = self.result([])
        self.text.unread = list(document["attrs"]["unread"])
        self.text.directives = self._directives

    def place(self, start: int, end: int) -> tuple[int, int]:
        """An empty span stays with the character before it."""
        stop = self._position_of(end - 1, past=True)
        return (self._position_of(start, past=False) if start < end else stop), stop

    def _position_of(self, offset: int, *, past: bool) -> int:
        run = max(bisect_right(self._offsets, offset) - 1, 0)
        position, width = self._runs[run]
        return position + width * (offset - self._offsets[run] + past)

    def _add_children(self, node: RichNode) -> None:
        for child in node.get("content", ()):
            self._position += 1
            if child["type"] == "part":
                self.start_part(child["attrs"]["text"])
            elif child["type"] == "rule":
                self.add_inset("rule")
            else:
                self._add_node(child, child.get("attrs", {}))
                self._position += 1

    def _add_node(self, node: RichNode, attrs: dict[str, Any]) -> None:
        builder, kind = self.builder, node["type"]
        match kind:
            case "paragraph" | "heading":
                self._add_paragraph(node.get("content", []), attrs)
                return
            case "bullet_list":
                builder.open_list("bullet")
            case "ordered_list":
                builder.open_list("number", attrs["order"], attrs["like"].replace("1", ""))
            case "list_item":
                builder.start_item()
                builder.marker = attrs.get("label") or builder.marker
            case "table":
                builder.open_table()
            case "table_row":
                builder.start_row()
            case _:
                is_header = kind == "table_header"
                builder.start_cell(attrs["colspan"], attrs["rowspan"], is_header=is_header)
        self._add_children(node)
        if kind == "table":
            builder.close_table()
        elif kind.endswith("_list"):
            builder.close_list()

    def _add_paragraph(self, inline: list[RichNode], attrs: dict[str, Any]) -> None:
        has_words = any(node.get("text", "").strip() for node in inline)
        self.builder.heading_level = attrs.get("level")
        for node in inline:
            if node["type"] == "text":
                self._add_text(node["text"], node.get("marks", []))
                continue
            if node["type"] == "hard_break":
                self._add_break(is_wrap=node["attrs"]["wrap"])
            else:
                self._add_stand_in(node["attrs"], in_a_line=has_words)
            self._position += 1
        self.end_paragraph()
        if attrs.get("isTitle") and has_words and not self.builder.title:
            self.builder.title = next(reversed(self.builder.blocks), None)

    def _add_text(self, text: str, listed: list[RichNode]) -> None:
        builder, start = self.builder, self.length
        marks = {mark["type"]: mark.get("attrs", {}) for mark in listed}
        builder.is_struck, builder.raised = "strike" in marks, "sup" in marks
        builder.quoted = "label" in marks
        builder.link = marks.get("link", {}).get("href", "")
        builder.language = marks.get("language", {}).get("tag", "")
        if "titled" in marks:
            builder.titled_abbreviations.add(start)
        if ("off" in marks) != self._directives.is_off(start):
            self._directives.switches.append(start)
        for at, part in enumerate([text] if text.isascii() else _WIDE.split(text)):
            if part:
                self._note_run(width := 1 + at % 2)
                self.add(part)
                self._position += width * len(part)
        for mark in marks.keys() & STYLE_OF_MARK:
            builder.open_style(STYLE_OF_MARK[mark], start)
            builder.close_style(STYLE_OF_MARK[mark], self.length)
        builder.is_struck = builder.raised = False

    def _add_break(self, *, is_wrap: bool) -> None:
        """A text file's line end may be only a wrap, which the checks tell from a break."""
        self._note_run(1)
        if not is_wrap:
            self.add(LINE_BREAK)
            return
        self._parts.append(" ")
        self.builder.add("\n", self.length, self.length + 1)
        self.length += 1

    def _add_stand_in(self, attrs: dict[str, Any], *, in_a_line: bool) -> None:
        if attrs["kind"]:
            (self.builder.add_sign if in_a_line else self.add_inset)(attrs["kind"], attrs["text"])
        if attrs["gap"] and in_a_line:
            self.builder.add(GAP, self.length, self.length)

    def _note_run(self, width: int) -> None:
        self._offsets.append(self.length)
        self._runs.append((self._position, width))
