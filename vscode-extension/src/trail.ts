// The edits to a passage's document since it was compared, by which its places are found again.
import * as vscode from "vscode";
import type { Place } from "./comparison";

type Change = vscode.TextDocumentContentChangeEvent;

export class Trail {
  private readonly changes: Change[] = [];

  constructor(private readonly uri: string | null) {}

  add({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (document.uri.toString() === this.uri) this.changes.push(...contentChanges);
  }

  /** Nothing if it was edited. To search for its words could find "50 mg" in another drug's dose. */
  find(document: vscode.TextDocument, { range: { start, end }, text }: Place): vscode.Range | undefined {
    let range = new vscode.Range(start.line, start.character, end.line, end.character);
    for (const change of this.changes) {
      if (change.range.start.isAfter(range.end)) continue;
      if (!change.range.end.isBefore(range.start)) return undefined;
      range = new vscode.Range(moved(range.start, change), moved(range.end, change));
    }
    // The file may also have changed while it was closed.
    return linesOf(document.getText(range)).join("\n") === linesOf(text).join("\n") ? range : undefined;
  }
}

/** For a position after the change. */
function moved({ line, character }: vscode.Position, { range, text }: Change): vscode.Position {
  const typed = linesOf(text);
  const newLine = line - range.end.line + range.start.line + typed.length - 1;
  const newEnd = (typed.length > 1 ? 0 : range.start.character) + (typed.at(-1)?.length ?? 0);
  const isOnItsLine = line === range.end.line;
  return new vscode.Position(newLine, isOnItsLine ? character - range.end.character + newEnd : character);
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}
