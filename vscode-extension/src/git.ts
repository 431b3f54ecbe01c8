// Reads a file's last committed version through VS Code's own Git extension.
import * as vscode from "vscode";

interface Repository {
  show(revision: string, path: string): Promise<string>;
}

interface Git {
  enabled: boolean;
  getAPI(version: 1): {
    getRepository(uri: vscode.Uri): Repository | null;
    getRepositoryRoot(uri: vscode.Uri): Promise<vscode.Uri | null>;
    openRepository(root: vscode.Uri): Promise<Repository | null>;
  };
}

export async function committedText(uri: vscode.Uri): Promise<string> {
  const git = await vscode.extensions.getExtension<Git>("vscode.git")?.activate();
  if (!git?.enabled) {
    throw new Error("this needs Git to be installed, and the folder to be trusted.");
  }
  const api = git.getAPI(1);
  try {
    const root = await api.getRepositoryRoot(vscode.Uri.joinPath(uri, ".."));
    const repository = api.getRepository(uri) ?? (root && (await api.openRepository(root)));
    if (repository) {
      return await repository.show("HEAD", uri.fsPath);
    }
  } catch (cause) {
    throw new Error("this document has not been committed yet.", { cause });
  }
  throw new Error("this document is not in a Git repository.");
}
