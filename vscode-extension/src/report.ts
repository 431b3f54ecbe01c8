// Shows the reviewer's report beside its document, and keeps it up to date.
import { homedir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";
import { activeEditor } from "./editor";
import { asText, warn } from "./messages";
import type { Server } from "./server";

const DELAY_MS = 600;
// A tick is for one version of the text, and this report changes as the writer types.
const NOTICE = `<aside id="in-editor">This report follows your edits. Ticks, notes and signing are done in a browser.
  <button type="button">Save for review...</button></aside>`;

interface Shown {
  panel: vscode.WebviewPanel;
  uri: vscode.Uri;
  html: string;
}

export class Report {
  private shown: Shown | undefined;
  private timer: NodeJS.Timeout | undefined;
  private updating = Promise.resolve();
  private isDue = false;
  private readonly media: vscode.Uri;

  constructor(
    private readonly server: Server,
    extension: vscode.Uri,
  ) {
    this.media = vscode.Uri.joinPath(extension, "media");
  }

  async open(): Promise<void> {
    const editor = activeEditor();
    const html = editor && (await this.made(editor.document.uri));
    if (!html) return;
    const { uri } = editor.document;
    if (this.shown?.uri.toString() !== uri.toString()) {
      // A new panel, since the old one would keep the place that it was scrolled to.
      const earlier = this.shown?.panel;
      this.shown = this.create(uri, earlier?.viewColumn === editor.viewColumn ? undefined : earlier?.viewColumn);
      earlier?.dispose();
    }
    this.draw(this.shown, html);
    // With the focus, the next page that the writer opens would cover it.
    const { panel } = this.shown;
    panel.reveal(panel.viewColumn === editor.viewColumn ? vscode.ViewColumn.Beside : undefined, true);
  }

  /** After a check of that document, whether its text changed or its settings. */
  refresh(uri: vscode.Uri): void {
    if (uri.toString() !== this.shown?.uri.toString()) return;
    this.isDue = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.updating = this.updating.then(() => this.update());
    }, DELAY_MS);
  }

  private async update(): Promise<void> {
    const { shown } = this;
    if (!this.isDue || !shown?.panel.visible || !this.server.isRunning) return;
    this.isDue = false;
    const html = await this.made(shown.uri).catch(() => undefined);
    if (html && shown === this.shown) this.draw(shown, html);
  }

  private async made(uri: vscode.Uri): Promise<string | undefined> {
    return (await this.server.command<{ html: string }>("plainword.report", { uri: uri.toString() }))?.html;
  }

  private create(uri: vscode.Uri, column = vscode.ViewColumn.Beside): Shown {
    const panel = vscode.window.createWebviewPanel(
      "plainword.report",
      `Report: ${path.basename(uri.fsPath)}`,
      { viewColumn: column, preserveFocus: true },
      { enableScripts: true, enableFindWidget: true, localResourceRoots: [this.media] },
    );
    const shown = { panel, uri, html: "" };
    panel.onDidDispose(() => {
      if (this.shown === shown) this.shown = undefined;
    });
    panel.onDidChangeViewState(() => {
      if (this.isDue) this.refresh(uri);
    });
    panel.webview.onDidReceiveMessage(() => this.save(shown));
    return shown;
  }

  private draw(shown: Shown, html: string): void {
    const { webview } = shown.panel;
    const media = webview.asWebviewUri(this.media).toString();
    const ours = `<link rel="stylesheet" href="${media}/report.css"><script type="module" src="${media}/report.js"></script>`;
    shown.html = html;
    // The policy comes before any of the writer's text, in which "<" is escaped.
    webview.html = html
      .replace("style-src ", () => `style-src ${webview.cspSource} `)
      .replace("script-src ", () => `script-src ${webview.cspSource} `)
      .replace("</head>", () => `${ours}</head>`)
      .replace(/<body[^>]*>/, (tag) => tag + NOTICE);
  }

  /** The report as the server made it, with nothing of the editor's in it. */
  private async save({ uri, html: last }: Shown): Promise<void> {
    // Beside its page, where `plainword verify` looks for that.
    const { dir, name } = path.parse(uri.scheme === "file" ? uri.fsPath : path.join(homedir(), "page"));
    const file = await vscode.window.showSaveDialog({
      title: "Save the report for review",
      defaultUri: vscode.Uri.file(path.join(dir, `${name}-report.html`)),
      filters: { HTML: ["html"] },
    });
    if (!file) return;
    try {
      if (await holdsOtherWork(file)) {
        warn("that file holds a review or a page, so it was not replaced. Choose another name.");
        return;
      }
      await vscode.workspace.fs.writeFile(file, Buffer.from((await this.made(uri)) ?? last));
    } catch (error) {
      warn(`the report could not be saved: ${(error as Error).message}`);
      return;
    }
    const saved = `Saved ${path.basename(file.fsPath)}. Open it in a browser, or send it to the reviewer.`;
    // A browser cannot open a file that is on another computer.
    const offers = vscode.env.remoteName ? [] : ["Open in Browser"];
    if (await vscode.window.showInformationMessage(asText(saved), ...offers)) await vscode.env.openExternal(file);
  }
}

/** Anything but a report in which no review has been saved. */
async function holdsOtherWork(file: vscode.Uri): Promise<boolean> {
  const content = await vscode.workspace.fs.readFile(file).then(
    (bytes) => new TextDecoder().decode(bytes),
    () => "",
  );
  const answers = /<script type="application\/json" id="answers">(.*?)<\/script>/s.exec(content)?.[1];
  return answers ? Boolean((JSON.parse(answers) as { saved?: string }).saved) : content !== "";
}
