import { Runner } from "./checker/runner";
import { byId } from "./dom";
import { Editor } from "./editor/editor";
import { SettingsPanel } from "./panels/settings";

/** All that the writer is working on, which each feature of the page is handed. */
export class Work {
  readonly draft = new Editor(byId("draft"), "Your text");
  readonly source = new Editor(byId("source"), "The source");
  readonly settings = new SettingsPanel();
  /** Marks the text. Slow jobs have a worker of their own, so that marks never wait for them. */
  readonly quick = new Runner();
  readonly slow = new Runner();
  /** The Word file or PDF that the draft came from. */
  original?: File;
  /** Whether the draft has changed since it was last opened, copied or saved. */
  isUnsaved = false;

  constructor() {
    this.draft.onEdit(() => (this.isUnsaved = !this.draft.isEmpty));
  }
}
