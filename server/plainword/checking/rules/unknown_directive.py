"""`unknown-directive`: a mistyped comment. A lost `on` would silence the rest of the page."""

from collections.abc import Iterator

from plainword.checking.findings import Finding
from plainword.checking.rule import Draft, Rule

CODE = "unknown-directive"

_MESSAGE = (
    'This comment has no effect. After "plainword:" write "off", "on", "allow" and some terms, '
    'or "reference" and a path.'
)


def _check(draft: Draft) -> Iterator[Finding]:
    """Each comment addressed to plainword that it does not understand, even where it is off."""
    document, path = draft.survey.document, draft.path
    lines = document.lines
    for comment in document.directives.unknown:
        start, end = lines.position(comment.start), lines.position(comment.end)
        text = lines.source[start.offset : end.offset]
        yield Finding(path, CODE, text, comment.text.strip(), True, _MESSAGE, start, end)


RULE = Rule(CODE, "A mistyped plainword comment.", "risk", _check)
