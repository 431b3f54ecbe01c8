// Finds the server. In an untrusted workspace, nothing that the workspace names or holds is used.
import { homedir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";
import which from "which";
import { privateEnvironments, PROGRAMS, serverIn } from "./environments";
import { run, type Program } from "./programs";

const ENVIRONMENTS = [".venv", "venv", ".conda", "env"];
const TIMEOUT_MS = 60_000;

/** One that no longer starts, as after an upgrade of Python, is passed over unless it is named. */
export async function findServer(context: vscode.ExtensionContext): Promise<Program | undefined> {
  const named = await fromSetting();
  if (named) {
    await askForVersion({ command: named, args: [] });
    return { command: named, args: [] };
  }
  for (const command of [...(await onPath("plainword")), ...(await inWorkspace())]) {
    if (await starts({ command, args: [] })) return { command, args: [] };
  }
  for (const own of Object.values(await privateEnvironments(context)).map(serverIn)) {
    if (await starts(own)) return own;
  }
  return undefined;
}

export function starts(server: Program): Promise<boolean> {
  return askForVersion(server).then(
    () => true,
    () => false,
  );
}

export function mayRun(file: string): boolean {
  return vscode.workspace.isTrusted || !vscode.workspace.getWorkspaceFolder(vscode.Uri.file(file));
}

function askForVersion({ command, args }: Program): Promise<unknown> {
  return run({ command, args: [...args, "--version"] }, { timeout: TIMEOUT_MS });
}

async function onPath(name: string): Promise<string[]> {
  const found = (await which(name, { all: true, nothrow: true })) as string[] | null;
  return found?.filter((file) => path.isAbsolute(file) && mayRun(file)) ?? [];
}

async function fromSetting(): Promise<string | undefined> {
  // Until the workspace is trusted, VS Code gives only the user's own value.
  const setting = vscode.workspace.getConfiguration("plainword").get("path", "").trim();
  if (!setting) {
    return undefined;
  }
  const file = resolved(setting, folders()[0] ?? homedir());
  const found = path.basename(setting) === setting ? (await onPath(setting))[0] : await program(file);
  if (!found) {
    throw new Error(`the setting plainword.path names "${setting}", and that is not a program.`);
  }
  return mayRun(found) ? found : undefined;
}

async function inWorkspace(): Promise<string[]> {
  if (!vscode.workspace.isTrusted) {
    return [];
  }
  const python = vscode.workspace.getConfiguration("python").get<string>("defaultInterpreterPath");
  const places = folders().flatMap((folder) => [
    ...(python ? [path.dirname(resolved(python, folder))] : []),
    ...ENVIRONMENTS.map((name) => path.join(folder, name, PROGRAMS)),
  ]);
  const found = await Promise.all(places.map((place) => program(path.join(place, "plainword"))));
  return found.filter((file) => file !== undefined);
}

function program(file: string): Promise<string | undefined> {
  return which(file).catch(() => undefined);
}

function folders(): string[] {
  return vscode.workspace.workspaceFolders?.map((folder) => folder.uri.fsPath) ?? [];
}

function resolved(setting: string, folder: string): string {
  const expanded = setting
    .replace(/^(~|\$\{userHome\})(?=[/\\])/, () => homedir())
    .replace("${workspaceFolder}", () => folder);
  return path.resolve(folder, expanded);
}
