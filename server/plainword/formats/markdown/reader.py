"""Turn the parser's events into blocks of prose."""

import re
from typing import Any

from plainword.errors import PlainwordError
from plainword.formats.builder import LABEL, SKIPPED, STRIKE, BlockBuilder
from plainword.formats.html.fragment import read_html
from plainword.formats.markdown.grid_tables import grid_cells
from plainword.formats.markdown.indentation import all_indentation, body_indentation
from plainword.formats.markdown.mask import Mask
from plainword.formats.markdown.offsets import ParserInput
from plainword.formats.markdown.scanner import Scanner
from plainword.text.appearance import Style
from plainword.text.blocks import BREAK, GAP, Comment

# The parser gives all its events at once, and each of these can make 600 bytes of them.
_SIGNS = (*"\n*_[<>|`&", "- ")
_MOST_SIGNS = 4_000_000
_LOWEST_LEVEL = 6
_EMPHASIS = frozenset(("Emphasis", "Strong", "Strikethrough"))
_STYLES: dict[str, Style] = {"Strong": "bold", "Emphasis": "italic", "BlockQuote": "quote"}
_NO_CHARACTER = re.compile(f"[\ud800-\udfff{SKIPPED}{STRIKE}{LABEL}]")
_QUOTE_MARKS = re.compile(r"(?<=\n)[ \t>]++(?=[^\n]*>)")


def read_markdown(text: str, start: int, builder: BlockBuilder, *, mdx: bool) -> None:
    """Add the prose of `text` from `start` on."""
    if len(text) > _MOST_SIGNS and sum(map(text.count, _SIGNS)) > _MOST_SIGNS:
        raise PlainwordError(
            f"the text has more than the limit of {_MOST_SIGNS:,} lines and signs of markup; "
            "split it into smaller documents"
        )
    body = text[start:]
    mask = Scanner(body if body.isascii() else _NO_CHARACTER.sub(GAP, body), is_mdx=mdx).scan()
    builder.comments += (Comment(c.text, c.start + start, c.end + start) for c in mask.comments)
    masked = mask.result()
    outer = _without_grid_tables(masked, mask.grid_tables)
    cuts = all_indentation(outer) if mdx else body_indentation(outer, mask.body_openers)
    _Reader(mask, masked, start, builder).read(ParserInput(outer, cuts))


def _events(text: str) -> Any:
    # Pyodide has no build of it, and can still read the other formats.
    from pyromark import Options, events_with_range  # noqa: PLC0415

    # Not its metadata option, which swallows prose between any two rules, nor its maths option.
    options = (
        Options.ENABLE_TABLES
        | Options.ENABLE_FOOTNOTES
        | Options.ENABLE_STRIKETHROUGH
        | Options.ENABLE_TASKLISTS
        | Options.ENABLE_DEFINITION_LIST
    )
    return events_with_range(text, options=options)


def _without_grid_tables(masked: str, tables: dict[int, int]) -> str:
    """Each becomes a rule. Its cells are parsed one by one when the parser reports that rule."""
    parts: list[str] = []
    done = 0
    for start, end in tables.items():
        parts += masked[done:start], "_" * (end - start)
        done = end
    return "".join(parts) + masked[done:]


class _Reader:
    def __init__(self, mask: Mask, masked: str, offset: int, builder: BlockBuilder) -> None:
        self._mask = mask
        self._masked = masked
        self._offset = offset
        self._builder = builder
        self._in_code = self._in_table_head = False
        self._code: list[str] = []
        self._code_start = 0
        self._struck_outside: list[bool] = []
        self._html_lines: list[tuple[int, int]] | None = None

    def read(self, parsed: ParserInput, shift: int = 0) -> None:
        """`shift` is where the parser's input starts in the masked text."""
        for event, where in _events(parsed.text):
            ((kind, value),) = event.items() if isinstance(event, dict) else ((event, None),)
            start, end = parsed.span(where["start"], where["end"])
            if kind == "Start":
                self._open(value, start + shift)
            elif kind == "End":
                self._close(value, end + shift)
            elif self._html_lines is not None:
                self._html_lines.append((start + shift, end + shift))
            elif not self._in_code:
                self._leaf(kind, value, start + shift, end + shift)
            elif kind == "Text":
                self._code.append(self._as_written(str(value), start + shift, end + shift))
        self._builder.end_block()

    def _add(self, text: str, start: int, end: int) -> None:
        self._builder.add(text, self._offset + start, self._offset + end)

    def _as_written(self, code: str, start: int, end: int) -> str:
        """A mask does not know indented code, and may have covered some."""
        return self._mask.source[start:end] if code == self._masked[start:end] else code

    def _leaf(self, kind: str, value: Any, start: int, end: int) -> None:
        if kind == "Text":
            self._add(value, start, end)
        elif kind in ("SoftBreak", "HardBreak"):
            self._add(BREAK if kind == "HardBreak" else "\n", start, end)
        elif kind == "InlineHtml":
            html = self._masked[start:end]
            if len(html) != len(value):
                html = _QUOTE_MARKS.sub(lambda marks: " " * len(marks[0]), html)
            read_html(html, self._offset + start, self._builder)
        elif kind == "Rule":
            self._builder.end_block()
            if start in self._mask.grid_tables:
                self._read_grid_table(start, self._mask.grid_tables.pop(start))
            else:
                # A mask turns markup that is alone on its lines into a rule.
                written = self._mask.source[start:end]
                is_masked = written != self._masked[start:end]
                self._builder.add_inset("" if is_masked else "rule", written, self._offset + start)
        elif kind == "TaskListMarker":
            self._builder.marker = "☑" if value else "☐"
        else:
            self._add(GAP, start, end)

    def _open(self, tag: Any, start: int) -> None:
        name = tag if isinstance(tag, str) else next(iter(tag))
        builder = self._builder
        if name in _STYLES:
            builder.open_style(_STYLES[name], self._offset + start)
        if name in _EMPHASIS:
            builder.depth += 1
            if name == "Strikethrough":
                self._open_tildes(start)
        elif name in ("Link", "Image"):
            link_type = tag[name]["link_type"]
            self._in_code = link_type in ("Autolink", "Email")
            if self._in_code:
                self._add(GAP, start, self._masked.find(">", start) + 1)
            elif name == "Image":
                self._add(GAP, start, start + 1)
            builder.depth += 1
            builder.locked = link_type in ("Shortcut", "Collapsed")
            builder.quoted |= name == "Image"
            if name == "Link":
                builder.link = tag[name]["dest_url"]
        else:
            builder.end_block()
            if name != "Paragraph":
                self._open_structure(name, tag, start)
            self._in_code = name == "CodeBlock"
            if name == "HtmlBlock":
                self._html_lines = []

    def _open_tildes(self, start: int) -> None:
        """One tilde is a subscript to Pandoc, and "about" to a clinician."""
        self._struck_outside.append(self._builder.is_struck)
        self._builder.is_struck |= self._masked.startswith("~~", start)
        if not self._builder.is_struck:
            self._builder.add_sign("sign", "~")

    def _open_structure(self, name: str, tag: Any, start: int) -> None:
        builder = self._builder
        if name == "Heading":
            is_on_a_box = start in self._mask.box_titles
            builder.heading_level = _LOWEST_LEVEL if is_on_a_box else int(tag[name]["level"][1])
        elif name == "List":
            first = tag[name]
            builder.open_list(
                "bullet" if first is None else "number", 1 if first is None else first
            )
        elif name == "Item":
            builder.start_item()
        elif name == "Table":
            builder.open_table()
        elif name in ("TableHead", "TableRow"):
            builder.start_row()
            self._in_table_head = name == "TableHead"
        elif name == "TableCell":
            builder.start_cell(is_header=self._in_table_head)
        elif name == "CodeBlock":
            self._code, self._code_start = [], self._offset + start
        elif name == "FootnoteDefinition":
            builder.add_inset("part", f"Note {tag[name]}", self._offset + start)

    def _close(self, tag: Any, end: int) -> None:
        name = tag if isinstance(tag, str) else next(iter(tag))
        self._in_code = False
        if name in _STYLES:
            self._builder.close_style(_STYLES[name], self._offset + end)
        if name in _EMPHASIS:
            self._builder.close_element(self._offset + end)
            if name == "Strikethrough":
                if not self._builder.is_struck:
                    self._builder.add_sign("sign", "~")
                self._builder.is_struck = self._struck_outside.pop()
        elif name in ("Link", "Image"):
            self._builder.close_element(self._offset + end)
            self._builder.locked = False
            if name == "Image":
                self._builder.quoted = False
                self._add(GAP, end - 1, end)
            else:
                self._builder.link = ""
        else:
            self._close_structure(name)

    def _close_structure(self, name: str) -> None:
        if self._html_lines:
            self._read_html_block(self._html_lines)
        self._html_lines = None
        self._builder.end_block()
        if name == "List":
            self._builder.close_list()
        elif name == "Table":
            self._builder.close_table()
        elif name == "CodeBlock":
            self._builder.add_inset("code", "".join(self._code).strip("\n"), self._code_start)

    def _read_grid_table(self, start: int, end: int) -> None:
        builder = self._builder
        builder.open_table()
        builder.is_rigid = True
        for row_start, cells in grid_cells(self._masked, start, end):
            builder.start_row()
            for columns, cell in cells:
                builder.start_cell(columns)
                self.read(cell, row_start)
        builder.is_rigid = False
        builder.close_table()

    def _read_html_block(self, lines: list[tuple[int, int]]) -> None:
        # Spaces stand for the quote marks between the lines, so that offsets stay as they are.
        parts: list[str] = []
        done = lines[0][0]
        for start, end in lines:
            parts += " " * (start - done), self._masked[start:end]
            done = end
        read_html("".join(parts), self._offset + lines[0][0], self._builder)
