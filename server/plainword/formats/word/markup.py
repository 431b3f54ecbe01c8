"""A part's XML as a tree that knows its bytes, so that an edit leaves the rest untouched."""

import codecs
import re
from collections.abc import Iterator
from xml.parsers import expat

from plainword.errors import PlainwordError
from plainword.memo import memoized

DEEPEST = 250
DAMAGED = "this Word file is damaged or cut short; open it in Word and save it again"

# Strict and transitional files name the same things differently, so only the last step counts.
_PREFIXES = {
    ("wordprocessingml", "main"): "w",
    ("officeDocument", "math"): "m",
    ("officeDocument", "relationships"): "r",
    ("drawingml", "wordprocessingDrawing"): "wp",
    ("markup-compatibility", ""): "mc",
}
_OPENING_TAG = re.compile(rb"""<(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""")
_DECLARED_ENCODING = re.compile(rb"""\A(<\?xml[^>]*?encoding=["'])[^"']*""")


class Element:
    """Names have our own prefixes, whichever the file uses: `w:p`. Other namespaces have none."""

    __slots__ = ("attributes", "children", "closing", "name", "start", "text")

    def __init__(self, name: str, attributes: dict[str, str], start: int) -> None:
        self.name = name
        self.attributes = attributes
        self.start = self.closing = start
        """Where its opening and its closing tag start."""
        self.children: list[Element] = []
        self.text = ""

    def child(self, name: str) -> "Element | None":
        """The first with that name."""
        return next((child for child in self.children if child.name == name), None)

    def value(self, *path: str) -> str | None:
        """The `w:val` down a path of children; empty if the element is there with none."""
        element: Element | None = self
        for name in path:
            element = element and element.child(name)
        return element.attributes.get("w:val", "") if element else None

    def descendants(self) -> Iterator["Element"]:
        """Itself first."""
        waiting = [self]
        while waiting:
            yield (element := waiting.pop())
            waiting += reversed(element.children)


class XmlPart:
    """`data` is in UTF-8."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            data = _DECLARED_ENCODING.sub(rb"\1UTF-8", data.decode("utf-16", "replace").encode())
        self.data = data
        self.root = _parsed(data)

    def opening_tag(self, element: Element) -> bytes:
        """As it is written."""
        tag = _OPENING_TAG.match(self.data, element.start)
        return tag[0] if tag else b""

    def closing_tag(self, element: Element) -> bytes:
        """As it is written, or would be if the element were not empty."""
        return b"</" + re.split(rb"[\s/>]", self.opening_tag(element)[1:], maxsplit=1)[0] + b">"

    def end(self, element: Element) -> int:
        """Where the element stops."""
        tag = self.opening_tag(element)
        if tag.endswith(b"/>"):
            return element.start + len(tag)
        return self.data.index(b">", element.closing) + 1


def _short_name(name: str) -> str:
    address, _, local = name.rpartition(" ")
    steps = [*address.split("/"), ""]
    prefix = next((ours for own, ours in _PREFIXES.items() if set(own) <= set(steps)), None)
    return f"{prefix}:{local}" if prefix else local


_shortened = memoized(_short_name, 1024)


def _parsed(data: bytes) -> Element:
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text, parser.buffer_size = True, len(data) + 1
    open_ = [Element("", {}, 0)]

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(open_) > DEEPEST:
            raise PlainwordError(
                f"its parts are nested deeper than the limit of {DEEPEST}; "
                "take out the tables or boxes inside others"
            )
        own = {_shortened(key): value for key, value in attributes.items()}
        element = Element(_shortened(name), own, parser.CurrentByteIndex)
        open_[-1].children.append(element)
        open_.append(element)

    def end(_name: str) -> None:
        open_.pop().closing = parser.CurrentByteIndex

    def text(characters: str) -> None:
        if not open_[-1].children:
            open_[-1].text += characters

    def refuse(*_: object) -> None:
        raise PlainwordError("it declares XML entities, which Word never does; save it from Word")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = text, refuse
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise PlainwordError(DAMAGED) from error
    return open_[0].children[0]
