// Installs the extra and fetches its models, once the writer agrees, and then turns it on.
import * as vscode from "vscode";
import { carriedWheel } from "./environments";
import { warn } from "./messages";
import { run, type Program } from "./programs";
import type { Server } from "./server";

let isSettingUp = false;

export async function setUpSecondReader(
  context: vscode.ExtensionContext,
  server: Server,
): Promise<void> {
  const agreed = await vscode.window.showInformationMessage(
    "The second reader catches more errors in a rewrite. Setting it up downloads about 550 MB. " +
      "It then runs on this computer, and your documents never leave it.",
    "Set Up",
    "Not Now",
  );
  if (agreed !== "Set Up" || isSettingUp) {
    return;
  }
  if (!server.program) {
    warn("its checker is not installed yet. Set up the second reader after that.");
    return;
  }
  isSettingUp = true;
  await setUp(context, server, server.program).finally(() => (isSettingUp = false));
}

async function setUp(context: vscode.ExtensionContext, server: Server, { command, args }: Program) {
  const settings = vscode.workspace.getConfiguration("plainword");
  const folder = settings.inspect<string>("deepModels")?.globalValue;
  const download = [...args, "download", "--isolated", ...(folder ? [`--deep-models=${folder}`] : [])];
  // Only our own environment is ours to add to. For another, `download` says what to run.
  const install = ["-I", "-m", "pip", "install", "--no-input", `${await carriedWheel(context)}[deep]`];
  const location = vscode.ProgressLocation.Notification;
  const options = { location, title: "Setting up the second reader", cancellable: true };
  await vscode.window.withProgress(options, async (progress, token) => {
    const cancelling = new AbortController();
    token.onCancellationRequested(() => {
      cancelling.abort();
    });
    try {
      for (const step of args.length ? [install, download] : [download]) {
        progress.report({ message: step === install ? "installing..." : "fetching its models..." });
        await run({ command, args: step }, { signal: cancelling.signal, log: server.log });
      }
    } catch (error) {
      if (!token.isCancellationRequested) warn((error as Error).message.replace(/^error: /i, ""));
      return;
    }
    await settings.update("deep", true, vscode.ConfigurationTarget.Global);
    await server.restart();
    void vscode.window.showInformationMessage("The second reader is on. Compare again to use it.");
  });
}
