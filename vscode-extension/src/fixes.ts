// The language client drops an edit's version, so a fix that the text has overtaken is refused here.
import * as vscode from "vscode";

export const APPLY_FIX = "plainword.applyFix";

type Action = vscode.CodeAction | vscode.Command;

export function withVersion(action: Action, document: vscode.TextDocument, version: number): Action {
  if (action instanceof vscode.CodeAction && action.edit) {
    const isCurrent = () => document.version === version;
    action.command = { title: action.title, command: APPLY_FIX, arguments: [action.edit, isCurrent] };
    action.edit = undefined;
  }
  return action;
}

export async function applyFix(edit: vscode.WorkspaceEdit, isCurrent: () => boolean): Promise<void> {
  if (isCurrent()) {
    await vscode.workspace.applyEdit(edit);
  } else {
    void vscode.window.showWarningMessage("plainword: the text has changed. Choose the fix again.");
  }
}
