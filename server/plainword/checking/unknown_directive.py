"""`unknown-directive`: a mistyped comment. A lost `on` would silence the rest of the page."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.text.document import Document

CODE = "unknown-directive"

_MESSAGE = (
    'This comment has no effect. After "plainword:" write "off", "on", "allow" and some terms, '
    'or "reference" and a path.'
)


def findings(document: Document, path: str | None) -> Iterator[Finding]:
    """Each comment addressed to plainword that it does not understand, even where it is off."""
    lines = document.lines
    for comment in document.directives.unknown:
        start, end = lines.position(comment.start), lines.position(comment.end)
        text = lines.source[start.offset : end.offset]
        yield Finding(path, CODE, text, comment.text.strip(), True, _MESSAGE, start, end)
