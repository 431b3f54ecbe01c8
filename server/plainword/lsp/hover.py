"""Help for the term under the pointer."""

import re

from lsprotocol import types

from plainword.checking import complex_word
from plainword.checking.findings import Finding
from plainword.lsp.documents import OpenDocument

_MARKDOWN_SIGN = re.compile(r"[\\`*_\[\]<>&|~#!$]")


def hover(
    document: OpenDocument, position: types.Position, client: types.ClientCapabilities
) -> types.Hover | None:
    """What the term means and what could stand for it."""
    findings = document.findings_in(types.Range(position, position))
    if not findings or (finding := findings[-1]).code != complex_word.CODE:
        return None
    abilities = client.text_document.hover if client.text_document else None
    formats = abilities.content_format if abilities else None
    title, *paragraphs = _paragraphs(finding)
    if formats and formats[0] == types.MarkupKind.PlainText:
        kind = types.MarkupKind.PlainText
    else:
        kind = types.MarkupKind.Markdown
        title, paragraphs = f"**{_as_text(title)}**", list(map(_as_text, paragraphs))
    content = types.MarkupContent(kind, "\n\n".join([title, *paragraphs]))
    return types.Hover(content, document.positions.range(finding.start, finding.end))


def _paragraphs(finding: Finding) -> list[str]:
    paragraphs = [finding.term]
    if finding.explanation:
        paragraphs.append(f"Means: {finding.explanation}.")
    if finding.suggestions:
        paragraphs.append(f"Plainer: {', '.join(s.text for s in finding.suggestions)}.")
    else:
        paragraphs.append("Many readers may not know it. Use plainer words, or explain it.")
    return paragraphs


def _as_text(text: str) -> str:
    return _MARKDOWN_SIGN.sub(r"\\\g<0>", text)
