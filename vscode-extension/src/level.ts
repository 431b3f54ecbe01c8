// Lets the writer choose how much is marked.
import * as vscode from "vscode";

const LEVELS = [
  { label: "Relaxed", level: "relaxed", detail: "Only the least known words." },
  { label: "Standard", level: "standard", detail: "Words that many adults do not know." },
  { label: "Strict", level: "strict", detail: "Also words that weaker readers miss." },
  { label: "As the project says", level: undefined, detail: "Follow its settings file, if any." },
];

export async function changeLevel(): Promise<void> {
  const uri = vscode.window.activeTextEditor?.document.uri;
  const settings = vscode.workspace.getConfiguration("plainword", uri);
  const current = settings.get("level") ?? undefined;
  const chosen = await vscode.window.showQuickPick(
    LEVELS.map((item) => ({ ...item, description: item.level === current ? "(in use)" : "" })),
    { title: "plainword: how much should be marked?" },
  );
  if (!chosen) {
    return;
  }
  const { Global, Workspace, WorkspaceFolder } = vscode.ConfigurationTarget;
  const set = settings.inspect("level");
  // From the strongest. To follow the project, all of them are cleared.
  const setIn = [
    ...(set?.workspaceFolderValue ? [WorkspaceFolder] : []),
    ...(set?.workspaceValue ? [Workspace] : []),
    ...(set?.globalValue ? [Global] : []),
  ];
  const inFolder = uri && vscode.workspace.getWorkspaceFolder(uri);
  for (const target of chosen.level ? [inFolder ? WorkspaceFolder : (setIn[0] ?? Global)] : setIn) {
    await settings.update("level", chosen.level, target);
  }
}
