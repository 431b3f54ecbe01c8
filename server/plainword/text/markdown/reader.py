"""Turn the parser's events into blocks of prose."""

import re
from typing import Any

import pyromark

from plainword.errors import PlainwordError
from plainword.text.blocks import GAP, Comment, ProseBuilder, Role
from plainword.text.html import read_html
from plainword.text.markdown.indentation import all_indentation, body_indentation
from plainword.text.markdown.offsets import ParserInput
from plainword.text.markdown.scanner import Scanner

# Not its metadata option, which swallows prose between any two rules, nor its maths option.
_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
)
# The parser gives all its events at once, and each of these can make 600 bytes of them.
_SIGNS = (*"\n*_[<>|`&", "- ")
_MOST_SIGNS = 4_000_000
_EMPHASIS = frozenset(("Emphasis", "Strong", "Strikethrough"))
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_QUOTE_MARKS = re.compile(r"(?<=\n)[ \t>]++(?=[^\n]*>)")


def read_markdown(text: str, start: int, prose: ProseBuilder, *, mdx: bool) -> None:
    """Add the prose of `text` from `start` on."""
    if len(text) > _MOST_SIGNS and sum(map(text.count, _SIGNS)) > _MOST_SIGNS:
        raise PlainwordError(
            f"the text has more than the limit of {_MOST_SIGNS:,} lines and signs of markup; "
            "split it into smaller documents"
        )
    body = text[start:]
    mask = Scanner(body if body.isascii() else _LONE_SURROGATE.sub(GAP, body), is_mdx=mdx).scan()
    masked = mask.result()
    prose.comments += (Comment(c.text, c.start + start, c.end + start) for c in mask.comments)
    cuts = all_indentation(masked) if mdx else body_indentation(masked, mask.body_openers)
    _Reader(masked, start, ParserInput(masked, cuts), prose).read()


class _Reader:
    def __init__(self, masked: str, offset: int, parsed: ParserInput, prose: ProseBuilder) -> None:
        self._masked = masked
        self._offset = offset
        self._parsed = parsed
        self._prose = prose
        self._in_code = False
        self._last_opened = ""
        self._html_lines: list[tuple[int, int]] | None = None

    def read(self) -> None:
        events: Any = pyromark.events_with_range(self._parsed.text, options=_OPTIONS)
        for event, where in events:
            ((kind, value),) = event.items() if isinstance(event, dict) else ((event, None),)
            start, end = self._parsed.span(where["start"], where["end"])
            if kind == "Start":
                self._open(value, start)
            elif kind == "End":
                self._close(value, end)
            elif self._html_lines is not None:
                self._html_lines.append((start, end))
            elif not self._in_code:
                self._leaf(kind, value, start, end)
        self._prose.end_block()

    def _add(self, text: str, start: int, end: int) -> None:
        self._prose.add(text, self._offset + start, self._offset + end)

    def _leaf(self, kind: str, value: Any, start: int, end: int) -> None:
        if kind == "Text":
            self._add(value, start, end)
        elif kind in ("SoftBreak", "HardBreak"):
            self._add("\n", start, end)
        elif kind == "InlineHtml":
            html = self._masked[start:end]
            if len(html) != len(value):
                html = _QUOTE_MARKS.sub(lambda marks: " " * len(marks[0]), html)
            read_html(html, self._offset + start, self._prose)
        elif kind == "Rule":
            self._prose.end_block()
        elif kind != "TaskListMarker":
            self._add(GAP, start, end)

    def _open(self, tag: Any, start: int) -> None:
        name = tag if isinstance(tag, str) else next(iter(tag))
        prose = self._prose
        if name in _EMPHASIS:
            prose.depth += 1
        elif name in ("Link", "Image"):
            link_type = tag[name]["link_type"]
            self._in_code = link_type in ("Autolink", "Email")
            if self._in_code or name == "Image":
                self._add(GAP, start, start + 1)
            prose.depth += 1
            prose.locked = link_type in ("Shortcut", "Collapsed")
            prose.quoted |= name == "Image"
        else:
            prose.end_block()
            prose.role = self._role(name)
            self._last_opened = name
            self._in_code = name == "CodeBlock"
            if name == "HtmlBlock":
                self._html_lines = []

    def _role(self, name: str) -> Role:
        if name == "TableCell":
            return "cell" if self._last_opened == name else "first cell"
        if "Item" in (name, self._last_opened) and name != "Heading":
            return "item"
        return "heading" if name == "Heading" else "text"

    def _close(self, tag: Any, end: int) -> None:
        name = tag if isinstance(tag, str) else next(iter(tag))
        self._in_code = False
        if name in _EMPHASIS:
            self._prose.close_element(self._offset + end)
        elif name in ("Link", "Image"):
            self._prose.close_element(self._offset + end)
            self._prose.locked = False
            if name == "Image":
                self._prose.quoted = False
                self._add(GAP, end - 1, end)
        else:
            if self._html_lines:
                self._read_html_block(self._html_lines)
            self._html_lines = None
            self._prose.end_block()
            if name == "Item":
                self._last_opened = ""

    def _read_html_block(self, lines: list[tuple[int, int]]) -> None:
        # Spaces stand for the quote marks between the lines, so that offsets stay as they are.
        parts: list[str] = []
        done = lines[0][0]
        for start, end in lines:
            parts += " " * (start - done), self._masked[start:end]
            done = end
        read_html("".join(parts), self._offset + lines[0][0], self._prose)
