"""Which parts of a page are its article, and not its menus, banners and footers."""

import re
import warnings
from collections.abc import Iterator
from itertools import pairwise

from plainword.errors import PlainwordWarning
from plainword.formats.html.tree import Node
from plainword.lists import class_of_words
from plainword.settings import SELECTOR_PART

_NOT_PROSE = class_of_words("html-not-prose")
_FURNITURE = class_of_words("html-furniture")
_MENU_ROLES = frozenset(("navigation", "banner", "contentinfo", "search", "menu", "menubar"))
_SECTIONS = ("article", "aside", "main", "section")
_HEADING = re.compile("h[1-6]")
# Their classes say how they look: pandoc gives a table's first row the class "header".
_ALWAYS_CONTENT = re.compile("p|h[1-6]|caption|thead|tbody|tfoot|tr|th")
# A class such as "has-sidebar" can be on the wrapper of the whole page.
_MOST_OF_THE_PAGE = 0.3
# A banner may be what tells the reader to call an ambulance.
_WARNING = re.compile("alert|warning|urgent|emergency|important|callout|notice", re.IGNORECASE)


def is_not_prose(node: Node) -> bool:
    """Whether it holds code, a drawing or the like."""
    return node.name in _NOT_PROSE


def articles_in(nodes: list[Node], selector: str | None) -> list[Node]:
    """The outermost elements that the selector names; else `main`, `article` or the page."""
    if selector:
        if chosen := _outermost([node for node in nodes if _is_selected(node, selector)]):
            return chosen
        message = f'no element is "{selector}", so the article was guessed'
        warnings.warn(message, PlainwordWarning, stacklevel=2)
    mains = [n for n in nodes if "main" in (n.name, n.values.get("role")) and n.prose]
    # With no `main`, a page's one `article` is the next best sign, if most of the prose is in it.
    whole = nodes[0].prose
    bodies = [n for n in nodes if n.name == "article" and n.prose > (1 - _MOST_OF_THE_PAGE) * whole]
    return _outermost(mains) or bodies[:1] or nodes[:1]


def left_out(nodes: list[Node], articles: list[Node]) -> list[Node]:
    """The outermost elements inside the articles that are not to be read."""
    inside = set(articles)
    found = []
    for node, following in pairwise([*nodes[1:], nodes[0]]):
        # Site generators make a section's id from its heading: "social-support".
        if _HEADING.fullmatch(node.name) or (
            following.parent is node and _HEADING.fullmatch(following.name)
        ):
            node.values.pop("id", None)
        if node.parent in inside:
            if (node.is_closed and (is_not_prose(node) or node.name == "head")) or _is_furniture(
                node, nodes[0].prose
            ):
                found.append(node)
            else:
                inside.add(node)
    return found


def _is_furniture(node: Node, prose: int) -> bool:
    if node.name in ("html", "body"):
        return False
    is_small = node.prose < _MOST_OF_THE_PAGE * prose or not node.prose
    is_a_margin = node.name in ("header", "footer") and not _is_in_a_section(node)
    if is_a_margin or node.name == "nav" or node.values.get("role") in _MENU_ROLES:
        # One that is never closed would take the rest of the page with it.
        return is_small or node.is_closed
    names = f"{node.values.get('class', '')} {node.values.get('id', '')}"
    words = re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", names).lower())
    is_named = not _FURNITURE.isdisjoint(words) or (
        "header" in names.lower().split() and node.name != "td" and not _is_in_a_section(node)
    )
    is_content = _ALWAYS_CONTENT.fullmatch(node.name) or _WARNING.search(names)
    return is_named and is_small and not is_content


def _is_in_a_section(node: Node) -> bool:
    return any(n.name in _SECTIONS or n.values.get("role") in _SECTIONS for n in _ancestors(node))


def _ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)


def _outermost(nodes: list[Node]) -> list[Node]:
    kept: list[Node] = []
    for node in nodes:
        if not kept or node.start >= kept[-1].end:
            kept.append(node)
    return kept


def _is_selected(node: Node, selector: str) -> bool:
    def holds(sign: str, name: str, value: str) -> bool:
        if sign == "[":
            return name in node.values and value in ("", node.values[name])
        if sign == ".":
            return name in node.values.get("class", "").split()
        return name == node.values.get("id") if sign else name.lower() == node.name

    return any(all(holds(*p) for p in SELECTOR_PART.findall(each)) for each in selector.split(","))
