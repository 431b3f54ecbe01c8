// Where the carried wheel is, and where it is installed.
import { createHash } from "node:crypto";
import * as fs from "node:fs/promises";
import { homedir } from "node:os";
import * as path from "node:path";
import type * as vscode from "vscode";
import type { Program } from "./programs";

const IS_WINDOWS = process.platform === "win32";
export const PROGRAMS = IS_WINDOWS ? "Scripts" : "bin";

export function pythonIn(environment: string): string {
  return path.join(environment, PROGRAMS, IS_WINDOWS ? "python.exe" : "python");
}

export async function carriedWheel(context: vscode.ExtensionContext): Promise<string> {
  const folder = context.asAbsolutePath("dist");
  const wheel = (await fs.readdir(folder)).find((name) => name.endsWith(".whl"));
  if (!wheel) {
    throw new Error("the extension is damaged; install it again.");
  }
  return path.join(folder, wheel);
}

export function serverIn(environment: string): Program {
  return { command: pythonIn(environment), args: ["-I", "-m", "plainword"] };
}

/** One for each wheel, so that a newer extension never runs an older server. */
export async function privateEnvironments(
  context: vscode.ExtensionContext,
): Promise<Record<"usual" | "forStorePython", string>> {
  const digest = createHash("sha256").update(await fs.readFile(await carriedWheel(context)));
  const name = `server-${digest.digest("hex").slice(0, 12)}`;
  return {
    usual: path.join(context.globalStorageUri.fsPath, name),
    // What a Store Python writes under AppData goes elsewhere, where VS Code cannot see it.
    forStorePython: path.join(homedir(), ".plainword", name),
  };
}
