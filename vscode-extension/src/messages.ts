// Messages for the writer.
import * as vscode from "vscode";

export function warn(message: string): void {
  void vscode.window.showWarningMessage(asText(`plainword: ${message}`));
}

export function complain(message: string, remedy: string, mend: () => unknown): void {
  void vscode.window.showErrorMessage(asText(message), remedy).then((chosen) => chosen && mend());
}

/** VS Code would make a link of [this](command:that). */
export function asText(message: string): string {
  return message.replaceAll("](", "] (");
}
