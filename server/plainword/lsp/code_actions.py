"""A place's actions, as quick fixes and commands."""

from collections.abc import Iterable, Sequence
from typing import Any

from lsprotocol import types

from plainword.checking.findings import Edit
from plainword.editing.actions import Action, actions_in
from plainword.lsp.allowing import ALLOW_TERM
from plainword.lsp.comparing import COMPARE, SET_REFERENCE
from plainword.lsp.diagnostics import diagnostic
from plainword.lsp.documents import ClientDocument

KINDS = (types.CodeActionKind.QuickFix, types.CodeActionKind.Refactor)

_COMMANDS = {"allow": ALLOW_TERM, "set reference": SET_REFERENCE, "compare": COMPARE}


def code_actions(
    document: ClientDocument, params: types.CodeActionParams, client: types.ClientCapabilities
) -> Sequence[types.CodeAction | types.Command]:
    """The actions of the kinds that are asked for."""
    only = params.context.only
    kinds = KINDS if not only or types.CodeActionKind.Empty in only else only
    workspace_edit = client.workspace and client.workspace.workspace_edit
    versioned = bool(workspace_edit and workspace_edit.document_changes)
    # From our own findings and not the request's: some clients send back wrong columns.
    found = actions_in(document, *document.offsets(params.range))
    actions = [_translated(each, document, params.range, versioned=versioned) for each in found]
    actions = [action for action in actions if action.kind in kinds]
    abilities = client.text_document and client.text_document.code_action
    if abilities and not abilities.code_action_literal_support:
        return [action.command for action in actions if action.command]
    return actions


def _translated(
    action: Action, document: ClientDocument, span: types.Range, *, versioned: bool
) -> types.CodeAction:
    """None is marked as preferred, since editors apply those without asking."""
    title, finding, edits, command, term = action
    argument: dict[str, Any] = {"term": term} if term else {"range": span}
    argument["uri"] = document.uri
    return types.CodeAction(
        title=title,
        kind=types.CodeActionKind.QuickFix if finding else types.CodeActionKind.Refactor,
        diagnostics=[diagnostic(finding, document)] if finding else None,
        edit=_workspace_edit(edits, document, versioned=versioned) if edits else None,
        command=types.Command(title, _COMMANDS[command], arguments=[argument]) if command else None,
    )


def _workspace_edit(
    edits: Iterable[Edit], document: ClientDocument, *, versioned: bool
) -> types.WorkspaceEdit:
    changes = [types.TextEdit(document.positions.range(e.start, e.end), e.text) for e in edits]
    if not versioned:
        return types.WorkspaceEdit(changes={document.uri: changes})
    # With the version, the editor refuses a fix that typing has overtaken.
    target = types.OptionalVersionedTextDocumentIdentifier(document.uri, document.version)
    return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(target, changes)])
