import * as vscode from "vscode";
import { Comparing } from "./comparing";
import { changeLevel } from "./level";
import { Report } from "./report";
import { setUpSecondReader } from "./second-reader";
import { Server } from "./server";
import { applyFix, APPLY_FIX, withVersion } from "./fixes";
import { Status } from "./status";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server: Server = new Server(context, {
    executeCommand: (command, args, next): unknown =>
      command === "plainword.compare" ? comparing.compare(args[0] as object) : next(command, args),
    provideCodeActions: async (document, range, actionContext, token, next) => {
      const { version } = document;
      const actions = await next(document, range, actionContext, token);
      return actions?.map((action) => withVersion(action, document, version));
    },
    handleDiagnostics: (uri, diagnostics, next) => {
      // VS Code draws only the first 500, so repeats go last.
      next(uri, diagnostics.sort((one, other) => one.severity - other.severity));
      status.refresh();
      report.refresh(uri);
    },
  });
  const comparing = new Comparing(server, context.extensionUri);
  const report = new Report(server, context.extensionUri);
  const status = new Status(server);
  const commands = {
    "plainword.useSelectionAsReference": () => comparing.setReference(),
    "plainword.compareWithReference": () => comparing.withReference(),
    "plainword.compareWithClipboard": () => comparing.withClipboard(),
    "plainword.compareWithFile": () => comparing.withFile(),
    "plainword.compareWithCommitted": () => comparing.withCommitted(),
    "plainword.openReport": () => report.open(),
    "plainword.setUpSecondReader": () => setUpSecondReader(context, server),
    "plainword.changeLevel": changeLevel,
    "plainword.restart": () => server.restart(),
    "plainword.showLogs": () => {
      server.log.show();
    },
    [APPLY_FIX]: applyFix,
  };
  context.subscriptions.push(
    server.log,
    status,
    ...Object.entries(commands).map(([name, run]) => vscode.commands.registerCommand(name, run)),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.restart()),
    vscode.workspace.onDidChangeConfiguration(async (event) => {
      if (event.affectsConfiguration("plainword.path")) {
        await server.restart();
      } else if (event.affectsConfiguration("plainword")) {
        await server.tellOfSettings();
      }
    }),
  );
  running = server;
  void server.restart();
}

export function deactivate(): Promise<void> | undefined {
  return running?.stop();
}
