// The document that a command is about.
import * as vscode from "vscode";
import { warn } from "./messages";
import { DOCUMENTS } from "./server";

export function activeEditor(): vscode.TextEditor | undefined {
  const editor = vscode.window.activeTextEditor;
  if (editor && vscode.languages.match(DOCUMENTS, editor.document)) {
    return editor;
  }
  warn("click in a Markdown, HTML or text document first.");
  return undefined;
}
