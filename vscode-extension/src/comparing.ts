// The commands that choose what to compare.
import * as vscode from "vscode";
import type { Comparison } from "./comparison";
import { activeEditor } from "./editor";
import { committedText } from "./git";
import { Panel } from "./panel";
import { warn } from "./messages";
import type { Server } from "./server";

export class Comparing {
  private readonly panel: Panel;
  private running: vscode.CancellationTokenSource | undefined;

  constructor(
    private readonly server: Server,
    extension: vscode.Uri,
  ) {
    this.panel = new Panel(extension);
    server.onDidRecompare((comparison) => {
      this.panel.update(comparison);
    });
  }

  async setReference(): Promise<void> {
    const place = selected();
    if (place) await this.server.command("plainword.setReference", place);
  }

  async withReference(): Promise<void> {
    const place = selected();
    if (place) await this.compare(place);
  }

  async withClipboard(): Promise<void> {
    const place = selected();
    const text = await vscode.env.clipboard.readText();
    if (place && !text.trim()) {
      warn("the clipboard holds no text. Copy the original first.");
    } else if (place) {
      await this.compare({ ...place, reference: { text } }, "the clipboard");
    }
  }

  async withFile(): Promise<void> {
    const place = selected();
    const files = place && (await vscode.window.showOpenDialog({ title: "Choose the original" }));
    if (files?.[0]) await this.compare({ ...place, reference: { uri: files[0].toString() } });
  }

  async withCommitted(): Promise<void> {
    const uri = activeEditor()?.document.uri;
    const text = uri && (await committedText(uri).catch((error: unknown) => error as Error));
    if (text instanceof Error) {
      warn(text.message);
    } else if (uri) {
      await this.compare({ uri: uri.toString(), reference: { text } }, "the last commit");
    }
  }

  /** A new comparison cancels the one before. */
  async compare(argument: object, textName = "copied text"): Promise<Comparison | null> {
    this.running?.cancel();
    const { token } = (this.running = new vscode.CancellationTokenSource());
    const progress = { location: vscode.ProgressLocation.Window, title: "Comparing" };
    const quiet = { ...argument, showMessage: false };
    try {
      const comparison = await vscode.window.withProgress(progress, () =>
        this.server.command<Comparison>("plainword.compare", quiet, token),
      );
      if (comparison) this.panel.show(comparison, textName);
      return comparison;
    } catch (error) {
      if (token.isCancellationRequested) return null;
      throw error;
    }
  }
}

/** With nothing selected, the whole document. */
function selected(): object | undefined {
  const editor = activeEditor();
  if (!editor) {
    return undefined;
  }
  const { start, end, isEmpty } = editor.selection;
  const position = ({ line, character }: vscode.Position) => ({ line, character });
  const range = isEmpty ? undefined : { start: position(start), end: position(end) };
  return { uri: editor.document.uri.toString(), range };
}
