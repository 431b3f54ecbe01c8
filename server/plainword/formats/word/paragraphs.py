"""What a reader sees of one paragraph, with tracked changes as accepted."""

from collections.abc import Iterator
from typing import NamedTuple

from plainword.formats.builder import SYMBOL_FONT
from plainword.formats.extracted import LINE_BREAK
from plainword.formats.word.formulas import PARTS_OF_A_FORMULA, signs_around
from plainword.formats.word.markup import Element, XmlPart
from plainword.formats.word.styles import Look, Styles
from plainword.text.blocks import GAP

UNSEEN = frozenset(("w:del", "w:moveFrom", "w:pPr", "w:rPr", "w:sdtPr", "w:sdtEndPr", "w:rt"))
_CHARACTERS = {
    "w:tab": "\t", "w:ptab": "\t", "w:br": LINE_BREAK, "w:cr": LINE_BREAK,
    "w:noBreakHyphen": "-", "w:softHyphen": "\u00ad",
}  # fmt: skip
_PICTURES = ("w:drawing", "w:pict", "w:object", "mc:AlternateContent")
# Inside any other element, such as a content control, a tracked change is not safe.
_OPEN_TO_CHANGE = ("w:hyperlink", "w:smartTag", "w:ins", "w:customXml", "w:dir", "w:bdo")
_PAGE_FIELDS = ("PAGE", "NUMPAGES", "SECTIONPAGES", "PAGEREF")
_DEEPEST_FIELD = 20
_LONGEST_NAME = 20
_FIRST_SYMBOL = 0xF000


class Stretch(NamedTuple):
    """Some text, and the element that it comes from."""

    text: str
    look: Look
    part: XmlPart
    parent: Element
    run: Element
    element: Element
    can_change: bool
    anchor: Element | None
    """What a comment must go round, if it cannot stand at the text itself."""


class Aside(NamedTuple):
    """A picture, a text box or a note's mark, with what a comment on it goes round."""

    element: Element
    anchor: Element


class _Field:
    def __init__(self) -> None:
        self.code = ""
        """Its start, which names its kind."""
        self.shows_result = False


class ParagraphReader:
    """One for each story, such as the body or a note, since a field can span paragraphs."""

    def __init__(self, part: XmlPart, styles: Styles) -> None:
        self._part = part
        self._styles = styles
        self._fields: list[_Field] = []
        self.asides: list[Aside] = []

    def stretches(self, paragraph: Element) -> list[Stretch]:
        """Its text. What else it holds is added to `asides`."""
        return list(self._inside(paragraph, paragraph, can_change=True, anchor=None))

    def _inside(
        self, parent: Element, paragraph: Element, *, can_change: bool, anchor: Element | None
    ) -> Iterator[Stretch]:
        for child in parent.children:
            if child.name in ("w:r", "m:r"):
                is_open = can_change and child.name == "w:r"
                yield from self._run(child, parent, paragraph, can_change=is_open, anchor=anchor)
            elif child.name == "w:fldSimple" and _counts_pages(child.attributes.get("w:instr", "")):
                continue
            elif child.name not in UNSEEN and child.name != "mc:Fallback":
                is_open = child.name in _OPEN_TO_CHANGE and parent.name != "w:ins"
                is_whole = child.name in ("w:sdt", "m:oMath", "m:oMathPara", "mc:AlternateContent")
                around = anchor or (child if is_whole else None)
                inner = self._inside(
                    child, paragraph, can_change=can_change and is_open, anchor=around
                )
                yield from _in_a_line(child, inner) if child.name in PARTS_OF_A_FORMULA else inner

    def _run(
        self,
        run: Element,
        parent: Element,
        paragraph: Element,
        *,
        can_change: bool,
        anchor: Element | None,
    ) -> Iterator[Stretch]:
        look = self._styles.look(run, paragraph)
        for child in run.children:
            self._follow_fields(child)
            fields = self._fields
            if look.is_hidden or any(not f.shows_result or _counts_pages(f.code) for f in fields):
                continue
            if child.name in (*_PICTURES, "w:footnoteReference", "w:endnoteReference"):
                self.asides.append(Aside(child, anchor or run))
            elif child.name == "w:ruby":
                yield from self._inside(child, paragraph, can_change=False, anchor=anchor or run)
            elif text := _text_of(child, look):
                # Word writes a field's result afresh, unless it is the text of a link.
                is_kept = all(field.code.split()[:1] == ["HYPERLINK"] for field in fields)
                is_plain = child.name in ("w:t", "w:noBreakHyphen", "w:softHyphen")
                is_open = (
                    can_change and is_kept and is_plain and not (look.is_raised or look.is_symbol)
                )
                yield Stretch(text, look, self._part, parent, run, child, is_open, anchor)

    def _follow_fields(self, element: Element) -> None:
        kind = element.attributes.get("w:fldCharType") if element.name == "w:fldChar" else None
        if kind == "begin" and len(self._fields) < _DEEPEST_FIELD:
            self._fields.append(_Field())
        elif kind == "end":
            del self._fields[-1:]
        elif self._fields and kind == "separate":
            self._fields[-1].shows_result = True
        elif self._fields and element.name == "w:instrText":
            self._fields[-1].code = (self._fields[-1].code + element.text).lstrip()[:_LONGEST_NAME]


def _in_a_line(part: Element, stretches: Iterator[Stretch]) -> list[Stretch]:
    if own := list(stretches):
        before, after = signs_around(part, "".join(stretch.text for stretch in own))
        own[0] = own[0]._replace(text=before + own[0].text)
        own[-1] = own[-1]._replace(text=own[-1].text + after)
    return own


def _counts_pages(code: str) -> bool:
    """A page's number is not the writer's, and would look like a changed quantity."""
    return "".join(code.upper().split()[:1]) in _PAGE_FIELDS


def _text_of(element: Element, look: Look) -> str:
    if element.name in ("w:t", "m:t"):
        if not look.is_symbol:
            return element.text
        return "".join(SYMBOL_FONT.get(_FIRST_SYMBOL + ord(c), c) for c in element.text)
    if element.name != "w:sym":
        return _CHARACTERS.get(element.name, "")
    code, font = (element.attributes.get(name, "") for name in ("w:char", "w:font"))
    try:
        number = int(code[:4], 16)
    except ValueError:
        return GAP
    if font == "Symbol":
        return SYMBOL_FONT.get(_FIRST_SYMBOL | number, GAP)
    return chr(number) if 0 < number < _FIRST_SYMBOL and "dings" not in font else GAP
