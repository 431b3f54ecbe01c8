"""The formats by name. The library's `language` argument is one of these names."""

from collections.abc import Sequence
from typing import Literal

from plainword.errors import PlainwordError
from plainword.formats.extracted import ExtractedFormat
from plainword.formats.fields.format import Json, Yaml
from plainword.formats.html.format import Html
from plainword.formats.markdown.format import Markdown, Mdx
from plainword.formats.plain import PlainText
from plainword.formats.source import SourceFormat
from plainword.text.document import MAX_SIZE, TOO_LARGE, Document, Format
from plainword.text.lines import Lines

FormatName = Literal["markdown", "mdx", "plaintext", "html", "docx", "pdf", "json", "yaml"]

EXTRACTED = ("docx", "pdf")
"""The formats whose files are not text."""

_FORMATS: dict[str, Format] = {
    each.name: each
    for each in (
        Markdown(),
        Mdx(),
        PlainText(),
        Html(),
        *map(ExtractedFormat, EXTRACTED),
        Json(),
        Yaml(),
    )
}


def parse(
    source: str, format_name: FormatName, article: str | None = None, fields: Sequence[str] = ()
) -> Document:
    """Find the prose in `source`.

    `article` selects the element that holds it in an HTML page, and `fields` the values that hold
    it in front matter, JSON or YAML.
    """
    if not isinstance(format_name, str) or format_name not in _FORMATS:
        raise PlainwordError(f'unknown language "{format_name}"; use one of: {", ".join(_FORMATS)}')
    if len(source) > MAX_SIZE:
        raise PlainwordError(f"the text is {TOO_LARGE}")
    format_ = _FORMATS[format_name]
    if isinstance(format_, Html):
        format_ = Html(article, fields)
    elif fields and isinstance(format_, SourceFormat):
        format_ = type(format_)(fields)
    return format_.read(Lines(source))
