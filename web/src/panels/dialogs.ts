import { byId } from "../dom";
import { LARGEST_FILE_MB, TEXT_LIMIT } from "../limits";

/** Whether she agrees. `yes` names what will be done. */
export function agrees(title: string, text: string, yes: string): Promise<boolean> {
  const dialog = byId("question", HTMLDialogElement);
  if (dialog.open) return Promise.resolve(false);
  byId("question-title").textContent = title;
  byId("question-text").textContent = text;
  byId("question-yes").textContent = yes;
  byId("question-yes").onclick = () => dialog.close("yes");
  byId("question-no").onclick = () => dialog.close();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((settle) => (dialog.onclose = () => settle(dialog.returnValue === "yes")));
}

export function startHelp(): void {
  const dialog = byId("manual", HTMLDialogElement);
  byId("limits").textContent =
    `It checks English, up to ${TEXT_LIMIT}, from a file of up to ${LARGEST_FILE_MB} MB.`;
  byId("help").onclick = () => dialog.showModal();
  byId("manual-close").onclick = () => dialog.close();
}

/** A menu opens under its button. */
export function placeMenus(): void {
  for (const opener of document.querySelectorAll("button")) {
    const menu = opener.popoverTargetElement;
    if (!(menu instanceof HTMLElement)) continue;
    menu.addEventListener("beforetoggle", () => {
      const { bottom, right } = opener.getBoundingClientRect();
      menu.style.inset = `${bottom + 4}px auto auto max(8px, ${right}px - var(--menu-width))`;
    });
  }
}
