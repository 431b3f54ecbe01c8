"""Quick fixes, and the actions that compare a selection."""

import re
from collections.abc import Iterable, Iterator, Sequence

from lsprotocol import types

from plainword.checking.allowing import ABOUT_A_TERM, allowing_edit, name_to_allow
from plainword.checking.findings import Edit, Suggestion
from plainword.checking.lookup import sighting_at
from plainword.checking.marks import Mark
from plainword.lsp.allowing import ALLOW_TERM
from plainword.lsp.comparing import COMPARE, SET_REFERENCE
from plainword.lsp.diagnostics import diagnostic
from plainword.lsp.documents import OpenDocument

KINDS = (types.CodeActionKind.QuickFix, types.CodeActionKind.Refactor)

_WORD = re.compile(r"\w\w")
# A selection may be a whole document, and a menu is no place for all its fixes.
_MOST_FINDINGS = 50


def code_actions(
    document: OpenDocument, params: types.CodeActionParams, client: types.ClientCapabilities
) -> Sequence[types.CodeAction | types.Command]:
    """The actions of the kinds that are asked for."""
    only = params.context.only
    kinds = KINDS if not only or types.CodeActionKind.Empty in only else only
    # From our own findings: some clients send back wrong columns.
    findings = document.findings_in(params.range)[:_MOST_FINDINGS]
    workspace_edit = client.workspace and client.workspace.workspace_edit
    fixer = _QuickFixes(
        document, versioned=bool(workspace_edit and workspace_edit.document_changes)
    )
    fixes, comparing = list(fixer.of(findings)), _comparing(document, params.range)
    # Who selects several terms at once is more likely to want a comparison.
    actions = [*comparing, *fixes] if len(findings) > 1 else [*fixes, *comparing]
    actions = [action for action in actions if action.kind in kinds]
    abilities = client.text_document and client.text_document.code_action
    if abilities and not abilities.code_action_literal_support:
        return [action.command for action in actions if action.command]
    return actions


def _comparing(document: OpenDocument, span: types.Range) -> list[types.CodeAction]:
    # In Helix the cursor is a selection of one character.
    if not _WORD.search(document.source, *document.positions.offsets(span)):
        return []
    return [
        types.CodeAction(
            title=title,
            kind=types.CodeActionKind.Refactor,
            command=types.Command(
                title=title, command=name, arguments=[{"uri": document.uri, "range": span}]
            ),
        )
        for title, name in (
            ("Use selection as reference", SET_REFERENCE),
            ("Compare with reference", COMPARE),
        )
    ]


class _QuickFixes:
    """None is marked as preferred, since editors apply those without asking."""

    def __init__(self, document: OpenDocument, *, versioned: bool) -> None:
        self._document = document
        self._versioned = versioned

    def of(self, findings: Iterable[Mark]) -> Iterator[types.CodeAction]:
        """For each finding: replace, explain, allow."""
        terms = set()
        for finding in findings:
            for fix in sorted(finding.suggestions, key=lambda fix: fix.kind != "replace"):
                yield self._action(finding, _title(finding, fix), fix.edits)
            if finding.code in ABOUT_A_TERM and finding.term not in terms:
                terms.add(finding.term)
                yield from self._allowing(finding)

    def _allowing(self, finding: Mark) -> Iterator[types.CodeAction]:
        document, at = self._document, finding.start.offset
        survey = document.surveyed and document.surveyed[0]
        if not survey or not (sighting := sighting_at(survey, at, at)):
            return
        name = name_to_allow(finding, sighting)
        where = "the project" if document.in_project else "your own dictionary"
        action = self._action(finding, f'Allow this term in {where}: "{name}"')
        action.command = types.Command(
            title=action.title, command=ALLOW_TERM, arguments=[{"uri": document.uri, "term": name}]
        )
        yield action
        comment = allowing_edit(survey.document, name)
        yield self._action(finding, f'Allow in this document: "{name}"', [comment])

    def _action(self, finding: Mark, title: str, edits: Sequence[Edit] = ()) -> types.CodeAction:
        return types.CodeAction(
            title=title,
            kind=types.CodeActionKind.QuickFix,
            diagnostics=[diagnostic(finding, self._document)],
            edit=self._workspace_edit(edits) if edits else None,
        )

    def _workspace_edit(self, edits: Iterable[Edit]) -> types.WorkspaceEdit:
        document = self._document
        changes = [types.TextEdit(document.positions.range(e.start, e.end), e.text) for e in edits]
        if not self._versioned:
            return types.WorkspaceEdit(changes={document.uri: changes})
        # With the version, the editor refuses a fix that typing has overtaken.
        target = types.OptionalVersionedTextDocumentIdentifier(document.uri, document.version)
        return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(target, changes)])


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
