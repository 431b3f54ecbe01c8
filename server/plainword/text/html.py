"""Prose in HTML: the text inside elements, and `alt` attributes."""

from plainword.lists import class_of_words
import re
from html import unescape

from plainword.text.addresses import hide_link_targets
from plainword.text.blocks import GAP, Comment, ProseBuilder, Role

TAG = re.compile(
    r"""<(?P<closing>/?)(?P<name>[A-Za-z][\w:.-]*+)
    (?P<attributes>(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|=|[^<>=]++){0,200}+)>""",
    re.VERBOSE,
)
INLINE_ELEMENTS = class_of_words("html-inline")
_BLOCK_ELEMENTS = class_of_words("html-block")
_ROLES: dict[str, Role] = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6", "title"), "heading"),
    "li": "item",
}

# Whatever is left open runs to the end, as in a browser; that also keeps the search linear.
_MARKUP = re.compile(
    rf"""<!--(?:-?>|(?P<comment>.*?)(?:-->|\Z))
    | (?P<hidden> <(?P<raw>(?i:script|style|pre))\b.*?(?:</(?P=raw)>|\Z)
        | <!\[CDATA\[.*?(?:\]\]>|\Z) | <\?.*?(?:\?>|\Z) | <![A-Za-z][^>]*+>? | `[^`\n]++` )
    | {TAG.pattern}""",
    re.VERBOSE | re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""([^\s=/]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S++)))?""")
_UNQUOTED_VALUE = 4
_ENTITY = re.compile(r"&(?:\w{2,32}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")


def read_html(html: str, offset: int, prose: ProseBuilder) -> None:
    """Add the prose of a fragment that stands at `offset` in the source."""
    done = 0
    for markup in _MARKUP.finditer(html):
        _add_text(html[done : markup.start()], offset + done, prose)
        start, end = offset + markup.start(), offset + markup.end()
        if markup["name"]:
            _add_tag(markup, offset, prose)
        elif markup["hidden"]:
            prose.add(GAP, start, end)
        elif markup["comment"]:
            prose.comments.append(Comment(markup["comment"], start, end))
        done = markup.end()
    _add_text(html[done:], offset + done, prose)


def _alt_attribute(tag: re.Match[str]) -> re.Match[str] | None:
    """The `alt` attribute of a `TAG`, if it has a value. The value is the last group."""
    for attribute in _ATTRIBUTE.finditer(tag.string, *tag.span("attributes")):
        if attribute[1].lower() == "alt" and attribute.lastindex != 1:
            return attribute
    return None


def _add_tag(tag: re.Match[str], offset: int, prose: ProseBuilder) -> None:
    name = tag["name"].lower()
    start, end = offset + tag.start(), offset + tag.end()
    if name in INLINE_ELEMENTS:
        if tag["closing"]:
            prose.close_element(end)
        else:
            prose.depth += 1
        if name == "abbr" and "title" in tag["attributes"].lower():
            prose.titled_abbreviations.add(end)
    elif name in _BLOCK_ELEMENTS:
        prose.end_block()
        prose.role = "text" if tag["closing"] else _ROLES.get(name, "text")
    elif name != "wbr":
        prose.add("\n" if name == "br" else GAP, start, end)
    if (alt := _alt_attribute(tag)) and (value := alt.lastindex):
        outside = prose.locked, prose.quoted
        prose.locked, prose.quoted = value == _UNQUOTED_VALUE, True
        _add_text(alt[value], offset + alt.start(value), prose)
        prose.locked, prose.quoted = outside
        prose.add(GAP, end - 1, end)


def _add_text(text: str, offset: int, prose: ProseBuilder) -> None:
    text = hide_link_targets(text)
    done = 0
    for entity in _ENTITY.finditer(text):
        prose.add(text[done : entity.start()], offset + done, offset + entity.start())
        prose.add(unescape(entity[0]), offset + entity.start(), offset + entity.end())
        done = entity.end()
    prose.add(text[done:], offset + done, offset + len(text))
