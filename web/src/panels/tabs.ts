import { byId, moveByArrows } from "../dom";

const PANELS = ["words", "lines", "settings"];

/** The style sheet shows the source's pane by the desk's `data-panel`. */
export function showPanel(chosen: string): void {
  for (const name of PANELS) {
    Object.assign(byId(`${name}-tab`), {
      ariaSelected: String(name === chosen),
      tabIndex: name === chosen ? 0 : -1,
    });
    byId(name).hidden = name !== chosen;
  }
  byId("desk").dataset.panel = chosen;
}

export function startTabs(): void {
  for (const name of PANELS) byId(`${name}-tab`).onclick = () => showPanel(name);
  moveByArrows(byId("tabs"), (tab) => tab.click());
  showPanel("words");
}
