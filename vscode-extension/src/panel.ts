// Shows a comparison beside the text, and goes to a difference when it is clicked.
import * as vscode from "vscode";
import type { Comparison, Place, Side } from "./comparison";
import { comparisonPage } from "./page";

interface Click {
  number?: number;
  side?: Side;
  line?: number;
  setUp?: boolean;
}

export class Panel {
  private panel: vscode.WebviewPanel | undefined;
  private comparison: Comparison | undefined;
  private textName = "";
  private column = vscode.ViewColumn.One;

  constructor(private readonly extension: vscode.Uri) {}

  show(comparison: Comparison, textName: string): void {
    this.textName = textName;
    this.column = vscode.window.activeTextEditor?.viewColumn ?? this.column;
    const panel = (this.panel ??= this.create());
    this.draw(panel, comparison);
    panel.reveal(panel.viewColumn === this.column ? vscode.ViewColumn.Beside : undefined, true);
  }

  /** After an edit. A panel that was closed stays closed. */
  update(comparison: Comparison): void {
    const isShown = comparison.passages.rewrite.uri === this.comparison?.passages.rewrite.uri;
    if (this.panel && isShown) this.draw(this.panel, comparison);
  }

  private draw({ webview }: vscode.WebviewPanel, comparison: Comparison): void {
    this.comparison = comparison;
    const media = webview.asWebviewUri(vscode.Uri.joinPath(this.extension, "media"));
    const name = (side: Side) => {
      const { uri } = comparison.passages[side];
      return (uri && vscode.Uri.parse(uri).path.split("/").pop()) ?? this.textName;
    };
    webview.html = comparisonPage(comparison, name, media.toString(), webview.cspSource);
  }

  private create(): vscode.WebviewPanel {
    const panel = vscode.window.createWebviewPanel(
      "plainword.comparison",
      "Comparison",
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots: [vscode.Uri.joinPath(this.extension, "media")] },
    );
    panel.onDidDispose(() => (this.panel = undefined));
    panel.webview.onDidReceiveMessage(async ({ number, side, line, setUp }: Click) => {
      if (setUp) {
        await vscode.commands.executeCommand("plainword.setUpSecondReader");
        return;
      }
      const difference = this.comparison?.differences[(number ?? 0) - 1];
      const chosen = this.comparison?.lines[line ?? -1];
      const places = [
        difference?.[side ?? "rewrite"],
        difference?.rewrite,
        chosen?.rewrite ?? chosen?.reference[0],
        this.comparison?.passages.rewrite,
      ];
      // A Word file or a PDF cannot be shown as text.
      const place = places.find((each) => each?.uri && !/\.(docx|pdf)$/i.test(each.uri));
      if (place?.uri) await this.goTo(vscode.Uri.parse(place.uri), place);
    });
    return panel;
  }

  private async goTo(uri: vscode.Uri, place: Place): Promise<void> {
    const document = await vscode.workspace.openTextDocument(uri);
    const shown = vscode.window.visibleTextEditors.find((editor) => editor.document === document);
    const viewColumn = shown?.viewColumn ?? this.column;
    await vscode.window.showTextDocument(document, { viewColumn, selection: now(document, place) });
  }
}

/** The writer may have typed since, so this is the nearest place that has the same text. */
function now(document: vscode.TextDocument, { range: { start }, text }: Place): vscode.Range {
  const source = document.getText();
  const then = document.offsetAt(new vscode.Position(start.line, start.character));
  const [at] = [source.indexOf(text, then), source.lastIndexOf(text, then)]
    .filter((offset) => offset >= 0)
    .sort((one, other) => Math.abs(one - then) - Math.abs(other - then));
  const end = at === undefined ? then : at + text.length;
  return new vscode.Range(document.positionAt(at ?? then), document.positionAt(end));
}
