"""The formats by name. The library's `language` argument is one of these names."""

from typing import Literal

from plainword.errors import PlainwordError
from plainword.formats.extracted import ExtractedFormat
from plainword.formats.html.format import Html
from plainword.formats.markdown.format import Markdown, Mdx
from plainword.formats.plain import PlainText
from plainword.text.document import MAX_SIZE, TOO_LARGE, Document, Format
from plainword.text.lines import Lines

FormatName = Literal["markdown", "mdx", "plaintext", "html", "docx", "pdf"]

EXTRACTED = ("docx", "pdf")
"""The formats whose files are not text."""

_FORMATS: dict[str, Format] = {
    each.name: each
    for each in (Markdown(), Mdx(), PlainText(), Html(), *map(ExtractedFormat, EXTRACTED))
}


def parse(source: str, format_name: FormatName, article: str | None = None) -> Document:
    """Find the prose in `source`. `article` selects the element that holds it in an HTML page."""
    if not isinstance(format_name, str) or format_name not in _FORMATS:
        raise PlainwordError(f'unknown language "{format_name}"; use one of: {", ".join(_FORMATS)}')
    if len(source) > MAX_SIZE:
        raise PlainwordError(f"the text is {TOO_LARGE}")
    format_ = Html(article) if article and format_name == "html" else _FORMATS[format_name]
    return format_.read(Lines(source))
