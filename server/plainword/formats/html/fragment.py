"""Prose in HTML: the text inside elements, and `alt` attributes."""

import re
from html import unescape
from typing import Literal

from plainword.formats.builder import BlockBuilder, OpenElement
from plainword.lists import class_of_words
from plainword.text.addresses import hide_link_targets
from plainword.text.appearance import Style
from plainword.text.blocks import BREAK, GAP, Comment

TAG = re.compile(
    r"""<(?P<closing>/?)(?P<name>[A-Za-z][\w:.-]*+)
    (?P<attributes>(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|=|[^<>=]++){0,200}+)>""",
    re.VERBOSE,
)
INLINE_ELEMENTS = class_of_words("html-inline")
_BLOCK_ELEMENTS = class_of_words("html-block")
ELEMENTS = INLINE_ELEMENTS | _BLOCK_ELEMENTS
TABLE_ELEMENTS = frozenset("table thead tbody tfoot tr th td".split())
_HEADING_LEVELS = {"title": 1, **{f"h{level}": level for level in range(1, 7)}}
_STYLES: dict[str, Style] = {
    "b": "bold", "strong": "bold", "i": "italic", "em": "italic", "sub": "lowered",
    "blockquote": "quote",
}  # fmt: skip
_COUNTS_LIKE = {
    "lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A",
    "lower-roman": "i", "upper-roman": "I",
}  # fmt: skip
_STYLE_OF_CSS: dict[str, Style] = {"vertical-align:sub": "lowered", "display:none": "hidden"}
_STRIKING = ("del", "s", "strike")
_LONGEST_NUMBER = 9
_DEEPEST_UNCLOSED = 8

# Whatever is left open runs to the end, as in a browser; that also keeps the search linear.
_HIDDEN = r"""<(?P<raw>(?i:script|style|pre|textarea))(?=[\s/>]).*?(?:</(?i:(?P=raw))\s*+>|\Z)
    | <!\[CDATA\[.*?(?:\]\]>|\Z) | <\?.*?(?:\?>|\Z) | <![A-Za-z][^>]*+>?"""
MARKUP, _MARKUP_OR_CODE = (
    re.compile(
        rf"<!--(?:-?>|(?P<comment>.*?)(?:-->|\Z)) | (?P<hidden> {hidden} ) | {TAG.pattern}",
        re.VERBOSE | re.DOTALL,
    )
    for hidden in (_HIDDEN + r"| \{\{[^{}]*+\}\} | \{%[^{}]*+\}", _HIDDEN + r"| `[^`\n]++`")
)
_ATTRIBUTE = re.compile(r"""([^\s=/]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S++)))?""")
_UNQUOTED_VALUE = 4
_ENTITY = re.compile(r"&(?:\w{2,32};|#\d{1,7};?|#[xX][\da-fA-F]{1,6};?|nbsp|amp|micro|deg|[lg]t)")


def read_html(html: str, offset: int, builder: BlockBuilder, *, in_markdown: bool = True) -> None:
    """Add the prose of a fragment that stands at `offset` in the source."""
    # In a page, unlike in a Markdown paragraph, the end of a line never starts a new entry.
    html = html if in_markdown else html.replace("\n", " ")
    done = 0
    for markup in (_MARKUP_OR_CODE if in_markdown else MARKUP).finditer(html):
        _add_text(html[done : markup.start()], offset + done, builder)
        start, end = offset + markup.start(), offset + markup.end()
        if markup["name"]:
            _add_tag(markup, offset, builder)
        elif markup["hidden"]:
            builder.add(GAP, start, end)
        elif markup["comment"]:
            builder.comments.append(Comment(markup["comment"], start, end))
        done = markup.end()
    _add_text(html[done:], offset + done, builder)


def values_in(tag: re.Match[str]) -> dict[str, str]:
    """The attributes of a tag that have a value."""
    return {key: each[each.lastindex or 0] for key, each in _attributes_in(tag).items()}


def _attributes_in(tag: re.Match[str]) -> dict[str, re.Match[str]]:
    """An attribute's value is its last group."""
    found = _ATTRIBUTE.finditer(tag.string, *tag.span("attributes"))
    return {each[1].lower(): each for each in found if each.lastindex != 1}


def _flags_in(tag: re.Match[str]) -> dict[str, str]:
    """Those that need no value, and that change what readers see."""
    written = tag["attributes"].lower()
    names = _ATTRIBUTE.finditer(written) if "hidden" in written or "reversed" in written else ()
    return {each[1]: "" for each in names if each[1] in ("hidden", "reversed")}


def _add_tag(tag: re.Match[str], offset: int, builder: BlockBuilder) -> None:
    name, is_closing = tag["name"].lower(), bool(tag["closing"])
    start, end = offset + tag.start(), offset + tag.end()
    values = values_in(tag) | _flags_in(tag)
    if name in INLINE_ELEMENTS:
        if is_closing:
            builder.close_element(end)
        else:
            builder.depth += 1
        if name == "sup":
            builder.raised = not is_closing
        if name == "abbr" and "title" in values:
            builder.titled_abbreviations.add(end)
    elif name in _BLOCK_ELEMENTS:
        builder.end_block()
        (_close_structure if is_closing else _open_structure)(name, values, builder)
    elif name != "wbr":
        builder.add(BREAK if name == "br" else GAP, start, end)
    if is_closing:
        _leave(name, start, builder)
    elif not tag[0].endswith("/>"):
        _enter(name, values, end, builder)
    if "alt" in values and (value := (alt := _attributes_in(tag)["alt"]).lastindex):
        outside = builder.locked, builder.quoted
        builder.locked, builder.quoted = value == _UNQUOTED_VALUE, True
        _add_text(alt[value], offset + alt.start(value), builder)
        builder.locked, builder.quoted = outside
        builder.add(GAP, end - 1, end)


def _open_structure(name: str, values: dict[str, str], builder: BlockBuilder) -> None:
    def number(key: str) -> int:
        value = values.get(key, "")
        return int(value) if value.isdecimal() and len(value) <= _LONGEST_NUMBER else 1

    builder.heading_level = _HEADING_LEVELS.get(name)
    if name in ("ol", "ul"):
        kind: Literal["bullet", "number"] = "number" if name == "ol" else "bullet"
        styled = (like for css, like in _COUNTS_LIKE.items() if css in values.get("style", ""))
        builder.open_list(kind, number("start"), next(styled, values.get("type", "")))
        if name == "ol" and "reversed" in values:
            builder.count_down(number("start") if "start" in values else None)
    elif name == "li":
        builder.start_item(number("value") if values.get("value", "").isdecimal() else None)
    elif name == "table":
        builder.open_table()
    elif name == "tr":
        builder.start_row()
    elif name in ("td", "th"):
        builder.start_cell(number("colspan") or 1, number("rowspan"), is_header=name == "th")


def _close_structure(name: str, _values: dict[str, str], builder: BlockBuilder) -> None:
    if name in ("ol", "ul"):
        builder.close_list()
    elif name == "table":
        builder.close_table()


def _enter(name: str, values: dict[str, str], end: int, builder: BlockBuilder) -> None:
    """Take on an element's language, link, look or deletion. One never closed gives none."""
    if name in _STYLES:
        builder.open_style(_STYLES[name], end)
    css = values.get("style", "").lower().replace(" ", "") + ";display:none" * ("hidden" in values)
    strikes = (
        name in _STRIKING or "deletion" in values.get("class", "").split() or "line-through" in css
    )
    raises = "vertical-align:super" in css and name in INLINE_ELEMENTS
    styles = tuple(style for own, style in _STYLE_OF_CSS.items() if own in css) if css else ()
    opened = builder.open_elements
    # An element inside one of the same name is noted too, so that each closing tag finds its own.
    matters = strikes or raises or styles or "lang" in values or "href" in values
    if not (matters or any(e.name == name for e in opened[-_DEEPEST_UNCLOSED:])):
        return
    if name not in builder.last_closing_tags and name in ELEMENTS:
        closers = re.finditer(rf"(?i)</{name}\s*+>", builder.source)
        builder.last_closing_tags[name] = max((tag.start() for tag in closers), default=-1)
    if builder.last_closing_tags.get(name, -1) >= end:
        outside = builder.language, builder.is_struck, builder.link
        opened.append(OpenElement(name, *outside, raises and not builder.raised, styles))
        for style in styles:
            builder.open_style(style, end)
        builder.raised |= raises
        builder.link = unescape(values.get("href", builder.link))
        builder.language = values.get("lang", builder.language)
        builder.is_struck |= strikes


def _leave(name: str, start: int, builder: BlockBuilder) -> None:
    """Elements inside it that were left open end with it."""
    if name in _STYLES:
        builder.close_style(_STYLES[name], start)
    opened = builder.open_elements
    for depth in range(len(opened) - 1, max(len(opened) - _DEEPEST_UNCLOSED, 0) - 1, -1):
        if opened[depth].name == name:
            _, builder.language, builder.is_struck, builder.link, *_ = opened[depth]
            for element in opened[depth:]:
                builder.raised &= not element.raises
                for style in element.styles:
                    builder.close_style(style, start)
            del opened[depth:]
            return


def _add_text(text: str, offset: int, builder: BlockBuilder) -> None:
    text = hide_link_targets(text)
    done = 0
    for entity in _ENTITY.finditer(text):
        builder.add(text[done : entity.start()], offset + done, offset + entity.start())
        builder.add(unescape(entity[0]), offset + entity.start(), offset + entity.end())
        done = entity.end()
    builder.add(text[done:], offset + done, offset + len(text))
