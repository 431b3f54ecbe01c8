"""Quick fixes."""

from lsprotocol import types

from plainword.checking.findings import Finding, Suggestion
from plainword.lsp.diagnostics import diagnostic
from plainword.lsp.documents import OpenDocument


def code_actions(
    document: OpenDocument, params: types.CodeActionParams, client: types.ClientCapabilities
) -> list[types.CodeAction]:
    """The fixes for a range, from our own findings: some clients send back wrong columns.

    None is marked as preferred, since editors apply those without asking.
    """
    only = params.context.only
    if only and not {types.CodeActionKind.QuickFix, types.CodeActionKind.Empty} & set(only):
        return []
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
