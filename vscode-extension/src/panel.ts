// Shows a comparison beside the text, and goes to a difference when it is clicked.
import * as vscode from "vscode";
import type { Comparison, Side } from "./comparison";
import { ofDifference, ofLine, type Destination } from "./destinations";
import { warn } from "./messages";
import { comparisonHtml, emptyPage } from "./page";
import { Trail } from "./trail";

type Message = { type: "ready" | "setUp" } | Click;

interface Click {
  type: "click";
  drawing: number;
  number?: number;
  side?: Side;
  line?: number;
}

export class Panel {
  private panel: vscode.WebviewPanel | undefined;
  private comparison: Comparison | undefined;
  private trails = { reference: new Trail(null), rewrite: new Trail(null) };
  private textName = "";
  private column = vscode.ViewColumn.One;
  /** These count the comparisons asked for, and those with the updates after edits. */
  private asked = 0;
  private drawing = 0;

  constructor(private readonly extension: vscode.Uri) {}

  show(comparison: Comparison, textName: string): void {
    this.textName = textName;
    this.column = vscode.window.activeTextEditor?.viewColumn ?? this.column;
    this.asked += 1;
    this.trails.reference = new Trail(comparison.passages.reference.uri);
    const panel = (this.panel ??= this.create());
    this.take(comparison);
    panel.reveal(panel.viewColumn === this.column ? vscode.ViewColumn.Beside : undefined, true);
  }

  /** After an edit. A panel that was closed stays closed. */
  update(comparison: Comparison): void {
    const isShown = comparison.passages.rewrite.uri === this.comparison?.passages.rewrite.uri;
    if (this.panel && isShown) this.take(comparison);
  }

  private take(comparison: Comparison): void {
    this.comparison = comparison;
    this.drawing += 1;
    this.trails.rewrite = new Trail(comparison.passages.rewrite.uri);
    this.draw();
  }

  private draw(): void {
    const { comparison, asked, drawing } = this;
    if (!comparison) return;
    const name = (side: Side) => {
      const { uri } = comparison.passages[side];
      return (uri && vscode.Uri.parse(uri).path.split("/").pop()) ?? this.textName;
    };
    void this.panel?.webview.postMessage({ html: comparisonHtml(comparison, name), asked, drawing });
  }

  private create(): vscode.WebviewPanel {
    const media = vscode.Uri.joinPath(this.extension, "media");
    const panel = vscode.window.createWebviewPanel(
      "plainword.comparison",
      "Comparison",
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots: [media], retainContextWhenHidden: true },
    );
    const { webview } = panel;
    const following = vscode.workspace.onDidChangeTextDocument((event) => {
      for (const trail of Object.values(this.trails)) trail.add(event);
    });
    panel.onDidDispose(() => {
      following.dispose();
      this.panel = undefined;
    });
    webview.onDidReceiveMessage(async (message: Message) => {
      if (message.type === "click") await this.follow(message);
      else if (message.type === "ready") this.draw();
      else await vscode.commands.executeCommand("plainword.setUpSecondReader");
    });
    webview.html = emptyPage(webview.asWebviewUri(media).toString(), webview.cspSource);
    return panel;
  }

  private async follow({ drawing, number, side, line }: Click): Promise<void> {
    // In an older list, the same number may be another difference.
    const comparison = drawing === this.drawing ? this.comparison : undefined;
    const [difference, row] = [comparison?.differences[(number ?? 0) - 1], comparison?.lines[line ?? -1]];
    const source = side === "reference" && difference?.reference;
    if (source && (await this.goTo("reference", { place: source }))) return;
    const destination =
      comparison && (difference ? ofDifference(comparison, difference) : row && ofLine(comparison, row));
    if (!destination || !(await this.goTo("rewrite", destination))) {
      warn("that text has changed since it was compared. If the list has not followed, compare again.");
    }
  }

  /** Whether the place is still there. */
  private async goTo(side: Side, { place, edge }: Destination): Promise<boolean> {
    // A Word file or a PDF cannot be shown as text.
    if (!place.uri || /\.(docx|pdf)$/i.test(place.uri)) return false;
    const opening = vscode.workspace.openTextDocument(vscode.Uri.parse(place.uri));
    const document = await opening.then(undefined, () => undefined);
    const range = document && this.trails[side].find(document, place);
    if (!range) return false;
    const shown = vscode.window.visibleTextEditors.find((editor) => editor.document === document);
    await vscode.window.showTextDocument(document, {
      viewColumn: shown?.viewColumn ?? this.column,
      selection: edge ? new vscode.Range(range[edge], range[edge]) : range,
      // A preview would close the rewrite, and that ends its comparison.
      preview: false,
    });
    return true;
  }
}
