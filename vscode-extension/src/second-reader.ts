// Installs the extra and fetches its models, once the writer agrees, and then turns it on.
import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { warn } from "./editor";
import { carriedWheel } from "./environments";
import { findServer } from "./finding";
import type { Server } from "./server";

const run = promisify(execFile);

export async function setUpSecondReader(
  context: vscode.ExtensionContext,
  server: Server,
): Promise<void> {
  const program = await findServer(context);
  const agreed = await vscode.window.showInformationMessage(
    "The second reader catches more errors in a rewrite. Setting it up downloads about 550 MB. " +
      "It then runs on this computer, and your documents never leave it.",
    "Set Up",
    "Not Now",
  );
  if (!program || agreed !== "Set Up") {
    return;
  }
  const { command, args } = program;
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
        const how = { cwd: homedir(), signal: cancelling.signal, maxBuffer: 1 << 26 };
        const work = run(command, step, how);
        work.child.stderr?.on("data", (text: string) => {
          server.log.append(text);
        });
        await work;
      }
    } catch (error) {
      const cause = (error as { stderr?: string }).stderr?.trim().split("\n").pop() ?? "";
      if (!token.isCancellationRequested) warn(cause.replace(/^error: /i, "") || String(error));
      return;
    }
    await settings.update("deep", true, vscode.ConfigurationTarget.Global);
    await server.restart();
    void vscode.window.showInformationMessage("The second reader is on. Compare again to use it.");
  });
}
