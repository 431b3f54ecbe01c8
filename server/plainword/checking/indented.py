"""Prose that Markdown takes for code, because its paragraph starts with a tab or four spaces."""

import re

from plainword.text.document import Document

_FENCE = re.compile(r"\s*+(?:```|~~~|<pre|\{)")
_SIGNS_OF_CODE = re.compile(r"[{}=$_\\`#|]|\w\(|</|--\w|\w\.\w{2,}+/")
_SENTENCE = re.compile(r"[A-Z][a-z']*+(?:[,\s]++[\w'’()%/-]++){3,}+[.?!](?:\s|\Z)")
_START = 400


def indented_text(document: Document, *, only_sentences: bool) -> list[int]:
    """The lines on which such paragraphs start. Whatever has the signs of code is code."""
    lines = document.lines
    return [
        lines.position(inset.offset).line
        for inset in document.appearance.insets
        if inset.kind == "code"
        and not _FENCE.match(lines.unified, inset.offset)
        and not _SIGNS_OF_CODE.search(inset.written[:_START])
        and (not only_sentences or _SENTENCE.search(inset.written[:_START]))
        and not document.directives.is_off(inset.offset)
    ]
