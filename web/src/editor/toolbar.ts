import { setBlockType, toggleMark } from "prosemirror-commands";
import { redo, undo } from "prosemirror-history";
import type { MarkType, NodeType } from "prosemirror-model";
import type { Command, EditorState } from "prosemirror-state";
import {
  addColumnAfter,
  addRowAfter,
  deleteColumn,
  deleteRow,
  deleteTable,
  isInTable,
} from "prosemirror-tables";
import { button, byId, element, moveByArrows } from "../dom";
import { insertTable, listAround, toggleList } from "./commands";
import type { Editor } from "./editor";
import { LEVELS, nodes, styles } from "./schema";

/** `icon` is a path on a grid of 20 by 20. */
type Tool = {
  name: string;
  command: Command;
  icon?: string;
  isOn?: (state: EditorState) => boolean;
};

function styling(name: string, style: MarkType, icon: string): Tool {
  const isOn = ({ selection: { empty, from, to, $from }, storedMarks, doc }: EditorState) =>
    empty
      ? Boolean(style.isInSet(storedMarks ?? $from.marks()))
      : doc.rangeHasMark(from, to, style);
  return { name, icon, command: toggleMark(style), isOn };
}

function listing(name: string, type: NodeType, icon: string): Tool {
  return {
    name,
    icon,
    command: toggleList(type),
    isOn: (state) => listAround(state)?.type === type,
  };
}

const GROUPS: Tool[][] = [
  [
    styling("Bold", styles.strong, "M6 4h5a3 3 0 0 1 0 6H6h6a3 3 0 0 1 0 6H6z"),
    styling("Italic", styles.em, "M9 4h6M5 16h6M12 4 8 16"),
  ],
  [
    listing(
      "Bulleted list",
      nodes.bullet_list,
      "M8 5h9M8 10h9M8 15h9M3.5 5h.5M3.5 10h.5M3.5 15h.5",
    ),
    listing(
      "Numbered list",
      nodes.ordered_list,
      "M9 5h8M9 10h8M9 15h8M3 4l1.5-1v5M3 12.5c.5-1.5 3-1 2.5.7L3 16.5h3",
    ),
    { name: "Insert a table", command: insertTable, icon: "M3 4h14v12H3zM3 8h14M3 12h14M10 4v12" },
  ],
  [
    { name: "Undo", command: undo, icon: "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9" },
    { name: "Redo", command: redo, icon: "M13 4l4 4-4 4M17 8H8a4 4 0 0 0 0 8h3" },
  ],
];
const FOR_A_TABLE: Tool[] = [
  { name: "Add a row below", command: addRowAfter },
  { name: "Add a column to the right", command: addColumnAfter },
  { name: "Delete this row", command: deleteRow },
  { name: "Delete this column", command: deleteColumn },
  { name: "Delete the table", command: deleteTable },
];

function drawn(path: string): SVGElement {
  const [picture, line] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  ) as [SVGElement, SVGElement];
  picture.setAttribute("viewBox", "0 0 20 20");
  picture.ariaHidden = "true";
  line.setAttribute("d", path);
  picture.append(line);
  return picture;
}

export function startToolbar(editor: Editor): void {
  const { view } = editor;
  const run = (command: Command) => {
    command(view.state, view.dispatch);
    view.focus();
  };

  const control = ({ name, command, icon, isOn }: Tool) => {
    const made = button(icon ? "tool" : "", () => run(command), icon ? drawn(icon) : name);
    if (icon)
      Object.assign(made, { title: name, ariaLabel: name, tabIndex: name === "Bold" ? 0 : -1 });
    editor.onState(() => {
      made.ariaDisabled = String(!command(view.state));
      if (isOn) made.ariaPressed = String(isOn(view.state));
    });
    return made;
  };

  const kinds = [
    new Option("Normal text", "0"),
    ...LEVELS.map((level) => new Option(`Heading ${level}`, String(level))),
  ];
  const kind = element("select", { ariaLabel: "Kind of paragraph" }, ...kinds);
  // The arrow keys change a closed list at each step, so the keyboard's focus stays on it.
  let isByKeyboard = false;
  kind.onkeydown = () => (isByKeyboard = true);
  kind.onpointerdown = () => (isByKeyboard = false);
  kind.onchange = () => {
    const level = Number(kind.value);
    (level ? setBlockType(nodes.heading, { level }) : setBlockType(nodes.paragraph))(
      view.state,
      view.dispatch,
    );
    if (!isByKeyboard) view.focus();
  };

  const menu = element(
    "div",
    { id: "table-menu", className: "menu", popover: "auto" },
    ...FOR_A_TABLE.map(control),
  );
  const opener = element(
    "button",
    { type: "button", popoverTargetElement: menu, hidden: true },
    "Table ▾",
  );
  menu.onclick = () => menu.hidePopover();
  editor.onState(() => {
    kind.value = String(view.state.selection.$from.parent.attrs.level ?? 0);
    opener.hidden = !isInTable(view.state);
  });

  const row = element(
    "div",
    { className: "tools" },
    ...GROUPS.map((tools) => element("div", {}, ...tools.map(control))),
  );
  moveByArrows(row);
  const name = element("span", { className: "name" });
  editor.onEdit(() => (name.textContent = editor.isEmpty ? "" : editor.name));
  byId("toolbar").append(kind, row, opener, menu, name);
}
