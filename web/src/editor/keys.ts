import { baseKeymap, setBlockType, toggleMark } from "prosemirror-commands";
import { redo, undo } from "prosemirror-history";
import { inputRules, undoInputRule, wrappingInputRule } from "prosemirror-inputrules";
import { keymap } from "prosemirror-keymap";
import { Plugin } from "prosemirror-state";
import { indent, insertBreak, newItem, outdent, tab, tabBack } from "./commands";
import { nodes, styles } from "./schema";

/** Straight after Escape, Tab leaves the editor even from a table or a list. */
function tabbing(): Plugin {
  let isLeaving = false;
  return new Plugin({
    props: {
      handleKeyDown(view, event) {
        const isHandled =
          event.key === "Tab" &&
          !isLeaving &&
          (event.shiftKey ? tabBack : tab)(view.state, view.dispatch);
        if (event.key !== "Shift") isLeaving = event.key === "Escape";
        return isHandled;
      },
    },
  });
}

export function keys(): Plugin[] {
  return [
    inputRules({
      rules: [
        wrappingInputRule(/^[-*•] $/, nodes.bullet_list),
        wrappingInputRule(/^1[.)] $/, nodes.ordered_list),
      ],
    }),
    tabbing(),
    keymap({
      "Mod-z": undo,
      "Mod-y": redo,
      "Shift-Mod-z": redo,
      "Mod-b": toggleMark(styles.strong),
      "Mod-i": toggleMark(styles.em),
      "Mod-]": indent,
      "Mod-[": outdent,
      "Mod-Alt-0": setBlockType(nodes.paragraph),
      ...Object.fromEntries(
        [1, 2, 3].map((level) => [`Mod-Alt-${level}`, setBlockType(nodes.heading, { level })]),
      ),
      Backspace: undoInputRule,
      Enter: newItem,
      "Shift-Enter": insertBreak,
    }),
    keymap(baseKeymap),
  ];
}
