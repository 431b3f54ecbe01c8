// Installs the carried wheel into a private environment, once the writer agrees.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import * as fs from "node:fs/promises";
import { homedir } from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { carriedWheel, privateEnvironment, pythonIn } from "./environments";
import { onPath } from "./finding";

const run = promisify(execFile);
const PYTHONS = ["python3", "python", "py", ...[14, 13, 12, 11].map((minor) => `python3.${minor}`)];
const IS_NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 11))";

/** Whether the server is installed afterwards. */
export async function offerToInstall(
  context: vscode.ExtensionContext,
  log: vscode.OutputChannel,
): Promise<boolean> {
  const python = await findPython();
  if (!python) {
    const chosen = await vscode.window.showWarningMessage(
      "plainword needs Python 3.11 or later, and found none on this computer. " +
        "Install Python from python.org, then close VS Code and open it again.",
      "Get Python",
    );
    if (chosen) {
      await vscode.env.openExternal(vscode.Uri.parse("https://www.python.org/downloads/"));
    }
    return false;
  }
  const agreed = await vscode.window.showInformationMessage(
    "plainword needs to install its checker. This takes about a minute and downloads some " +
      "Python packages. Your documents never leave this computer.",
    "Install",
    "Not Now",
  );
  if (agreed !== "Install") {
    return false;
  }
  const location = vscode.ProgressLocation.Notification;
  const options = { location, title: "Installing plainword", cancellable: true };
  return vscode.window.withProgress(options, async (progress, token) => {
    try {
      await install(python, context, { progress, token, log });
      return true;
    } catch (error) {
      if (!token.isCancellationRequested) {
        void vscode.window.showErrorMessage((error as Error).message, "Show Logs").then((chosen) => {
          if (chosen) log.show();
        });
      }
      return false;
    }
  });
}

async function findPython(): Promise<string | undefined> {
  for (const name of PYTHONS) {
    const python = await onPath(name);
    const options = { cwd: homedir(), timeout: 20_000 };
    if (python && (await run(python, ["-I", "-c", IS_NEW_ENOUGH], options).catch(() => false))) {
      return python;
    }
  }
  return undefined;
}

interface Feedback {
  progress: vscode.Progress<{ message: string }>;
  token: vscode.CancellationToken;
  log: vscode.OutputChannel;
}

async function install(
  python: string,
  context: vscode.ExtensionContext,
  { progress, token, log }: Feedback,
): Promise<void> {
  const cancelling = new AbortController();
  token.onCancellationRequested(() => {
    cancelling.abort();
  });
  const step = async (message: string, remedy: string, command: string, args: string[]) => {
    progress.report({ message });
    const work = run(command, ["-I", "-m", ...args], { cwd: homedir(), signal: cancelling.signal });
    for (const stream of [work.child.stdout, work.child.stderr]) {
      stream?.on("data", (text: string) => {
        log.append(text);
      });
    }
    await work.catch(() => {
      throw new Error(`plainword could not be installed. ${remedy} Then run "plainword: Restart".`);
    });
  };
  const environment = await privateEnvironment(context);
  const storage = path.dirname(environment);
  await fs.mkdir(storage, { recursive: true });
  // It gets its name only once it is whole.
  const draft = await fs.mkdtemp(path.join(storage, "draft-"));
  try {
    await step(
      "making a folder for it...",
      "Python lacks its venv module: on Debian or Ubuntu, install python3-venv.",
      python,
      ["venv", draft],
    );
    await step(
      "downloading what it needs...",
      "Check that you are online, and that the disk has room.",
      pythonIn(draft),
      ["pip", "install", "--disable-pip-version-check", "--no-input", await carriedWheel(context)],
    );
    // Another window may have been quicker.
    if (!existsSync(pythonIn(environment))) {
      const older = (await fs.readdir(storage)).filter((name) => name.startsWith("server-"));
      await Promise.allSettled(older.map((name) => remove(path.join(storage, name))));
      await fs.rename(draft, environment);
    }
  } finally {
    await remove(draft);
  }
}

function remove(folder: string): Promise<void> {
  return fs.rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
