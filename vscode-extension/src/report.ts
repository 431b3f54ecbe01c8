// Shows the reviewer's report for the current document, beside it.
import * as vscode from "vscode";
import { activeEditor } from "./editor";
import type { Server } from "./server";

let panel: vscode.WebviewPanel | undefined;

export async function openReport(server: Server): Promise<void> {
  const uri = activeEditor()?.document.uri.toString();
  const report = uri && (await server.command<{ html: string }>("plainword.report", { uri }));
  if (!report) return;
  if (!panel) {
    panel = vscode.window.createWebviewPanel("plainword.report", "Report", vscode.ViewColumn.Beside, {
      enableScripts: true,
      enableFindWidget: true,
      localResourceRoots: [],
    });
    panel.onDidDispose(() => (panel = undefined));
  }
  panel.webview.html = report.html;
  panel.reveal();
}
