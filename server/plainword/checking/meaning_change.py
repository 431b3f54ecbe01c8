"""`meaning-change`: a serious difference from the reference that a document names."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from plainword.checking.findings import Finding, Suggestion, edit_of
from plainword.errors import PlainwordError
from plainword.formats.parsing import FormatName
from plainword.text.blocks import Comment
from plainword.text.document import Document
from plainword.text.lines import Lines
from plainword.text.words import readable
from plainword.vocabulary.tables import Vocabulary

if TYPE_CHECKING:
    from plainword.comparison.results import Difference

CODE = "meaning-change"

ReadReference = Callable[[str], tuple[str, FormatName]]
"""From the path in a comment to that file's text. It raises `PlainwordError` with the cause."""

# Nothing of the writer's may close the comment that quotes it.
_NOT_QUOTED = re.compile(r"[^\w .,%]+")
_LONGEST_NOTE = 40
_LONGEST_PATH = 200


def findings(
    document: Document,
    read_reference: ReadReference,
    vocabulary: Vocabulary,
    path: str | None,
    pause: Callable[[], None] = lambda: None,
) -> Iterator[Finding]:
    """What is missing altogether, or a reference that cannot be read, is marked on the comment."""
    # Few documents name a reference, and the others need not wait for these.
    from plainword.comparison.differences.finder import serious_differences  # noqa: PLC0415
    from plainword.comparison.meanings import meanings_of  # noqa: PLC0415
    from plainword.comparison.passage import passage_of, read_passage, require_words  # noqa: PLC0415

    lines, directives = document.lines, document.directives
    comment, *others = directives.references
    named = readable(comment.text)[:_LONGEST_PATH]
    for other in others:
        message = (
            "Only the first reference is compared. Join the two files, or remove this comment."
        )
        yield _on_comment(other, lines, path, message)
    try:
        reference = read_passage(*read_reference(comment.text), "reference")
        require_words(reference)
        rewrite = passage_of(document, "document")
    except PlainwordError as error:
        yield _on_comment(comment, lines, path, f'Cannot compare with "{named}": {error}.')
        return
    for difference, fingerprint in serious_differences(
        reference, rewrite, meanings_of(vocabulary), pause
    ):
        place = difference.rewrite or _on_comment(comment, lines, path, "")
        is_off = difference.rewrite and directives.is_off(lines.unified_offset(place.start.offset))
        if fingerprint in directives.accepted or is_off:
            continue
        line = f", line {difference.reference.start.line}" if difference.reference else ""
        yield Finding(
            path,
            CODE,
            place.text,
            fingerprint,
            True,
            f"{difference.message} See {named}{line}.",
            place.start,
            place.end,
            suggestions=(_acceptance(difference, fingerprint, comment, document),),
        )


def _on_comment(comment: Comment, lines: Lines, path: str | None, message: str) -> Finding:
    start, end = lines.position(comment.start), lines.position(comment.end)
    text = lines.source[start.offset : end.offset]
    return Finding(path, CODE, text, comment.text, True, message, start, end)


def _acceptance(
    difference: "Difference", fingerprint: str, reference: Comment, document: Document
) -> Suggestion:
    """A comment after the one that names the reference, where it cannot disturb the prose."""
    quoted = difference.rewrite if difference.kind == "addition" else difference.reference
    note = readable(_NOT_QUOTED.sub(" ", quoted.text if quoted else ""))[:_LONGEST_NOTE].rstrip()
    text = f"plainword: accept {fingerprint} ({difference.kind}: {note})"
    change = document.format.new_comment(document, text, after=reference)
    edits = (edit_of(change, document.lines),)
    return Suggestion("accept", change.text.strip(), "comparison", 1.0, edits)
