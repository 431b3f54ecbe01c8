"""One pass that masks the syntax which CommonMark does not know, and steps over code."""

import re
from collections.abc import Callable
from functools import cached_property

from plainword.formats.html.fragment import ELEMENTS, TAG
from plainword.formats.markdown import admonitions, annotations, grid_tables, maths, mdx, templates
from plainword.formats.markdown.mask import Mask

# It starts with one set of characters, which `re` finds five times quicker than alternatives.
_MARKER = re.compile(
    r"""[`$<{\\~!?:/=\[\n%\#^(+] (?: (?<=[`$<{\\\[^]) | (?<=~)~~ | (?<=!)!! | (?<=\?)\?\? | (?<=:)::
    | (?<=/)// | (?<==)==[+!]{0,2}\ " | (?<=\n)(?=import\b|export\b) | (?<=%)% | (?<=\+)[-=:]
    | (?<=\#)(?=\w) | (?<![^\n][(:%]) (?<=[(:%]) | (?<=!)\[\[ | (?<=~)(?=\ ++[A-Z]) )""",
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
# Two of "don`t" in a paragraph would make code of all that is between them.
_TYPED_APOSTROPHE = re.compile(r"(?<=[A-Za-z][nN])`[tT]\b")
_MDX_COMMENT = re.compile(r"\{\s*+/\*")
_HTML_AFTER_BLANK_LINE = re.compile(r"[ \t]*+\n\s*?\n[ \t]++<[A-Za-z]")


class Scanner:
    """Each step handles the marker at an offset and returns where to go on, or None."""

    def __init__(self, source: str, *, is_mdx: bool) -> None:
        self._mask = Mask(source)
        self._is_mdx = is_mdx
        self._script = mdx.Script(self._mask)
        self._templates = templates.Templates(self._mask)
        self._annotations = annotations.Annotations(self._mask)
        self._admonition_fences: set[int] = set()

    def scan(self) -> Mask:
        """Mask the whole source."""
        mask, notes = self._mask, self._annotations
        steps: dict[str, Callable[[int], int | None]] = {
            "`": self._code,
            "~": self._code,
            "$": lambda start: maths.mask_dollars(mask, start),
            "\\": lambda start: notes.mask_name(start) or maths.mask_tex(mask, start) or start + 2,
            "<": self._angle_bracket,
            "{": self._brace,
            "[": lambda start: (
                admonitions.mask_callout(mask, start)
                or self._wiki_link(start)
                or notes.mask_span(start)
            ),
            "\n": lambda start: self._script.mask_module_line(start + 1, is_mdx=self._is_mdx),
            "%": notes.mask_comment,
            "+": lambda start: grid_tables.note_grid_table(mask, start),
            ":": lambda start: notes.mask_name(start) or self._admonition(start),
            "!": lambda start: notes.mask_name(start) or self._admonition(start),
            **dict.fromkeys("#^(", notes.mask_name),
        }
        position = self._script.mask_module_line(0, is_mdx=self._is_mdx) or 0
        marker = _MARKER.search(mask.source, position)
        while True:
            if closed := notes.close_before(marker.start() if marker else len(mask.source)):
                position = max(position, closed)
            elif marker:
                step = steps.get(marker[0][0], self._admonition)
                position = step(marker.start()) or marker.end()
            else:
                return mask
            if marker and marker.start() < position:
                marker = _MARKER.search(mask.source, position)

    def _brace(self, start: int) -> int | None:
        if end := self._annotations.mask_critic_markup(start) or self._annotations.mask_role(start):
            return end
        # Docusaurus reads `.md` files as MDX too.
        if self._is_mdx or _MDX_COMMENT.match(self._mask.source, start):
            return self._script.mask_expression(start)
        return self._templates.mask_tag(start)

    def _wiki_link(self, start: int) -> int | None:
        target = _WIKI_LINK_TARGET.match(self._mask.source, start)
        return self._mask.hide(*target.span()) if target else None

    def _admonition(self, start: int) -> int | None:
        return admonitions.mask_marker(self._mask, start)

    def _code(self, start: int) -> int | None:
        mask = self._mask
        if not (run := _RUN.match(mask.source, start)):
            return None
        if _TYPED_APOSTROPHE.match(mask.source, start):
            return mask.cover(start, "'")
        if run[0] == "~" and mask.starts_line(start):
            # Pandoc starts a definition with either sign, and the parser knows only the colon.
            return mask.cover(start, ":")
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
        if self._is_mdx:
            return self._script.mask_element(start)
        if _COMPONENT.match(mask.source, start) or (tag and self._is_component(tag["name"])):
            return self._component(start)
        # CommonMark would take the indented elements for code, which no writer means.
        if tag and not tag["closing"] and _HTML_AFTER_BLANK_LINE.match(mask.source, tag.end()):
            mask.body_openers.append(tag.end())
        return self._templates.mask_inside_element(tag) if tag else None

    def _component(self, start: int) -> int | None:
        """One in a `.md` file. Its body is indented Markdown, as it would be in MDX."""
        end = self._script.mask_element(start)
        if end and self._mask.starts_line(start) and self._mask.source[start + 1] != "/":
            self._mask.body_openers.append(end)
        return end

    def _is_component(self, name: str) -> bool:
        """`<Tabs>` is one if it is closed. `<Table>` is only HTML with a capital."""
        if name[0].islower() or name.isupper() or name.lower() in ELEMENTS:
            return False
        return name in self._closed_names

    @cached_property
    def _closed_names(self) -> set[str]:
        return set(re.findall(r"</([A-Z][\w.]*+)", self._mask.source))

    def _comment(self, start: int) -> int | None:
        mask = self._mask
        if closer := mask.search_paragraph("-->", start + 2):
            return mask.hide_comment(start, closer.end()) if self._is_mdx else closer.end()
        # Inside an HTML block, the parser would end the comment at its first blank line.
        if mask.starts_line(start) and (closer := mask.search("-->", start)):
            return mask.hide_comment(start, closer.end())
        return None
