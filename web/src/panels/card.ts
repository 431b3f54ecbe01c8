// The card that opens on a mark.

import type { Fix, Help } from "../checker/protocol";
import { button, byId, element } from "../dom";
import type { Editor } from "../editor/editor";
import { type Highlight, inOrder } from "../editor/highlights";
import { messageOf, tell } from "./notices";

type Helper = { helpFor(mark: Highlight): Promise<Help | null>; allow(term: string): void };

const HEADINGS: Record<string, string> = {
  risk: "Could mislead",
  style: "Style",
  foreign: "Not checked",
  differs: "Differs from the source",
};
const GAP = 6;

export class Card {
  private readonly box = byId("card");
  private mark?: Highlight;

  constructor(
    private readonly editor: Editor,
    private readonly helper: Helper,
  ) {
    const { view } = editor;
    editor.onEdit(() => this.close());
    view.dom.addEventListener("click", () => {
      const { empty, head } = view.state.selection;
      const mark = empty ? this.markAt(head) : undefined;
      if (mark) void this.open(mark, { at: head, takesFocus: false });
    });
    document.addEventListener(
      "pointerdown",
      ({ target }) => this.box.contains(target as Node) || this.close(),
    );
    document.addEventListener(
      "focusin",
      ({ target }) => target === view.dom || this.box.contains(target as Node) || this.close(),
    );
    // Before the editor, which would take Enter for itself.
    document.addEventListener("keydown", (event) => this.onKey(event) && event.preventDefault(), {
      capture: true,
    });
  }

  /** Opens the next place of a group after the cursor, or else its first. */
  visit(group: string): void {
    const own = this.all().filter((each) => each.group === group);
    const { head } = this.editor.view.state.selection;
    const isAtOne = own.some((each) => each.from === head);
    this.goTo((isAtOne ? own.find((each) => each.from > head) : undefined) ?? own[0]);
  }

  close(): void {
    if (!this.mark) return;
    const hadFocus = this.box.contains(document.activeElement);
    this.mark = undefined;
    this.box.hidden = true;
    this.box.replaceChildren();
    this.editor.current.show(this.editor.view, []);
    if (hadFocus) this.editor.view.focus();
  }

  private all(): Highlight[] {
    const { marks, differences, view } = this.editor;
    return [
      ...marks.all(view.state),
      ...differences.all(view.state).filter((each) => each.message),
    ].sort(inOrder);
  }

  /** The shortest, since a term may be inside a long sentence. */
  private markAt(position: number): Highlight | undefined {
    const around = this.all().filter(({ from, to }) => from <= position && position <= to);
    return around.sort((one, other) => one.to - one.from - (other.to - other.from))[0];
  }

  private onKey({ key, altKey, shiftKey, target }: KeyboardEvent): boolean {
    if (document.querySelector("dialog[open]")) return false;
    const { head } = this.editor.view.state.selection;
    const isInText = target === this.editor.view.dom;
    if (key === "F8") {
      this.step(shiftKey ? -1 : 1);
    } else if (key === "Enter" && altKey && isInText) {
      const mark = this.markAt(head);
      if (mark) void this.open(mark, { at: head, takesFocus: true });
      else tell("There is no mark at the cursor. F8 goes to the next one.");
    } else if (key === "Escape" && this.mark) {
      this.close();
    } else if (this.box.contains(target as Node) && ["ArrowDown", "ArrowUp"].includes(key)) {
      const buttons = [...this.box.querySelectorAll("button")];
      buttons
        .at(
          (buttons.findIndex((each) => each === target) + (key === "ArrowUp" ? -1 : 1)) %
            buttons.length,
        )
        ?.focus();
    } else {
      if (isInText && key.startsWith("Arrow")) this.close();
      return false;
    }
    return true;
  }

  private step(direction: 1 | -1): void {
    const all = direction > 0 ? this.all() : this.all().reverse();
    const { head } = this.editor.view.state.selection;
    const open = all.findIndex(
      (each) => each.from === this.mark?.from && each.group === this.mark.group,
    );
    const next =
      open >= 0
        ? all[open + 1]
        : all.find(({ from }) => (direction > 0 ? from >= head : from < head));
    if (all.length) this.goTo(next ?? all[0]);
    else tell("There are no marks.");
  }

  private goTo(mark: Highlight | undefined): void {
    if (!mark) return;
    this.editor.goTo(mark);
    void this.open(mark, { at: mark.from, takesFocus: true });
  }

  private async open(
    mark: Highlight,
    { at, takesFocus }: { at: number; takesFocus: boolean },
  ): Promise<void> {
    this.mark = mark;
    this.editor.current.show(this.editor.view, [{ ...mark, kind: "current" }]);
    const only = (text: string): Help => ({
      title: null,
      paragraphs: [text],
      fixes: [],
      allow: null,
    });
    const help = mark.message
      ? only(mark.message)
      : await this.helper.helpFor(mark).catch((error: unknown) => only(messageOf(error)));
    // An edit has closed it meanwhile, or another has been asked for.
    if (this.mark !== mark) return;
    if (!help) {
      this.close();
      return;
    }
    this.fill(help, mark);
    this.box.hidden = false;
    this.place(mark, at);
    if (takesFocus)
      (this.box.querySelector<HTMLElement>(".fix") ?? this.box).focus({ preventScroll: true });
    this.box.scrollIntoView({ block: "nearest" });
  }

  private fill({ title, paragraphs, fixes, allow }: Help, mark: Highlight): void {
    const choice = (fix: Fix) => {
      const words =
        fix.kind === "every"
          ? [fix.text]
          : [fix.kind === "explain" ? "Explain it: " : "Replace with ", element("b", {}, fix.text)];
      const apply = () => {
        this.editor.apply(fix.edits);
        this.editor.view.focus();
        tell("Changed. Read the sentence again; Ctrl+Z undoes this.");
      };
      return button("fix", apply, ...words, fix.note && element("small", {}, ` (${fix.note})`));
    };
    const allowing = (term: string) => () => {
      this.close();
      this.editor.view.focus();
      this.helper.allow(term);
      tell(`“${term}” is allowed. You can mark it again under Settings.`);
    };
    const close = button("close", () => this.close(), "×");
    close.ariaLabel = "Close";
    const explained = paragraphs.map((text) =>
      element("p", { className: text.startsWith("Why:") ? "hint" : "" }, text),
    );
    this.box.replaceChildren(
      element("h2", { id: "card-title" }, title ?? HEADINGS[mark.kind.split(" ")[0] ?? ""]),
      element("div", { id: "card-text" }, ...explained),
      element(
        "div",
        { className: "fixes" },
        ...fixes.map(choice),
        allow && button("allow", allowing(allow), `Allow “${allow}”`),
      ),
      close,
    );
  }

  /** Under the mark, or over it if only there is room. */
  private place(mark: Highlight, at: number): void {
    const { view } = this.editor;
    const [sheet, window] = [this.box.parentElement, this.box.closest(".scroller")].map((each) =>
      each?.getBoundingClientRect(),
    );
    if (!sheet || !window) return;
    const [first, last] = [view.coordsAtPos(mark.from, 1), view.coordsAtPos(mark.to, -1)];
    const isTall = last.bottom - first.top > window.height / 4;
    const [start, end] = isTall ? [view.coordsAtPos(at), view.coordsAtPos(at)] : [first, last];
    const { offsetWidth: width, offsetHeight: height } = this.box;
    const isAbove =
      end.bottom + GAP + height > window.bottom && start.top - GAP - height >= window.top;
    this.box.style.top = `${(isAbove ? start.top - GAP - height : end.bottom + GAP) - sheet.top}px`;
    this.box.style.left = `${Math.max(GAP, Math.min(start.left - sheet.left, sheet.width - width - GAP))}px`;
  }
}
