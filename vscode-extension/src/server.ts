// Starts and stops the language server, and passes commands to it.
import { homedir } from "node:os";
import * as vscode from "vscode";
import * as lsp from "vscode-languageclient/node";
import type { Comparison } from "./comparison";
import { findServer } from "./finding";
import { Installer } from "./installing";
import { complain, warn } from "./messages";
import { isBatchFile, launch, type Program } from "./programs";

export const DOCUMENTS = ["html", "markdown", "mdx", "plaintext"].flatMap((language) =>
  ["file", "untitled"].map((scheme) => ({ language, scheme })),
);

export class Server {
  readonly log = vscode.window.createOutputChannel("plainword");
  private readonly stateChanged = new vscode.EventEmitter<void>();
  readonly onDidChangeState = this.stateChanged.event;
  private readonly recompared = new vscode.EventEmitter<Comparison>();
  readonly onDidRecompare = this.recompared.event;
  isStarting = false;
  /** The one that was last started. */
  program: Program | undefined;
  readonly installer: Installer;
  private client: lsp.LanguageClient | undefined;
  private lastStart = Promise.resolve();

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly middleware: lsp.Middleware,
  ) {
    this.installer = new Installer(context, this.log, () => {
      this.stateChanged.fire();
    });
  }

  get isRunning(): boolean {
    return this.client?.isRunning() ?? false;
  }

  restart(): Promise<void> {
    // One after another, or two servers would register the same commands.
    this.lastStart = this.lastStart.then(() => this.start());
    return this.lastStart;
  }

  async stop(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    await client?.dispose().catch((error: unknown) => {
      this.log.appendLine(String(error));
    });
  }

  async tellOfSettings(): Promise<void> {
    if (this.isRunning) {
      // The server then asks for each document's own.
      const { type } = lsp.DidChangeConfigurationNotification;
      await this.client?.sendNotification(type, { settings: null });
    }
  }

  /** Null if the server has told the writer of a mistake, or is not running. */
  async command<Result>(
    command: string,
    argument: object,
    token?: vscode.CancellationToken,
  ): Promise<Result | null> {
    await this.lastStart;
    if (!this.client?.isRunning()) {
      if (this.installer.isInstalling) warn("it is still being installed. Try again in a minute.");
      else complain("plainword is not running.", "Start", () => this.restart());
      return null;
    }
    const params = { command, arguments: [argument] };
    return (await this.client.sendRequest(lsp.ExecuteCommandRequest.type, params, token)) as Result;
  }

  private async start(): Promise<void> {
    // An install starts the server when it ends.
    if (this.installer.isInstalling) return;
    this.isStarting = true;
    this.stateChanged.fire();
    try {
      await this.stop();
      const program = (this.program = await findServer(this.context));
      if (program) {
        await this.run(program);
      } else {
        void this.installer.offer().then(async (isInstalled) => {
          if (isInstalled) await this.restart();
        });
      }
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      this.log.appendLine(cause);
      complain(`plainword could not start: ${cause}`, "Open Settings", () =>
        vscode.commands.executeCommand("workbench.action.openSettings", "plainword.path"),
      );
    }
    this.isStarting = false;
    this.stateChanged.fire();
  }

  private async run({ command, args }: Program): Promise<void> {
    this.log.appendLine(`Starting ${command}`);
    const serving = { command, args: [...args, "server"] };
    // Not in the workspace, from which Python could import modules.
    const options = { cwd: homedir() };
    this.client = new lsp.LanguageClient(
      "plainword",
      "plainword",
      isBatchFile(command) ? () => Promise.resolve(launch(serving)) : { ...serving, options },
      {
        documentSelector: DOCUMENTS,
        outputChannel: this.log,
        revealOutputChannelOn: lsp.RevealOutputChannelOn.Never,
        middleware: this.middleware,
      },
    );
    this.client.onDidChangeState(() => {
      this.stateChanged.fire();
    });
    this.client.onNotification("$/plainword/recompared", (comparison: Comparison) => {
      this.recompared.fire(comparison);
    });
    await this.client.start();
  }
}
