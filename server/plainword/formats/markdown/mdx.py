"""The JavaScript in MDX: imports and exports, expressions and JSX tags."""

import re

from plainword.formats.html.fragment import INLINE_ELEMENTS, TABLE_ELEMENTS
from plainword.formats.markdown.mask import Mask

_IMPORT = re.compile(r"""import\s++(?:[\w\s{},*$]{1,500}\bfrom\s*+)?["'][^"'\n]++["'];?""")
_EXPORT = re.compile(r"export\s++(?:(?:const|let|var|function|async|class|default)\b|[{*])")
# Outside MDX, a wrapped line can start "export class licences".
_SURE_EXPORT = re.compile(
    r"export\s++(?:default |async )*+(?:const|let|var|function) ++\w++ *+[=(]"
)
_TOKEN = re.compile(
    r"""\\. | [{}()\[\]] | \n[ \t]*+(?=\n)
    | "(?:[^"\\\n]|\\.)*+" | (?<!\w)'(?:[^'\\\n]|\\.)*+' | `(?:[^`\\]|\\.)*+`?
    | /\*.*?(?:\*/|\Z) | (?<![^\s{])//[^\n]*+""",
    re.VERBOSE | re.DOTALL,
)
_TAG_OPENING = re.compile(r"</?(?:([A-Za-z][\w.-]*+)(?=[\s/>])|(?=>))")
_TAG_PART = re.compile(
    r"""\s*+(?: (?P<end>/?>) | (?P<expression>(?:[\w:-]++\s*+=\s*+)?\{)
    | [\w:-]++ (?:\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s<>{]++))? )""",
    re.VERBOSE,
)
# An unclosed brace costs a scan to the end. A page with this many is not MDX.
_MOST_UNCLOSED = 20


class Script:
    """Hides JavaScript, leaving the text inside elements to be read as Markdown."""

    def __init__(self, mask: Mask) -> None:
        self._mask = mask
        self._unclosed = 0

    def mask_module_line(self, start: int, *, is_mdx: bool) -> int | None:
        """Hide an import or an export. Docusaurus allows them in `.md` too."""
        mask = self._mask
        if statement := _IMPORT.match(mask.source, start):
            return mask.hide(*statement.span())
        if (_EXPORT if is_mdx else _SURE_EXPORT).match(mask.source, start):
            return mask.hide(start, self._end_of_export(start) or mask.next_blank_line(start))
        return None

    def mask_expression(self, start: int) -> int | None:
        """Hide the `{…}` that opens at `start`."""
        if (end := self._end_of_expression(start)) is None:
            return None
        is_comment = self._mask.source[start + 1 : end].lstrip().startswith("/*")
        return (self._mask.hide_comment if is_comment else self._mask.hide)(start, end)

    def mask_element(self, start: int) -> int | None:
        """Hide the JSX tag that opens at `start`, unless it is plain inline HTML."""
        mask = self._mask
        if not (opening := _TAG_OPENING.match(mask.source, start)):
            return None
        position: int | None = opening.end()
        while position and (part := _TAG_PART.match(mask.source, position)):
            position = part.end()
            if part["end"]:
                inline = opening[1] in INLINE_ELEMENTS or opening[1] == "br"
                # Alone on a line it would open an HTML block, in which Markdown is not read.
                alone = mask.starts_line(start) and mask.source.startswith("\n", position)
                is_html = (inline and not alone) or opening[1] in TABLE_ELEMENTS
                if is_html and "{" not in mask.source[start:position]:
                    return position
                return mask.hide_tag(start, position)
            if part["expression"]:
                position = self._end_of_expression(position - 1)
        return None

    def _end_of_expression(self, start: int) -> int | None:
        if self._unclosed < _MOST_UNCLOSED:
            depth = 0
            for token in _TOKEN.finditer(self._mask.source, start):
                depth += (token[0] == "{") - (token[0] == "}")
                if depth == 0:
                    return token.end()
        self._unclosed += 1
        return None

    def _end_of_export(self, start: int) -> int | None:
        """The first blank line that is outside all brackets."""
        if self._unclosed < _MOST_UNCLOSED:
            depth = 0
            for token in _TOKEN.finditer(self._mask.source, start):
                depth += (token[0] in "{([") - (token[0] in "})]")
                if depth <= 0 and token[0].isspace():
                    return token.start()
        self._unclosed += 1
        return None
