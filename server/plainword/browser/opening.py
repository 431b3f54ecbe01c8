"""A file that the writer opens, as a document for the page's editor."""

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from plainword.browser.inline import InlineWriter, stand_in_node
from plainword.browser.nesting import Placed, nested
from plainword.browser.rich_text import RichNode
from plainword.errors import PlainwordError, PlainwordWarning
from plainword.formats.parsing import FormatName, parse
from plainword.project.reading import format_of
from plainword.project.sources import naming, source_of
from plainword.review.sight import Sight
from plainword.settings import Settings
from plainword.text.appearance import StandIn

_LEFT_OUT = {
    "furniture": "what is outside its article, such as menus and footers, was left out",
    "margins": "its page numbers and repeated headers were left out",
    "fields": "only the title and description of its front matter were read",
    "page": "",
}
_MARKDOWN = (
    "Markdown needs the installed program. It was opened as plain text, so its signs are shown "
    "and the marks may differ"
)


def opened(data: bytes, name: str, settings: Settings, most_characters: int) -> dict[str, Any]:
    """Its `doc`, whose `unread` says what of the file is not in it. Errors name the file."""
    path = Path(name)
    is_markdown = format_of(path) in ("markdown", "mdx")
    format_name: FormatName = "plaintext" if is_markdown else format_of(path)
    with warnings.catch_warnings(record=True, action="always", category=PlainwordWarning) as caught:
        source = source_of(data, path)
        with naming(path):
            document = parse(source, format_name, settings.html_article, settings.fields)
    if sum(len(block.text.strip()) for block in document.blocks) > most_characters:
        raise PlainwordError(
            f"{name}: its text is past this page's limit of {most_characters:,} characters; "
            "open a part of it, or use the installed program"
        )
    causes = [str(each.message) for each in caught or () if each.category is PlainwordWarning]
    sight = Sight(document)
    content = nested(list(_placed(sight)), document.appearance)
    if not content:
        cause = causes[0].removeprefix(f"{name}: ") if causes else "it has no text to check"
        raise PlainwordError(f"{name}: {cause}")
    kinds = {seen.kind for insets in sight.insets.values() for _, seen in insets}
    causes += (cause for kind, cause in _LEFT_OUT.items() if cause and kind in kinds)
    causes += [_MARKDOWN] * is_markdown
    if document.appearance.has_tracked_changes:
        causes.append("its tracked changes were read as if they were all accepted")
    if document.directives.switches:
        causes.append("a comment in it switches off the checks of the text that is hatched")
    if document.directives.references:
        causes.append("the source that it names was not opened; add that under Source")
    unread = [cause.removeprefix(f"{name}: ") for cause in causes]
    attrs = {"unread": unread, "allowed": document.directives.allowed}
    return {"type": "doc", "attrs": attrs, "content": content}


def _placed(sight: Sight) -> Iterator[Placed]:
    document, writer = sight.document, InlineWriter(sight)
    for number, block in enumerate(document.blocks):
        yield from _insets(sight, number)
        content = writer.nodes(number)
        if not content and not block.item:
            continue
        marker = document.appearance.markers.get(block.pieces[0].source_start, "")
        if marker and not block.item:
            content.insert(0, stand_in_node(StandIn("sign", f"{marker} ")))
        attrs = {"isTitle": block is document.title}
        node: RichNode = {"type": "paragraph", "attrs": attrs, "content": content}
        if block.heading_level:
            node |= {"type": "heading", "attrs": {"level": block.heading_level}}
        yield Placed(node, block.cell, block.list_depth, block.item, marker)
    yield from _insets(sight, len(document.blocks))


def _insets(sight: Sight, before: int) -> Iterator[Placed]:
    for inset, seen in sight.insets.get(before, ()):
        if seen.kind not in _LEFT_OUT:
            yield Placed(_inset_node(seen), inset.cell, inset.list_depth, inset.item)


def _inset_node(seen: StandIn) -> RichNode:
    if seen.kind == "rule":
        return {"type": "rule"}
    if seen.kind == "part":
        return {"type": "part", "attrs": {"text": seen.text}}
    if seen.kind == "struck":
        struck = {"type": "text", "text": seen.text, "marks": [{"type": "strike"}]}
        return {"type": "paragraph", "content": [struck]}
    return {"type": "paragraph", "content": [stand_in_node(seen)]}
