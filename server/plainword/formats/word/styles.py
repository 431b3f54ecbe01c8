"""What a document's styles and numbering say of its paragraphs and runs."""

import re
from functools import cache
from typing import NamedTuple

from plainword.formats.numerals import numeral
from plainword.formats.word.markup import Element, XmlPart
from plainword.text.blocks import Item

_HEADING = re.compile(r"heading (\d)|title")
_OFF = ("0", "false", "off")
_LONGEST_CHAIN = 20
_LOWEST_HEADING = 6
_EARLY = 8
_LEVELS = 9
_COUNTS_LIKE = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_LONGEST_MARKER = 100


class Look(NamedTuple):
    """What a run's formatting does to its meaning."""

    is_hidden: bool
    is_struck: bool
    is_raised: bool
    is_bold: bool
    is_symbol: bool
    """Whether it is in the Symbol font, where "m" is µ."""
    language: str
    is_italic: bool = False
    is_lowered: bool = False


def number_of(value: str | None, default: int) -> int:
    """An attribute as a whole number."""
    return int(value) if value and re.fullmatch("[0-9]{1,9}", value) else default


class Styles:
    """A property is the element's own, or else its style's, or else that of the style's base."""

    def __init__(self, part: XmlPart | None) -> None:
        styles = (s for s in part.root.children if s.name == "w:style") if part else ()
        self._styles = {style.attributes.get("w:styleId"): style for style in styles}
        self._chain = cache(self._chain_of)

    def of_paragraph(self, paragraph: Element, *path: str) -> str | None:
        """The value of a property, such as `w:numPr`, `w:numId`."""
        holders = (paragraph, *self._chain(paragraph.value("w:pPr", "w:pStyle")))
        return next((v for e in holders if (v := e.value("w:pPr", *path)) is not None), None)

    def heading_level(self, paragraph: Element) -> int | None:
        """From 1 to 6; 0 for a line of a table of contents, which is no running text either."""
        for style in self._chain(paragraph.value("w:pPr", "w:pStyle")):
            name = (style.value("w:name") or "").lower()
            if heading := _HEADING.fullmatch(name):
                return min(int(heading[1] or 1), _LOWEST_HEADING) or 1
            if name.startswith("toc "):
                return 0
        level = number_of(self.of_paragraph(paragraph, "w:outlineLvl"), _LEVELS)
        return min(level + 1, _LOWEST_HEADING) if level < _LEVELS else None

    def look(self, run: Element, paragraph: Element) -> Look:
        """That of a run in a paragraph."""
        styles = self._chain(run.value("w:rPr", "w:rStyle"))
        styles += self._chain(_style_of(paragraph))
        found: dict[str, dict[str, str]] = {}
        for holder in (run, *styles):
            for each in own.children if (own := holder.child("w:rPr")) else ():
                found.setdefault(each.name, each.attributes)

        def is_on(name: str) -> bool:
            return name in found and found[name].get("w:val") not in _OFF

        return Look(
            is_on("w:vanish"),
            is_on("w:strike") or is_on("w:dstrike"),
            found.get("w:vertAlign", {}).get("w:val") == "superscript",
            is_on("w:b"),
            found.get("w:rFonts", {}).get("w:ascii") == "Symbol",
            found.get("w:lang", {}).get("w:val", ""),
            is_on("w:i"),
            found.get("w:vertAlign", {}).get("w:val") == "subscript",
        )

    def _chain_of(self, style_id: str | None) -> tuple[Element, ...]:
        chain: list[Element] = []
        while style_id and (style := self._styles.get(style_id)) and len(chain) < _LONGEST_CHAIN:
            chain.append(style)
            style_id = style.value("w:basedOn")
        return tuple(chain)


class Numbering:
    """Counts the items of each list as they are read."""

    def __init__(self, part: XmlPart | None) -> None:
        children = part.root.children if part else []
        self._lists = {e.attributes.get("w:numId"): e for e in children if e.name == "w:num"}
        self._designs = {e.attributes.get("w:abstractNumId"): e for e in children}
        self._counts: dict[str | None, dict[int, int]] = {}
        self._restarted: set[tuple[str, int]] = set()

    def next_item(self, list_id: str | None, level: int) -> Item | None:
        """Lists of one design share their count, unless one says where it starts."""
        if not list_id or not (own := self._lists.get(list_id)):
            return None
        design_id = own.value("w:abstractNumId")
        override, design = _at_level(own, level), self._design(own, level)
        counts = self._counts.setdefault(design_id, {})
        restart = override.value("w:startOverride") if override else None
        if restart and (list_id, level) not in self._restarted:
            self._restarted.add((list_id, level))
            counts[level] = number_of(restart, 1) - 1
        counts[level] = (
            counts.get(level, number_of(design.value("w:start") if design else None, 1) - 1) + 1
        )
        for deeper in range(level + 1, _LEVELS):
            counts.pop(deeper, None)
        is_numbered = design and design.value("w:numFmt") not in ("bullet", "none")
        return Item("number" if is_numbered else "bullet", counts[level])

    def marker(self, list_id: str | None, level: int) -> str:
        """How the item just counted is printed, as in "b)" or "2.1"."""
        own = self._lists[list_id]
        counts, design = self._counts[own.value("w:abstractNumId")], self._design(own, level)

        def printed(field: re.Match[str]) -> str:
            depth = int(field[1]) - 1
            outer = self._design(own, depth)
            start, style = (
                outer.value(name) if outer else None for name in ("w:start", "w:numFmt")
            )
            number = counts.get(depth, number_of(start, 1))
            return numeral(number, _COUNTS_LIKE.get(style or "", "1"))

        pattern = (design.value("w:lvlText") if design else "") or f"%{level + 1}."
        return re.sub("%([1-9])", printed, pattern[:_LONGEST_MARKER])

    def _design(self, own: Element, level: int) -> Element | None:
        override = _at_level(own, level)
        shared = self._designs.get(own.value("w:abstractNumId"))
        return (override and override.child("w:lvl")) or _at_level(shared, level)


def _at_level(holder: Element | None, level: int) -> Element | None:
    levels = holder.children if holder else ()
    return next((each for each in levels if each.attributes.get("w:ilvl") == str(level)), None)


def _style_of(paragraph: Element) -> str | None:
    """Its properties come at its start, so there is no need to look through all its runs."""
    early = (child for child in paragraph.children[:_EARLY] if child.name == "w:pPr")
    return next((properties.value("w:pStyle") for properties in early), None)
