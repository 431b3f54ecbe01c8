// Installs the carried wheel into a private environment, once the writer agrees.
import { existsSync } from "node:fs";
import * as fs from "node:fs/promises";
import * as path from "node:path";
import * as vscode from "vscode";
import { carriedWheel, privateEnvironments, pythonIn, serverIn } from "./environments";
import { mayRun, starts } from "./finding";
import { complain } from "./messages";
import { run } from "./programs";
import { findPython, type Python } from "./pythons";

const PIP = ["pip", "install", "--disable-pip-version-check", "--no-input"];

export class Installer {
  isInstalling = false;

  /** `changed` is called as an install begins and ends. */
  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly log: vscode.OutputChannel,
    private readonly changed: () => void,
  ) {}

  /** Whether this installed the server. */
  async offer(): Promise<boolean> {
    const python = await findPython(mayRun);
    if (!python) {
      await sendForPython();
      return false;
    }
    const wasInstalled = Object.values(await privateEnvironments(this.context)).some(existsSync);
    const need = wasInstalled
      ? "plainword needs to install its checker again, as it does after Python is upgraded."
      : "plainword needs to install its checker.";
    const agreed = await vscode.window.showInformationMessage(
      `${need} This takes about a minute and downloads some Python packages. ` +
        "Your documents never leave this computer.",
      "Install",
      "Not Now",
    );
    return agreed === "Install" && !this.isInstalling && this.showProgress(python);
  }

  private async showProgress(python: Python): Promise<boolean> {
    const location = vscode.ProgressLocation.Notification;
    const options = { location, title: "Installing plainword", cancellable: true };
    const cancelling = new AbortController();
    this.isInstalling = true;
    this.changed();
    try {
      await vscode.window.withProgress(options, (progress, token) => {
        token.onCancellationRequested(() => {
          cancelling.abort();
        });
        return this.install(python, progress, cancelling.signal);
      });
      return true;
    } catch (error) {
      if (!cancelling.signal.aborted) {
        const { message } = error as Error;
        complain(`plainword could not be installed. ${message} Then run "plainword: Restart".`, "Show Logs", () => {
          this.log.show();
        });
      }
      return false;
    } finally {
      this.isInstalling = false;
      this.changed();
    }
  }

  private async install(
    python: Python,
    progress: vscode.Progress<{ message: string }>,
    signal: AbortSignal,
  ): Promise<void> {
    const step = async (message: string, remedy: string, command: string, args: string[]) => {
      progress.report({ message });
      await run({ command, args: ["-I", "-m", ...args] }, { signal, log: this.log }).catch((cause: unknown) => {
        throw new Error(remedy, { cause });
      });
    };
    const { usual, forStorePython } = await privateEnvironments(this.context);
    const environment = python.isFromStore ? forStorePython : usual;
    const [storage, wheel] = [path.dirname(environment), await carriedWheel(this.context)];
    await fs.mkdir(storage, { recursive: true });
    // It gets its name only once it is whole.
    const draft = await fs.mkdtemp(path.join(storage, "draft-"));
    try {
      const lack = "Python lacks its venv module: on Debian or Ubuntu, install python3-venv.";
      const room = "Check that the disk has room.";
      await step("making a folder for it...", python.hasPip ? room : lack, python.executable, ["venv", draft]);
      const online = "Check that you are online, and that the disk has room.";
      await step("downloading what it needs...", online, pythonIn(draft), [...PIP, wheel]);
      if (vscode.workspace.getConfiguration("plainword").get("deep")) {
        // The rest works without it, and a comparison then says what is missing.
        await step("adding the second reader...", online, pythonIn(draft), [...PIP, `${wheel}[deep]`]).catch(() => {
          signal.throwIfAborted();
        });
      }
      // Another window may have been quicker.
      if (!(await starts(serverIn(environment)))) {
        const older = (await fs.readdir(storage)).filter((name) => name.startsWith("server-"));
        await Promise.allSettled(older.map((name) => remove(path.join(storage, name))));
        await fs.rename(draft, environment);
      }
    } finally {
      await remove(draft);
    }
  }
}

async function sendForPython(): Promise<void> {
  const chosen = await vscode.window.showWarningMessage(
    "plainword needs Python 3.11 or later, and found none on this computer. " +
      "Install Python from python.org, then close VS Code and open it again.",
    "Get Python",
  );
  if (chosen) {
    await vscode.env.openExternal(vscode.Uri.parse("https://www.python.org/downloads/"));
  }
}

function remove(folder: string): Promise<void> {
  return fs.rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
