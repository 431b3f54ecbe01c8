"""Admonitions as MkDocs, Docusaurus, Pandoc, MyST and Obsidian write them."""

import re

from plainword.formats.markdown.mask import Mask
from plainword.lists import any_of, class_of_words
from plainword.text.blocks import GAP

FENCED = re.compile(rf"\{{{any_of(class_of_words('prose-directives'))}\}}")
"""The info of a fence that holds an admonition and not code."""

_MARKER = re.compile(
    r"""(?: !!!++ | \?\?\?\+? | :::++ | ///++ | ===[+!]{0,2}(?=\ ") | ```++ | ~~~++ ) [ \t]*+
    (?: \{[^{}\n]*+\} | [\w\ -]++(?=") | [a-z][\w.-]*+ )? [ \t]*+
    (?P<title>[^\n{]*+) (?P<attributes>\{[^{}\n]*+\}[ \t]*+(?=\n|\Z))?
    (?P<options>(?:\n[ \t]*+:[\w-]++:[^\n]*+)*+)""",
    re.VERBOSE,
)
_CALLOUT = re.compile(r"\[![\w-]++\][+-]?")


def mask_marker(mask: Mask, start: int) -> int | None:
    """Hide an opening or closing marker, and make a heading of its title."""
    if not mask.starts_line(start) or not (marker := _MARKER.match(mask.source, start)):
        return None
    title_start, title_end = marker.span("title")
    if marker[0].strip("!?:/`~ \t"):
        mask.body_openers.append(marker.end())
    if title_start == title_end:
        return mask.hide_tag(start, marker.end())
    mask.box_titles.add(start)
    mask.cover(start, "# ".ljust(title_start - start, GAP))
    if title_end == marker.end():
        return title_start
    return mask.cover(title_end, GAP * (marker.end() - title_end))


def mask_callout(mask: Mask, start: int) -> int | None:
    """Hide the kind in `> [!note] Title`."""
    callout = _CALLOUT.match(mask.source, start)
    if callout and mask.starts_line(start) and ">" in mask.line_prefix(start):
        return mask.hide(*callout.span())
    return None
