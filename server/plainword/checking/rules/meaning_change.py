"""`meaning-change`: a serious difference from the reference that a document names."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from plainword.checking.findings import Finding, Suggestion, edit_of
from plainword.checking.rule import Draft, Rule
from plainword.errors import PlainwordError
from plainword.language.spelled import readable
from plainword.text.blocks import Comment
from plainword.text.document import Document
from plainword.text.lines import Lines

if TYPE_CHECKING:
    from plainword.comparison.results import Difference

CODE = "meaning-change"

# Nothing of the writer's may close the comment that quotes it.
_NOT_QUOTED = re.compile(r"[^\w .,%]+")
_LONGEST_NOTE = 40
_LONGEST_PATH = 200


def _check(draft: Draft) -> Iterator[Finding]:
    """What is missing altogether, or a reference that cannot be read, is marked on the comment."""
    document, vocabulary, path = draft.survey.document, draft.advice.vocabulary, draft.path
    read_reference, pause = draft.read_reference, draft.pause
    if not (read_reference and document.directives.references):
        return
    # Few documents name a reference, and the others need not wait for these.
    from plainword.comparison.differences.finder import unaccepted_differences  # noqa: PLC0415
    from plainword.comparison.links import Links  # noqa: PLC0415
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
        reference = read_passage(*read_reference(comment.text), vocabulary, "reference")
        require_words(reference)
        rewrite = passage_of(document, vocabulary, "document")
    except PlainwordError as error:
        yield _on_comment(comment, lines, path, f'Cannot compare with "{named}": {error}.')
        return
    links = Links(reference, rewrite, meanings_of(vocabulary), pause)
    for difference, fingerprint in unaccepted_differences(
        links, reference, rewrite, directives.accepted
    ):
        place = difference.rewrite or _on_comment(comment, lines, path, "")
        is_off = difference.rewrite and directives.is_off(lines.unified_offset(place.start.offset))
        if is_off:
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


RULE = Rule(CODE, "A serious difference from the reference that the page names.", "risk", _check)
