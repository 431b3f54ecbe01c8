"""The formats by name. The library's `language` argument is one of these names."""

from typing import Literal

from plainword.errors import PlainwordError
from plainword.formats.markdown.format import Markdown, Mdx
from plainword.formats.plain import PlainText
from plainword.text.document import MAX_SIZE, TOO_LARGE, Document
from plainword.text.lines import Lines

FormatName = Literal["markdown", "mdx", "plaintext"]

_FORMATS = {each.name: each for each in (Markdown(), Mdx(), PlainText())}


def parse(source: str, format_name: FormatName) -> Document:
    """Find the prose in `source`."""
    if not isinstance(format_name, str) or format_name not in _FORMATS:
        raise PlainwordError(f'unknown language "{format_name}"; use one of: {", ".join(_FORMATS)}')
    if len(source) > MAX_SIZE:
        raise PlainwordError(f"the text is {TOO_LARGE}")
    return _FORMATS[format_name].read(Lines(source))
