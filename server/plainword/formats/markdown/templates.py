"""Jekyll, Hugo and Jinja tags, and attribute lists such as `{: .note}`."""

import re
from functools import cached_property

from plainword.formats.markdown.mask import Mask
from plainword.text.addresses import TEMPLATE_TAG

# An opener, and the pattern of its closer or of a second opener, which shows it was left open.
_DELIMITERS = (
    ("{{<", r"(>\s*+\}\})|\{\{<"),
    ("{{%", r"(%\s*+\}\})|\{\{%"),
    ("{{", r"(\}\}\}?)|\{\{(?!\{)"),
    ("{%", r"(%\})|\{%"),
    ("{#", r"(#\})|\{#"),
)
_ATTRIBUTE_LIST = re.compile(
    r"""\{(?::[^{}\n]*+|(?:\ *+(?:[.\#][\w:.-]++|[\w-]++=(?:"[^"\n]*+"|[\w%.-]++)))++\ *+)\}""",
)
_MYST_ROLE = re.compile(r"\{[a-z][\w:-]*+\}(?=`)")
_TAG_NAME = re.compile(r"\{(?:%-?|\{[<%#-]?)\s*+(?P<closing>/\s*+|end)?(?P<name>[\w-]*+)")
_BRANCHES = frozenset(("else", "elif", "elsif", "when"))
_GO_BLOCKS = frozenset(("if", "with", "range"))
_NOT_PROSE = frozenset(
    """code codeblock comment highlight javascript katex math mermaid schema style
    stylesheet""".split()
)
_KRAMDOWN_COMMENT = "{::comment}"


class Templates:
    """Hides tags, and the bodies of those blocks that hold code or comments."""

    def __init__(self, mask: Mask) -> None:
        self._mask = mask

    @cached_property
    def _block_names(self) -> frozenset[str]:
        # Only a closing tag tells a block, such as `if`, from a lone tag, such as `include`.
        closed = {tag["name"] for tag in _TAG_NAME.finditer(self._mask.source) if tag["closing"]}
        return _BRANCHES.union(closed, _GO_BLOCKS if "" in closed else ())

    def mask_tag(self, start: int) -> int | None:
        """Hide the tag that opens at `start`."""
        mask = self._mask
        if mask.source.startswith(_KRAMDOWN_COMMENT, start):
            closer = mask.search(r"\{:/(?:comment)?\}", start)
            return mask.hide_comment(start, closer.end()) if closer else None
        if attributes := _ATTRIBUTE_LIST.match(mask.source, start) or _MYST_ROLE.match(
            mask.source, start
        ):
            return mask.hide_tag(*attributes.span())
        if (end := self._end_of_tag(start)) is None:
            return None
        if not (tag := _TAG_NAME.match(mask.source, start)):
            return mask.hide_comment(start, end)
        name = tag["name"]
        if name and not tag["closing"] and name in self._block_names:
            if name in _NOT_PROSE:
                closer = mask.search(rf"\{{(?:%-?\s*+end|\{{[<%]\s*+/\s*+){name}\b", end)
                return mask.hide(start, (closer and self._end_of_tag(closer.start())) or end)
            if mask.starts_line(start):
                mask.body_openers.append(end)
        return mask.hide_tag(start, end)

    def mask_inside_element(self, tag: re.Match[str]) -> int | None:
        """Blank the template tags among an HTML tag's attributes, where a gap would be invalid."""
        if "{%" not in tag[0] or "\n\n" in tag[0]:
            return None
        blanked = TEMPLATE_TAG.sub(lambda template: " " * len(template[0]), tag[0])
        # A line left blank would end the tag's paragraph.
        return self._mask.cover(tag.start(), blanked.replace("\n", " "))

    def _end_of_tag(self, start: int) -> int | None:
        mask = self._mask
        for opener, closing in _DELIMITERS:
            if mask.source.startswith(opener, start):
                search = mask.search if mask.starts_line(start) else mask.search_paragraph
                closer = search(closing, start + len(opener))
                return closer.end() if closer and closer[1] else None
        return None
