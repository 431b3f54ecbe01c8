"""What the page shows of a checked text: its marks, its figures, and the card for one mark."""

from collections.abc import Iterator
from typing import Any

from plainword.browser.rich_text import RichText
from plainword.checking.allowing import ABOUT_A_TERM
from plainword.checking.marks import Mark, TermMark, bounds_of, own_name
from plainword.checking.readability import readability_of
from plainword.checking.registry import RISKS
from plainword.checking.rules.complex_share import share_of
from plainword.editing.actions import Action, actions_in
from plainword.editing.documents import OpenDocument
from plainword.editing.hover import help_at

# The card has a button for each of these.
_ABOUT_FIXES = ("Plainer:", "Or keep it:")


def marks_and_figures(document: OpenDocument, rich: RichText) -> dict[str, Any]:
    """A term's message is left for its card, since working it out is slow."""
    assert document.surveyed
    survey = document.surveyed[0]
    share, readability = share_of(survey, document.settings), readability_of(survey)
    blocks = survey.document.blocks
    return {
        "marks": [_mark(finding, document, rich) for finding in document.findings],
        "foreign": [rich.place(*blocks[at].source_span(*span)) for at, *span in survey.foreign],
        "words": share.words,
        "share": share.percent,
        "grade": readability.flesch_kincaid,
        "isShort": readability.is_short_for_flesch_kincaid,
    }


def card(document: OpenDocument, rich: RichText, code: str, position: int) -> dict[str, Any] | None:
    """For the finding of that rule at a position of the editor, if there still is one."""
    for finding in document.findings:
        start, end = bounds_of(finding, document.lines)
        first, last = rich.place(start, end)
        if finding.code == code and first <= position < last:
            break
    else:
        return None
    help_ = help_at(document, (start + end) // 2) if code in ABOUT_A_TERM else None
    paragraphs = help_.paragraphs if help_ else [finding.message]
    if help_ and document.surveyed and document.surveyed[0].is_explained(finding.term):
        paragraphs.insert(0, "You explain it further down, but readers first meet it here.")
    actions = [each for each in actions_in(document, start, end) if each.finding is finding]
    return {
        "title": help_ and help_.title,
        "paragraphs": [each for each in paragraphs if not each.startswith(_ABOUT_FIXES)],
        "fixes": list(_fixes(finding, actions, rich)),
        "allow": next((each.term for each in actions if each.command == "allow"), None),
    }


def _mark(finding: Mark, document: OpenDocument, rich: RichText) -> dict[str, Any]:
    start, end = rich.place(*bounds_of(finding, document.lines))
    is_term = finding.code in ABOUT_A_TERM
    return {
        "from": start,
        "to": end,
        "code": finding.code,
        "kind": "term" if is_term else "risk" if finding.code in RISKS else "style",
        "term": finding.term,
        "label": own_name(finding) if is_term else finding.message,
    }


def _fixes(finding: Mark, actions: list[Action], rich: RichText) -> Iterator[dict[str, Any]]:
    suggestions = {fix.edits: fix for fix in finding.suggestions}
    for action in filter(lambda each: each.edits, actions):
        edits = [
            [*rich.place(edit.start.offset, edit.end.offset), edit.text] for edit in action.edits
        ]
        # Of all the actions, only the one for every use is no suggestion's.
        fix = suggestions.get(action.edits) if isinstance(action.edits, tuple) else None
        if not fix:
            note = f'with "{finding.suggestions[0].text}", or what fits each sentence'
            yield {"kind": "every", "text": action.title, "note": note, "edits": edits}
            continue
        notes = [fix.caution.strip(" []"), "less certain" * (fix.source == "thesaurus")]
        if isinstance(finding, TermMark) and fix.edits[-1].end.line != finding.end.line:
            notes.append("at its first use")
        note = "; ".join(filter(None, notes))
        yield {"kind": fix.kind, "text": fix.text, "note": note, "edits": edits}
