"""One pass that masks the syntax which CommonMark does not know, and steps over code."""

import re
from collections.abc import Callable

from plainword.text.html import TAG
from plainword.text.markdown import admonitions, maths, mdx, templates
from plainword.text.markdown.mask import Mask

# It starts with one set of characters, which `re` finds five times quicker than alternatives.
_MARKER = re.compile(
    r"""[`$<{\\~!?:/=\[\n] (?: (?<=[`$<{\\]) | (?<=~)~~ | (?<=!)!! | (?<=\?)\?\? | (?<=:)::
    | (?<=/)// | (?<==)==\ " | (?<=\[)[!\[] | (?<=\n)(?=import\b|export\b) )""",
    re.VERBOSE,
)
_WIKI_LINK_TARGET = re.compile(r"\[\[[^\[\]|\n]{1,200}+\|(?=[^\[\]\n]{1,200}+\]\])")
_RUN = re.compile(r"`++|~++")
_FENCE_PREFIX = re.compile(r"(?:[ \t>]|(?:[-+*]|\d++[.)])[ \t])*+")
_FENCE_INFO = {"`": re.compile(r"[^`\n]*+(?=\n|\Z)"), "~": re.compile(r"[^\n]*+")}
# Each length of run is searched for apart, so the number of lengths has to be bounded.
_LONGEST_RUN = 12
# Some generators allow JSX in `.md` files too.
_COMPONENT = re.compile(r"<[A-Z][^<>{]{1,500}+(?<==)\{(?![{%])")
_CODE_ELEMENTS = frozenset(("code", "kbd", "samp", "tt", "var"))
_CODE_BLOCK_ELEMENTS = frozenset(("math", "pre", "script", "style", "svg", "CodeBlock"))
_HTML_AFTER_BLANK_LINE = re.compile(r"[ \t]*+\n\s*?\n[ \t]++<[A-Za-z]")


class Scanner:
    """Each step handles the marker at an offset and returns where to go on, or None."""

    def __init__(self, source: str, *, is_mdx: bool) -> None:
        self._mask = Mask(source)
        self._is_mdx = is_mdx
        self._script = mdx.Script(self._mask)
        self._templates = templates.Templates(self._mask)
        self._admonition_fences: set[int] = set()

    def scan(self) -> Mask:
        """Mask the whole source."""
        steps: dict[str, Callable[[int], int | None]] = {
            "`": self._code,
            "~": self._code,
            "$": lambda start: maths.mask_dollars(self._mask, start),
            "\\": lambda start: maths.mask_tex(self._mask, start) or start + 2,
            "<": self._angle_bracket,
            "{": self._script.mask_expression if self._is_mdx else self._templates.mask_tag,
            "[": lambda start: (
                admonitions.mask_callout(self._mask, start) or self._wiki_link(start)
            ),
            "\n": lambda start: self._script.mask_module_line(start + 1, is_mdx=self._is_mdx),
        }
        position = self._script.mask_module_line(0, is_mdx=self._is_mdx) or 0
        while marker := _MARKER.search(self._mask.source, position):
            step = steps.get(marker[0][0], self._admonition)
            position = step(marker.start()) or marker.end()
        return self._mask

    def _wiki_link(self, start: int) -> int | None:
        target = _WIKI_LINK_TARGET.match(self._mask.source, start)
        return self._mask.hide(*target.span()) if target else None

    def _admonition(self, start: int) -> int | None:
        return admonitions.mask_marker(self._mask, start)

    def _code(self, start: int) -> int | None:
        mask = self._mask
        if not (run := _RUN.match(mask.source, start)):
            return None
        if start in self._admonition_fences:
            return mask.hide(*run.span())
        mark, length = run[0][0], min(len(run[0]), _LONGEST_RUN)
        if (
            length >= len("```")
            and _FENCE_PREFIX.fullmatch(mask.line_prefix(start))
            and (info := _FENCE_INFO[mark].match(mask.source, run.end()))
        ):
            closing = rf"\n[ \t>]*+({mark}{{{length},}}+)[ \t]*+(?=\n|\Z)"
            if not (closer := mask.search(closing, info.end())):
                return info.end()
            if admonitions.FENCED.match(info[0]):
                self._admonition_fences.add(closer.start(1))
                return admonitions.mask_marker(mask, start) or info.end()
            # MDX loses its indentation before it is parsed, which a fence might not survive.
            return mask.hide(start, closer.end()) if self._is_mdx else closer.end()
        same_run = f"`(?<!``)`{{{length - 1}}}(?!`)"
        closer = mask.search_paragraph(same_run, run.end()) if mark == "`" else None
        return closer.end() if closer else run.end()

    def _angle_bracket(self, start: int) -> int | None:
        mask = self._mask
        if mask.source.startswith("<!--", start):
            return self._comment(start)
        tag = TAG.match(mask.source, start)
        if tag and not tag["closing"] and not tag[0].endswith("/>"):
            # In MDX, `<Code>` is a component and only `<code>` is the element.
            name = tag["name"] if self._is_mdx else tag["name"].lower()
            if name in _CODE_ELEMENTS or name in _CODE_BLOCK_ELEMENTS:
                search = mask.search_paragraph if name in _CODE_ELEMENTS else mask.search
                if closer := search(rf"(?i)</{name}\s*+>", tag.end()):
                    return mask.hide(start, closer.end())
        if self._is_mdx or _COMPONENT.match(mask.source, start):
            return self._script.mask_element(start)
        # CommonMark would take the indented elements for code, which no writer means.
        if tag and not tag["closing"] and _HTML_AFTER_BLANK_LINE.match(mask.source, tag.end()):
            mask.body_openers.append(tag.end())
        return self._templates.mask_inside_element(tag) if tag else None

    def _comment(self, start: int) -> int | None:
        mask = self._mask
        if closer := mask.search_paragraph("-->", start + 2):
            return mask.hide_comment(start, closer.end()) if self._is_mdx else closer.end()
        # Inside an HTML block, the parser would end the comment at its first blank line.
        if mask.starts_line(start) and (closer := mask.search("-->", start)):
            return mask.hide_comment(start, closer.end())
        return None
