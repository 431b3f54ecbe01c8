import { type EditorState, Plugin } from "prosemirror-state";
import type { Mappable } from "prosemirror-transform";
import { Decoration, DecorationSet, type EditorView } from "prosemirror-view";
import type { Span } from "../checker/protocol";

/** `kind` is its class in the style sheet, and `group` leads from a list's entry to its places. */
export type Highlight = Span & { kind: string; group: string; code?: string; message?: string };

/** One layer of highlights, which move with the text until the next ones are shown. */
export class Highlights {
  readonly plugin: Plugin<DecorationSet> = new Plugin({
    state: {
      init: () => DecorationSet.empty,
      apply: (change, old) =>
        (change.getMeta(this.plugin) as DecorationSet | undefined) ??
        old.map(change.mapping, change.doc),
    },
    props: { decorations: (state) => this.plugin.getState(state) },
  });

  /** `since` holds the edits that were made after their places were found. */
  show(view: EditorView, highlights: Highlight[], since?: Mappable): void {
    const decorations = highlights
      .map(({ from, to, ...rest }) =>
        Decoration.inline(
          since?.map(from, 1) ?? from,
          since?.map(to, -1) ?? to,
          { class: rest.kind },
          rest,
        ),
      )
      .filter(({ from, to }) => from < to);
    view.dispatch(
      view.state.tr.setMeta(this.plugin, DecorationSet.create(view.state.doc, decorations)),
    );
  }

  /** Where they are now. */
  all(state: EditorState): Highlight[] {
    const found = this.plugin.getState(state)?.find() ?? [];
    return found.map(({ from, to, spec }) => ({ ...(spec as Highlight), from, to })).sort(inOrder);
  }
}

export function inOrder(one: Span, other: Span): number {
  return one.from - other.from || one.to - other.to;
}
