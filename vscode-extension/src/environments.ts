// Where the carried wheel is, and where it is installed.
import { createHash } from "node:crypto";
import * as fs from "node:fs/promises";
import * as path from "node:path";
import type * as vscode from "vscode";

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

/** One for each wheel, so that a newer extension never runs an older server. */
export async function privateEnvironment(context: vscode.ExtensionContext): Promise<string> {
  const digest = createHash("sha256").update(await fs.readFile(await carriedWheel(context)));
  return path.join(context.globalStorageUri.fsPath, `server-${digest.digest("hex").slice(0, 12)}`);
}
