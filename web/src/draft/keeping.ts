// Nothing lost, and nothing left behind.

import { afterAPause } from "../checker/latest";
import { byId } from "../dom";
import { schema } from "../editor/schema";
import { agrees } from "../panels/dialogs";
import { tell, warn, withdraw } from "../panels/notices";
import type { Work } from "../work";
import { encoded, erase, KEY, type Place, read, readFile, write, writeFile } from "./store";

const PAUSE_MS = 250;
const NOT_STORED =
  "This browser will not store your draft, so a reload would lose it. Save it as Word.";
const TAKEN_OVER =
  "Another tab is now keeping its draft in this browser. The draft in this tab lasts only until it closes.";

export class Keeper {
  private readonly keep = byId("keep", HTMLInputElement);
  private readonly otherTabs = new BroadcastChannel(KEY);
  private isDue = false;
  private isStored = true;
  private original?: File;

  constructor(private readonly work: Work) {
    this.restore();
    const soon = afterAPause(PAUSE_MS, () => this.store());
    const changed = () => {
      this.isDue = true;
      soon();
    };
    work.draft.onEdit(changed);
    work.source.onEdit(changed);
    work.settings.onChange(changed);
    addEventListener("pagehide", () => this.store());
    document.addEventListener("visibilitychange", () => this.store());
    addEventListener("beforeunload", (event) => {
      this.store();
      if (work.isUnsaved && !(this.keep.checked && this.isStored)) event.preventDefault();
    });
    addEventListener(
      "storage",
      ({ key, newValue }) =>
        key === KEY && this.keep.checked && this.stopKeeping(newValue !== null),
    );
    this.keep.onchange = () => void this.chooseToKeep();
    this.otherTabs.onmessage = () => this.clear();
    byId("clear").onclick = () => void this.askToClear();
  }

  private get places(): Place[] {
    return this.keep.checked ? ["tab", "browser"] : ["tab"];
  }

  private restore(): void {
    const { work } = this;
    const [own, kept] = [read("tab"), read("browser")];
    const stored = own ?? kept;
    this.keep.checked = Boolean(kept) && JSON.stringify(stored) === JSON.stringify(kept);
    work.original = readFile(own ? "tab" : "browser");
    for (const name of ["draft", "source"] as const) {
      try {
        work[name].load(stored?.[name].name ?? "", stored && schema.nodeFromJSON(stored[name].doc));
      } catch {
        work[name].load("");
        warn("storing", "What this browser had stored is damaged, and could not be opened.");
      }
    }
    if (stored?.choices) work.settings.choose(stored.choices);
    work.isUnsaved = stored?.isUnsaved ?? false;
    // Another tab may take the kept draft's place before this one is next edited.
    if (kept && !own) write("tab", kept);
  }

  private store(): void {
    if (!this.isDue) return;
    this.isDue = false;
    const { draft, source, settings, isUnsaved, original } = this.work;
    const texts = {
      draft: { name: draft.name, doc: draft.json },
      source: { name: source.name, doc: source.json },
    };
    const isStored = this.places
      .map((place) => write(place, { format: 1, ...texts, choices: settings.choices, isUnsaved }))
      .every(Boolean);
    if (isStored) withdraw("storing");
    else if (this.isStored) warn("storing", NOT_STORED);
    this.isStored = isStored;
    if (original !== this.original) void this.storeOriginal(original);
  }

  private async storeOriginal(original: File | undefined): Promise<void> {
    this.original = original;
    for (const place of this.places) writeFile(place, undefined);
    const file = await encoded(original);
    if (this.original === original) for (const place of this.places) writeFile(place, file);
  }

  private async chooseToKeep(): Promise<void> {
    const question = [
      "Replace the kept draft?",
      "This browser keeps one draft, and has one from another tab.",
      "Replace",
    ] as const;
    if (!this.keep.checked) {
      erase("browser");
      tell("Your draft lasts until this tab closes.");
      return;
    }
    if (read("browser")) {
      this.keep.checked = false;
      if (!(await agrees(...question))) return;
      this.keep.checked = true;
    }
    withdraw("keeping");
    this.isDue = true;
    this.store();
    await this.storeOriginal(this.work.original);
    if (this.isStored) tell("Your draft will be here next time, for anyone who uses this browser.");
  }

  private stopKeeping(isTakenOver: boolean): void {
    this.keep.checked = false;
    if (isTakenOver) warn("keeping", TAKEN_OVER);
  }

  private async askToClear(): Promise<void> {
    const text =
      "Your text, its source, your settings and your allowed terms will be removed from this browser, in every tab. Files that you saved stay in your downloads.";
    if (!(await agrees("Clear everything?", text, "Clear everything"))) return;
    this.otherTabs.postMessage("clear");
    this.clear();
  }

  /** The reload also ends the workers, and empties every list and the history for undo. */
  private clear(): void {
    this.isDue = this.work.isUnsaved = this.keep.checked = false;
    this.original = undefined;
    erase("tab");
    erase("browser");
    location.reload();
  }
}
