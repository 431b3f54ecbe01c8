// Checks the draft after every edit.

import { oneAtATime } from "./checker/latest";
import type { Checked } from "./checker/protocol";
import { byId } from "./dom";
import type { Highlight } from "./editor/highlights";
import { Card } from "./panels/card";
import { FOREIGN, groupOf, showFindings } from "./panels/findings";
import { messageOf, warn, withdraw } from "./panels/notices";
import type { Work } from "./work";

// Under this, a sign that the checker is busy would only flicker.
const SLOW_MS = 600;

function highlightsOf({ marks, foreign }: Checked): Highlight[] {
  return [
    ...marks.map((mark) => {
      const kind = mark.code.startsWith("long-") ? "style stretch" : mark.kind;
      return { from: mark.from, to: mark.to, code: mark.code, kind, group: groupOf(mark) };
    }),
    ...foreign.map(([from, to]) => ({
      from,
      to,
      kind: "foreign",
      group: FOREIGN,
      message: FOREIGN,
    })),
  ];
}

/** `onChecked` is called after each check that succeeds. */
export function startMarking({ draft, settings, quick }: Work, onChecked: () => void): void {
  const [panel, loading, progress] = [
    byId("words"),
    byId("loading"),
    byId("progress", HTMLProgressElement),
  ];
  const card = new Card(draft, {
    helpFor: ({ code = "", from }) =>
      quick.ask("card", { choices: settings.choices, doc: draft.json, code, position: from }),
    allow: (term) => settings.allow(term),
  });
  const list = (checked?: Checked) => {
    showFindings(checked, draft.unread, (group) => card.visit(group));
  };

  const check = oneAtATime(async () => {
    const [editsSince, { doc }, { choices }] = [draft.track(), draft.view.state, settings];
    const timer = setTimeout(() => panel.classList.add("stale"), SLOW_MS);
    panel.ariaBusy = "true";
    try {
      const checked = await quick.ask("check", { choices, doc: draft.json });
      const edits = editsSince();
      if (edits) draft.marks.show(draft.view, highlightsOf(checked), edits);
      list(edits && checked);
      withdraw("checker");
      onChecked();
    } catch (error) {
      editsSince();
      draft.marks.show(draft.view, []);
      list();
      warn("checker", `Your text is not being checked. ${messageOf(error)}`, ["Try again", check]);
    }
    clearTimeout(timer);
    if (doc !== draft.view.state.doc || choices !== settings.choices) return;
    panel.classList.remove("stale");
    panel.ariaBusy = "false";
  });

  // Starting Python takes the last part of the bar.
  quick.onProgress = (share) => {
    loading.hidden = share === undefined;
    progress.value = 0.8 * (share ?? 0);
  };
  quick.onTeam = (team) => {
    progress.value = 0.95;
    settings.takeTeam(team);
  };
  draft.onEdit(check);
  settings.onChange(check);
  list();
}
