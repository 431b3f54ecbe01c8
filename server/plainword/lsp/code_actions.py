"""Quick fixes, and the actions that compare a selection."""

import re

from lsprotocol import types

from plainword.checking.findings import Finding, Suggestion
from plainword.lsp.comparing import COMPARE, SET_REFERENCE
from plainword.lsp.diagnostics import diagnostic
from plainword.lsp.documents import OpenDocument

KINDS = (types.CodeActionKind.QuickFix, types.CodeActionKind.Refactor)

_WORD = re.compile(r"\w\w")


def code_actions(
    document: OpenDocument, params: types.CodeActionParams, client: types.ClientCapabilities
) -> list[types.CodeAction]:
    """The actions of the kinds that are asked for."""
    only = params.context.only
    kinds = KINDS if not only or types.CodeActionKind.Empty in only else only
    actions = [*_fixes(document, params, client), *_comparing(document, params.range)]
    return [action for action in actions if action.kind in kinds]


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


def _fixes(
    document: OpenDocument, params: types.CodeActionParams, client: types.ClientCapabilities
) -> list[types.CodeAction]:
    """The fixes for a range, from our own findings: some clients send back wrong columns.

    None is marked as preferred, since editors apply those without asking.
    """
    findings = document.findings_in(params.range)
    abilities = client.workspace.workspace_edit if client.workspace else None
    versioned = bool(abilities and abilities.document_changes)
    return [
        types.CodeAction(
            title=_title(finding, suggestion),
            kind=types.CodeActionKind.QuickFix,
            diagnostics=[diagnostic(finding, document)],
            edit=_workspace_edit(document, suggestion, versioned=versioned),
        )
        for finding in findings
        for suggestion in finding.suggestions
    ]


def _title(finding: Finding, suggestion: Suggestion) -> str:
    if suggestion.kind == "accept":
        return f"Accept as intended: {finding.message}"
    if suggestion.kind == "explain":
        edit = suggestion.edits[-1]
        is_here = finding.start.line <= edit.end.line and edit.start.line <= finding.end.line
        where = "" if is_here else f" at its first use, on line {edit.start.line}"
        return f'Explain it{where}: "{suggestion.text}"'
    doubt = " (less certain)" if suggestion.source == "thesaurus" else ""
    return f'Replace "{" ".join(finding.text.split())}" with "{suggestion.text}"{doubt}'


def _workspace_edit(
    document: OpenDocument, suggestion: Suggestion, *, versioned: bool
) -> types.WorkspaceEdit:
    edits = [
        types.TextEdit(document.positions.range(edit.start, edit.end), edit.text)
        for edit in suggestion.edits
    ]
    if not versioned:
        return types.WorkspaceEdit(changes={document.uri: edits})
    # With the version, the editor refuses a fix that typing has overtaken.
    target = types.OptionalVersionedTextDocumentIdentifier(document.uri, document.version)
    return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(target, edits)])
