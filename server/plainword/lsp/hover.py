"""Help for a term, as a hover."""

import re

from lsprotocol import types

from plainword.editing.hover import help_at
from plainword.lsp.documents import ClientDocument

_MARKDOWN_SIGN = re.compile(r"[\\`*_\[\]<>&|~#!$]")


def hover(
    document: ClientDocument, position: types.Position, client: types.ClientCapabilities
) -> types.Hover | None:
    """In Markdown, if the client likes that best."""
    if not (found := help_at(document, document.positions.offset(position))):
        return None
    finding, title, paragraphs = found
    abilities = client.text_document.hover if client.text_document else None
    formats = abilities.content_format if abilities else None
    if not formats or formats[0] != types.MarkupKind.Markdown:
        kind = types.MarkupKind.PlainText
    else:
        kind = types.MarkupKind.Markdown
        title, paragraphs = f"**{_as_text(title)}**", list(map(_as_text, paragraphs))
    content = types.MarkupContent(kind, "\n\n".join([title, *paragraphs]))
    return types.Hover(content, document.positions.range(finding.start, finding.end))


def _as_text(text: str) -> str:
    return _MARKDOWN_SIGN.sub(r"\\\g<0>", text)
