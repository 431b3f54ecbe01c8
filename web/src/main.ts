import { startComparing } from "./comparing";
import { Keeper } from "./draft/keeping";
import { startToolbar } from "./editor/toolbar";
import { startOpening } from "./files/opening";
import { startSaving } from "./files/saving";
import { startMarking } from "./marking";
import { placeMenus, startHelp } from "./panels/dialogs";
import { startTabs } from "./panels/tabs";
import { Work } from "./work";

let isRegistered = false;

/** It downloads the rest of the folder, so it waits for the first check. Browsers allow it only over HTTPS. */
function prepareForOffline(): void {
  if (isRegistered || !("serviceWorker" in navigator)) return;
  isRegistered = true;
  navigator.serviceWorker.register("offline.js").catch(() => undefined);
}

const work = new Work();
startTabs();
startHelp();
startToolbar(work.draft);
startMarking(work, prepareForOffline);
startComparing(work);
startOpening(work);
startSaving(work);
placeMenus();
new Keeper(work);
document.documentElement.dataset.state = "running";
work.draft.view.focus();
