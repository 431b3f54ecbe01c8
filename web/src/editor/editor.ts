import { gapCursor } from "prosemirror-gapcursor";
import { closeHistory, history } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import { EditorState, Plugin, TextSelection, type Transaction } from "prosemirror-state";
import { fixTables, tableEditing } from "prosemirror-tables";
import { Mapping } from "prosemirror-transform";
import { EditorView } from "prosemirror-view";
import type { Doc, Fix, Span } from "../checker/protocol";
import { MOST_CHARACTERS, TEXT_LIMIT } from "../limits";
import { warn } from "../panels/notices";
import { Highlights } from "./highlights";
import { keys } from "./keys";
import { pasting } from "./pasting";
import { nodes, schema, styles } from "./schema";

const withinTheLimit = new Plugin({
  filterTransaction({ doc, before }) {
    const isPast =
      doc.content.size > Math.max(before.content.size, MOST_CHARACTERS) &&
      doc.textContent.length > MOST_CHARACTERS;
    if (isPast)
      warn(
        "limit",
        `That was not added. This page takes up to ${TEXT_LIMIT}; work on a part at a time.`,
      );
    return !isPast;
  },
});

/** The writer's text, or her source. */
export class Editor {
  readonly view: EditorView;
  readonly marks = new Highlights();
  readonly differences = new Highlights();
  readonly current = new Highlights();
  /** That of the file that it came from, if any. */
  name = "";
  private readonly plugins = [
    ...[this.differences, this.marks, this.current].map((layer) => layer.plugin),
    ...keys(),
    history(),
    gapCursor(),
    tableEditing(),
    pasting,
    withinTheLimit,
  ];
  private readonly editListeners: (() => void)[] = [];
  private readonly stateListeners: (() => void)[] = [];
  private readonly tracked = new Set<Mapping>();

  constructor(mount: HTMLElement, label: string) {
    this.view = new EditorView(
      { mount },
      {
        state: EditorState.create({ schema, plugins: this.plugins }),
        // Some spelling checkers and writing aids send what they read to their makers.
        attributes: {
          role: "textbox",
          tabindex: "0",
          "aria-multiline": "true",
          "aria-label": label,
          spellcheck: "false",
          writingsuggestions: "false",
          "data-gramm": "false",
        },
        scrollMargin: 80,
        dispatchTransaction: (change) => this.take(change),
      },
    );
  }

  get json(): Doc {
    return this.view.state.doc.toJSON() as Doc;
  }

  get isEmpty(): boolean {
    const { doc } = this.view.state;
    return (
      doc.childCount === 1 && doc.child(0).type === nodes.paragraph && !doc.child(0).content.size
    );
  }

  get hasWords(): boolean {
    return /[\p{L}\p{N}]/u.test(this.view.state.doc.textContent);
  }

  /** What of the opened file is not here or is not checked, each after the file's name. */
  get unread(): string[] {
    const causes = this.isEmpty ? [] : (this.view.state.doc.attrs.unread as string[]);
    return causes.map((cause) => `${this.name}: ${cause}.`);
  }

  onEdit(listener: () => void): void {
    this.editListeners.push(listener);
  }

  /** Also when only the selection or a highlight has changed. */
  onState(listener: () => void): void {
    this.stateListeners.push(listener);
  }

  /** Starts afresh, with nothing to undo. */
  load(name: string, doc?: Node): void {
    const state = EditorState.create({ schema, doc, plugins: this.plugins });
    this.name = name;
    this.tracked.clear();
    this.view.updateState(
      EditorState.create({ doc: fixTables(state)?.doc ?? state.doc, plugins: this.plugins }),
    );
    this.view.dom.closest(".scroller")?.scrollTo(0, 0);
    for (const listener of [...this.editListeners, ...this.stateListeners]) listener();
  }

  /** Returns a function to call once, which gives the edits since; or nothing if another text was loaded. */
  track(): () => Mapping | undefined {
    const edits = new Mapping();
    this.tracked.add(edits);
    return () => (this.tracked.delete(edits) ? edits : undefined);
  }

  /** Puts the cursor at a span, and scrolls to it. */
  goTo({ from }: Span): void {
    const { state } = this.view;
    this.view.dispatch(state.tr.setSelection(TextSelection.near(state.doc.resolve(from))));
    const scroller = this.view.dom.closest(".scroller");
    if (!scroller) return;
    const { top, height } = scroller.getBoundingClientRect();
    const down = this.view.coordsAtPos(from).top - top;
    if (down < 0 || down > height / 2) scroller.scrollBy(0, down - height / 4);
  }

  /** One step for undo. New words take the look of those that they replace. */
  apply(edits: Fix["edits"]): void {
    const { doc, tr: change } = this.view.state;
    for (const [from, to, text] of edits.toReversed()) {
      const [before, after] = [
        doc.resolve(from).nodeBefore?.marks ?? [],
        doc.resolve(from).nodeAfter?.marks ?? [],
      ];
      const look = from < to ? after : before.filter((mark) => mark.isInSet(after));
      change.replaceWith(
        from,
        to,
        text ? schema.text(text, styles.strike.removeFromSet(look)) : [],
      );
    }
    this.view.dispatch(closeHistory(change));
    this.view.dispatch(closeHistory(this.view.state.tr));
  }

  private take(change: Transaction): void {
    const { state, transactions } = this.view.state.applyTransaction(change);
    this.view.updateState(state);
    const edits = transactions.filter((each) => each.docChanged);
    for (const edit of edits)
      for (const mapping of this.tracked) mapping.appendMapping(edit.mapping);
    for (const listener of [...(edits.length ? this.editListeners : []), ...this.stateListeners])
      listener();
  }
}
