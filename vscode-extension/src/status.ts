// The status bar item: complex words and the reading grade of the document in front.
import * as vscode from "vscode";
import { DOCUMENTS, type Server } from "./server";

interface Summary {
  complexWords: number;
  grade: number | null;
  isShort: boolean;
  level: string;
}

const DELAY_MS = 150;

export class Status implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem(
    "status",
    vscode.StatusBarAlignment.Right,
    200,
  );
  private readonly owned: vscode.Disposable;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly server: Server) {
    this.item.name = "plainword";
    const refresh = this.refresh.bind(this);
    this.owned = vscode.Disposable.from(
      this.item,
      vscode.window.onDidChangeActiveTextEditor(refresh),
      vscode.workspace.onDidOpenTextDocument(refresh),
      server.onDidChangeState(refresh),
    );
  }

  refresh(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.update(), DELAY_MS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.owned.dispose();
  }

  private async update(): Promise<void> {
    const document = vscode.window.activeTextEditor?.document;
    if (!document || !vscode.languages.match(DOCUMENTS, document)) {
      this.item.hide();
    } else if (this.server.installer.isInstalling) {
      this.show("$(loading~spin) Installing plainword", "Click to see how far it is.", "plainword.showLogs");
    } else if (this.server.isStarting) {
      this.show("$(loading~spin) plainword", "plainword is starting.", "plainword.showLogs");
    } else if (!this.server.isRunning) {
      this.show("$(warning) plainword is off", "Click to start it.", "plainword.restart");
    } else {
      const summary = await this.server
        .command<Summary>("plainword.summarize", { uri: document.uri.toString() })
        .catch(() => null);
      if (document !== vscode.window.activeTextEditor?.document) return;
      if (summary) {
        this.show(figures(summary), meaning(summary), "plainword.changeLevel");
      } else {
        this.item.hide();
      }
    }
  }

  private show(text: string, tooltip: string, command: string): void {
    Object.assign(this.item, { text, tooltip, command });
    this.item.show();
  }
}

function figures({ complexWords, grade }: Summary): string {
  const words = `$(book) ${complexWords} complex word${complexWords === 1 ? "" : "s"}`;
  return grade === null ? words : `${words} · grade ${grade.toFixed(1)}`;
}

function meaning({ isShort, level }: Summary): string {
  const caution = isShort ? " In a text this short it is only a rough guide." : "";
  return (
    `plainword marks at the ${level} level. Click to change it.\n` +
    "As in the report, each use of a word counts, but the page's topic counts once.\n" +
    `The grade is Flesch–Kincaid's, in US school years.${caution}`
  );
}
