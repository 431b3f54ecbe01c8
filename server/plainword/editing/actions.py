"""What a writer can do at a place: fix or allow a term, or compare the selection."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from plainword.checking.allowing import ABOUT_A_TERM, allowing_edit, name_to_allow
from plainword.checking.every_use import every_use
from plainword.checking.findings import Edit, Suggestion
from plainword.checking.lookup import sighting_at
from plainword.checking.marks import Mark, TermMark
from plainword.editing.documents import OpenDocument
from plainword.errors import PlainwordError
from plainword.settings import LEVELS

_WORD = re.compile(r"\w\w")
# Half of a tag or of an emphasis would look like a fault in a title.
_MARKUP = re.compile(r"[*_`]|</?[A-Za-z]|\]\(")
# A selection may be a whole document, and a menu is no place for all its fixes.
_MOST_FINDINGS = 50


class Action(NamedTuple):
    """It makes some edits, or runs a command. None is safe to apply without asking."""

    title: str
    finding: Mark | None = None
    edits: Sequence[Edit] = ()
    command: Literal["allow", "set reference", "compare"] | None = None
    term: str = ""
    """What `allow` is to add to the dictionary."""


_COMPARING = (
    Action("Use selection as reference", command="set reference"),
    Action("Compare with reference", command="compare"),
)


def actions_in(document: OpenDocument, start: int, end: int) -> list[Action]:
    """The likeliest first."""
    findings = document.findings_in(start, end)[:_MOST_FINDINGS]
    fixes = list(_fixes(findings, document))
    # In Helix the cursor is a selection of one character.
    comparing = _COMPARING if document.is_page and _WORD.search(document.source, start, end) else ()
    # Who selects several terms at once is more likely to want a comparison.
    return [*comparing, *fixes] if len(findings) > 1 else [*fixes, *comparing]


def _fixes(findings: Iterable[Mark], document: OpenDocument) -> Iterator[Action]:
    """For each finding: replace, replace every use, explain, allow."""
    terms = set()
    for finding in findings:
        is_new = finding.code in ABOUT_A_TERM and finding.term not in terms
        terms.add(finding.term)
        fixes = finding.suggestions
        swaps = [fix for fix in fixes if fix.kind == "replace" and not fix.sense]
        yield from (_fixing(finding, fix, document) for fix in swaps)
        if swaps and is_new and isinstance(finding, TermMark):
            yield from _replacing_every_use(finding, document)
        yield from (_fixing(finding, fix, document) for fix in fixes if fix not in swaps)
        if is_new:
            yield from _allowing(finding, document)


def _replacing_every_use(finding: TermMark, document: OpenDocument) -> Iterator[Action]:
    level = LEVELS.index(document.settings.level)
    edits, replaced, left = every_use(finding.sighting, finding.advice, level)
    if replaced > 1 or (replaced and left):
        term = f'"{finding.quote}"'
        title = f"Replace all {replaced} uses of {term}"
        if left:
            title = (
                f"Replace {replaced} of {replaced + left} uses of {term}, leaving {left} for you"
            )
        yield Action(title, finding, edits)


def _allowing(finding: Mark, document: OpenDocument) -> Iterator[Action]:
    survey, at = document.surveyed and document.surveyed[0], finding.start.offset
    if not survey or not (sighting := sighting_at(survey, at, at)):
        return
    name = name_to_allow(finding, sighting)
    where = document.dictionary_name
    yield Action(f'Allow this term in {where}: "{name}"', finding, command="allow", term=name)
    # A JSON or YAML file has no place for a comment of ours.
    with suppress(PlainwordError):
        comment = allowing_edit(survey.document, name)
        yield Action(f'Allow in this document: "{name}"', finding, [comment])


def _fixing(finding: Mark, fix: Suggestion, document: OpenDocument) -> Action:
    return Action(_title(finding, fix, document.source) + fix.caution, finding, fix.edits)


def _title(finding: Mark, suggestion: Suggestion, source: str) -> str:
    if suggestion.kind == "accept":
        return f"Accept as intended: {finding.message}"
    if suggestion.kind == "explain":
        edit = suggestion.edits[-1]
        is_here = finding.start.line <= edit.end.line and edit.start.line <= finding.end.line
        where = "" if is_here else f" at its first use, on line {edit.start.line}"
        return f'Explain it{where}: "{suggestion.text}"'
    doubt = " (less certain)" if suggestion.source == "thesaurus" else ""
    # A fix may take in the noun after its term.
    old = source[finding.start.offset : max(finding.end.offset, suggestion.edits[-1].end.offset)]
    what = "it" if _MARKUP.search(old) else f'"{" ".join(old.split())}"'
    return f'Replace {what} with "{suggestion.text}"{doubt}'
