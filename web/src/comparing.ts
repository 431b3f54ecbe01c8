// Compares the draft with its source whenever the writer pauses.

import { afterAPause, oneAtATime } from "./checker/latest";
import type { Compared } from "./checker/protocol";
import { FOR_COMPARING } from "./checker/runner";
import { byId } from "./dom";
import type { Highlight } from "./editor/highlights";
import { showLines } from "./panels/lines";
import { messageOf, warn, withdraw } from "./panels/notices";
import type { Work } from "./work";

const PAUSE_MS = 400;

function highlightsOf({ lines, words }: Compared, side: "rewrite" | "source"): Highlight[] {
  return [
    ...lines.flatMap((line, number) =>
      line.status === "linked"
        ? []
        : line[side].map(({ from, to }) => ({
            from,
            to,
            kind: `${line.status}-line`,
            group: String(number),
          })),
    ),
    ...words[side].map(({ from, to, text }) => ({
      from,
      to,
      kind: "differs",
      group: text,
      message: text,
    })),
  ];
}

export function startComparing({ draft, source, settings, slow }: Work): void {
  const [panel, progress] = [byId("lines"), byId("lines-progress", HTMLProgressElement)];
  let hasResult = false;

  function visit(line: number): void {
    for (const editor of [source, draft]) {
      const places = editor.differences
        .all(editor.view.state)
        .filter(({ group }) => group === String(line));
      editor.current.show(
        editor.view,
        places.map((place) => ({ ...place, kind: "current" })),
      );
      if (!places[0]) continue;
      editor.goTo(places[0]);
      editor.view.focus();
    }
  }

  function showNothing(why: string): void {
    hasResult = false;
    for (const editor of [draft, source]) editor.differences.show(editor.view, []);
    showLines(why);
  }

  async function compare(): Promise<void> {
    if (!hasResult) showLines("Getting the comparison ready…");
    progress.hidden = hasResult;
    const tracked = [draft.track(), source.track()];
    const outcome = await slow
      .ask(
        "compare",
        { choices: settings.choices, docs: [draft.json, source.json] },
        { packs: FOR_COMPARING },
      )
      .catch(messageOf);
    const [draftEdits, sourceEdits] = tracked.map((editsSince) => editsSince());
    progress.hidden = true;
    if (!draftEdits || !sourceEdits) return;
    if (typeof outcome === "string") {
      showNothing(`Not compared. ${outcome}`);
      warn("comparison", `Your text is not being compared with its source. ${outcome}`, [
        "Try again",
        update,
      ]);
      return;
    }
    hasResult = true;
    withdraw("comparison");
    draft.differences.show(draft.view, highlightsOf(outcome, "rewrite"), draftEdits);
    source.differences.show(source.view, highlightsOf(outcome, "source"), sourceEdits);
    showLines(outcome.tally, { ...outcome, notes: [...outcome.notes, ...source.unread] }, visit);
  }

  const update = oneAtATime(async () => {
    const [before, sourceBefore] = [draft.view.state.doc, source.view.state.doc];
    if (draft.hasWords && source.hasWords) {
      await compare();
    } else {
      withdraw("comparison");
      showNothing(
        source.hasWords
          ? "Write or open your rewrite, to compare it with this source."
          : "Add the text that you rewrote from, to see what your rewrite changed or lost.",
      );
    }
    if (before === draft.view.state.doc && sourceBefore === source.view.state.doc)
      panel.ariaBusy = "false";
  });

  const soon = afterAPause(PAUSE_MS, update);
  slow.onProgress = (share = 0) => (progress.value = 0.8 * share);
  for (const editor of [draft, source]) {
    editor.onEdit(() => {
      panel.ariaBusy = "true";
      for (const each of [draft, source])
        if (each.current.all(each.view.state).length) each.current.show(each.view, []);
      (editor.isEmpty ? update : soon)();
    });
  }
}
