// Finds the server. In an untrusted workspace, nothing that the workspace names or holds is used.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";
import which from "which";
import { privateEnvironment, PROGRAMS, pythonIn } from "./environments";

export interface Program {
  command: string;
  args: string[];
}

const ENVIRONMENTS = [".venv", "venv", ".conda", "env"];

export async function findServer(context: vscode.ExtensionContext): Promise<Program | undefined> {
  const command = (await fromSetting()) ?? (await onPath("plainword")) ?? (await inWorkspace());
  if (command) {
    return { command, args: [] };
  }
  const python = pythonIn(await privateEnvironment(context));
  return existsSync(python) ? { command: python, args: ["-I", "-m", "plainword"] } : undefined;
}

export async function onPath(name: string): Promise<string | undefined> {
  const found = (await which(name, { all: true, nothrow: true })) as string[] | null;
  return found?.find((file) => path.isAbsolute(file) && mayRun(file));
}

function mayRun(file: string): boolean {
  return vscode.workspace.isTrusted || !vscode.workspace.getWorkspaceFolder(vscode.Uri.file(file));
}

async function fromSetting(): Promise<string | undefined> {
  // Until the workspace is trusted, VS Code gives only the user's own value.
  const setting = vscode.workspace.getConfiguration("plainword").get("path", "").trim();
  if (!setting) {
    return undefined;
  }
  const file = resolved(setting, folders()[0] ?? homedir());
  const found = await (path.basename(setting) === setting ? onPath(setting) : program(file));
  if (!found) {
    throw new Error(`the setting plainword.path names "${setting}", and that is not a program.`);
  }
  return mayRun(found) ? found : undefined;
}

async function inWorkspace(): Promise<string | undefined> {
  if (!vscode.workspace.isTrusted) {
    return undefined;
  }
  const python = vscode.workspace.getConfiguration("python").get<string>("defaultInterpreterPath");
  const places = folders().flatMap((folder) => [
    ...(python ? [path.dirname(resolved(python, folder))] : []),
    ...ENVIRONMENTS.map((name) => path.join(folder, name, PROGRAMS)),
  ]);
  const found = await Promise.all(places.map((place) => program(path.join(place, "plainword"))));
  return found.find(Boolean);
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
