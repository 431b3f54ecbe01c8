"""`meaning-change`: a serious difference from the reference that a document names."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from plainword.checking.findings import Finding, Suggestion, edit_of
from plainword.checking.rule import Draft, ReadReference, Rule
from plainword.errors import PlainwordError
from plainword.language.spelled import readable
from plainword.text.blocks import Comment
from plainword.text.document import Document
from plainword.text.lines import Lines, place_in_words

if TYPE_CHECKING:
    from plainword.comparison.passage import Passage
    from plainword.comparison.results import Difference

CODE = "meaning-change"

# Nothing of the writer's may close the comment that quotes it.
_NOT_QUOTED = re.compile(r"[^\w .,%]+")
_LONGEST_NOTE = 40
_LONGEST_PATH = 200


def _check(draft: Draft) -> Iterator[Finding]:
    """What is missing altogether, or a reference that cannot be read, is marked on the comment."""
    document, path = draft.survey.document, draft.path
    lines, comments = document.lines, document.directives.references
    if not (draft.read_reference and comments):
        return
    references = []
    for comment in comments:
        try:
            references.append(_reference(comment, draft.read_reference, draft))
        except PlainwordError as error:
            yield _on_comment(
                comment, lines, path, f'Cannot compare with "{_name(comment)}": {error}.'
            )
    # Against only some of its sources, a sound document would seem to invent much.
    if len(references) < len(comments):
        return
    try:
        differences = _differences(references, draft)
    except PlainwordError as error:
        yield _on_comment(
            comments[0], lines, path, f'Cannot compare with "{_name(comments[0])}": {error}.'
        )
        return
    for difference, fingerprint in differences:
        comment = comments[getattr(difference.reference, "source", 0)]
        place = difference.rewrite or _on_comment(comment, lines, path, "")
        if difference.rewrite and document.directives.is_off(
            lines.unified_offset(place.start.offset)
        ):
            continue
        see = (
            f" See {_name(comment)}, {place_in_words(difference.reference.start)}."
            if difference.reference
            else ""
        )
        suggestions = (_acceptance(difference, fingerprint, comment, document),)
        yield Finding(
            path,
            CODE,
            place.text,
            fingerprint,
            True,
            difference.message + see,
            place.start,
            place.end,
            suggestions=suggestions,
        )


def _reference(comment: Comment, read_reference: ReadReference, draft: Draft) -> "Passage":
    # Few documents name a reference, and the others need not wait for these imports.
    from plainword.comparison.passage import read_passage, require_words  # noqa: PLC0415

    vocabulary, article = draft.advice.vocabulary, draft.settings.html_article
    reference = read_passage(
        *read_reference(comment.text), vocabulary, "reference", article=article
    )
    require_words(reference)
    return reference


def _differences(references: list["Passage"], draft: Draft) -> list[tuple["Difference", str]]:
    from plainword.comparison import collector, judging, links, meanings, passage  # noqa: PLC0415

    document, vocabulary = draft.survey.document, draft.advice.vocabulary
    rewrite = passage.passage_of(document, vocabulary, "document")
    if cause := judging.not_english(rewrite, *references):
        raise PlainwordError(cause)
    with collector.collector_paused():
        linked = links.Links(
            passage.joined(references), rewrite, meanings.meanings_of(vocabulary), draft.pause
        )
        found, _ = judging.judged(linked, draft.open_reader(), draft.progress)
        return list(judging.unaccepted(found, linked, document.directives.accepted))


def _name(comment: Comment) -> str:
    return readable(comment.text)[:_LONGEST_PATH]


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
