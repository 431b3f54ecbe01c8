"""What a writer can do at a place: fix or allow a term, or compare the selection."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from plainword.checking.allowing import ABOUT_A_TERM, allowing_edit, name_to_allow
from plainword.checking.findings import Edit, Suggestion
from plainword.checking.lookup import sighting_at
from plainword.checking.marks import Mark
from plainword.editing.documents import OpenDocument

_WORD = re.compile(r"\w\w")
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
    comparing = _COMPARING if _WORD.search(document.source, start, end) else ()
    # Who selects several terms at once is more likely to want a comparison.
    return [*comparing, *fixes] if len(findings) > 1 else [*fixes, *comparing]


def _fixes(findings: Iterable[Mark], document: OpenDocument) -> Iterator[Action]:
    """For each finding: replace, explain, allow."""
    terms = set()
    for finding in findings:
        for fix in sorted(finding.suggestions, key=lambda fix: fix.kind != "replace"):
            yield Action(_title(finding, fix), finding, fix.edits)
        if finding.code in ABOUT_A_TERM and finding.term not in terms:
            terms.add(finding.term)
            yield from _allowing(finding, document)


def _allowing(finding: Mark, document: OpenDocument) -> Iterator[Action]:
    survey, at = document.surveyed and document.surveyed[0], finding.start.offset
    if not survey or not (sighting := sighting_at(survey, at, at)):
        return
    name = name_to_allow(finding, sighting)
    where = "the project" if document.in_project else "your own dictionary"
    yield Action(f'Allow this term in {where}: "{name}"', finding, command="allow", term=name)
    comment = allowing_edit(survey.document, name)
    yield Action(f'Allow in this document: "{name}"', finding, [comment])


def _title(finding: Mark, suggestion: Suggestion) -> str:
    if suggestion.kind == "accept":
        return f"Accept as intended: {finding.message}"
    if suggestion.kind == "explain":
        edit = suggestion.edits[-1]
        is_here = finding.start.line <= edit.end.line and edit.start.line <= finding.end.line
        where = "" if is_here else f" at its first use, on line {edit.start.line}"
        return f'Explain it{where}: "{suggestion.text}"'
    doubt = " (less certain)" if suggestion.source == "thesaurus" else ""
    return f'Replace "{" ".join(finding.text.split())}" with "{suggestion.text}"{doubt}'
