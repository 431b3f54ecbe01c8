// Reads a file's last committed version, with the git that VS Code's own Git extension found.
import * as fs from "node:fs/promises";
import * as path from "node:path";
import * as vscode from "vscode";
import { run } from "./programs";

interface Git {
  enabled: boolean;
  getAPI(version: 1): { git: { path: string } };
}

/** From VS Code 1.100. It reads bytes as the editor would that file's. */
interface Decoding {
  decode?(content: Uint8Array, options: { uri: vscode.Uri }): Thenable<string>;
}

export async function committedText(uri: vscode.Uri): Promise<string> {
  if (uri.scheme !== "file") {
    throw new Error("this document has not been saved yet.");
  }
  const git = await vscode.extensions.getExtension<Git>("vscode.git")?.activate();
  if (!git?.enabled) {
    throw new Error("this needs Git to be installed, and the folder to be trusted.");
  }
  // What git holds of a link is only its target's name.
  const { dir, base } = path.parse(await fs.realpath(uri.fsPath).catch(() => uri.fsPath));
  const args = ["-C", dir, "cat-file", "--filters", `HEAD:./${base}`];
  const env = { ...process.env, LC_ALL: "C" };
  const content = await run({ command: git.getAPI(1).git.path, args }, { env }).catch(explained);
  const decoded = await (vscode.workspace as Decoding).decode?.(content, { uri });
  return decoded ?? new TextDecoder().decode(content);
}

function explained(cause: unknown): never {
  const said = (cause as Error).message;
  if (/not a git repository|stopping at filesystem boundary/i.test(said)) {
    throw new Error("this document is not in a Git repository.", { cause });
  }
  if (/not in 'HEAD'|not exist in 'HEAD'|(invalid|not a valid) object name/i.test(said)) {
    throw new Error("this document has not been committed yet.", { cause });
  }
  throw new Error(`Git could not read the last commit: ${said}`, { cause });
}
