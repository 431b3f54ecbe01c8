"""Help for the term under the pointer."""

import re

from lsprotocol import types

from plainword.checking import complex_word, unexplained_abbreviation
from plainword.checking.checker import Checker
from plainword.checking.findings import Finding
from plainword.checking.reasons import account_of
from plainword.lsp.documents import OpenDocument

_ABOUT_A_TERM = (complex_word.CODE, unexplained_abbreviation.CODE)
_MARKDOWN_SIGN = re.compile(r"[\\`*_\[\]<>&|~#!$]")


def hover(
    document: OpenDocument, position: types.Position, client: types.ClientCapabilities
) -> types.Hover | None:
    """What the term means, what could stand for it, and why it is marked."""
    here = document.findings_in(types.Range(position, position))
    findings = [finding for finding in here if finding.code in _ABOUT_A_TERM]
    if not findings or not document.checker:
        return None
    finding = findings[-1]
    abilities = client.text_document.hover if client.text_document else None
    formats = abilities.content_format if abilities else None
    title, *paragraphs = _paragraphs(finding, document.checker)
    if formats and formats[0] == types.MarkupKind.PlainText:
        kind = types.MarkupKind.PlainText
    else:
        kind = types.MarkupKind.Markdown
        title, paragraphs = f"**{_as_text(title)}**", list(map(_as_text, paragraphs))
    content = types.MarkupContent(kind, "\n\n".join([title, *paragraphs]))
    return types.Hover(content, document.positions.range(finding.start, finding.end))


def _paragraphs(finding: Finding, checker: Checker) -> list[str]:
    # The message quotes the term as the writer spelled it, less any markup.
    written = finding.message.split('"')[1]
    paragraphs = [written]
    if finding.explanation:
        paragraphs.append(f"Means: {finding.explanation}.")
    if finding.suggestions:
        paragraphs.append(f"Plainer: {', '.join(s.text for s in finding.suggestions)}.")
    if finding.code == complex_word.CODE:
        paragraphs.append(f"Why: {' '.join(account_of(written, checker).reasons)}")
    else:
        paragraphs.append(f"Why: {finding.message}")
    return paragraphs


def _as_text(text: str) -> str:
    return _MARKDOWN_SIGN.sub(r"\\\g<0>", text)
