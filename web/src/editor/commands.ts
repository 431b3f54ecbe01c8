import { chainCommands } from "prosemirror-commands";
import type { NodeType } from "prosemirror-model";
import { liftListItem, sinkListItem, splitListItem, wrapInList } from "prosemirror-schema-list";
import { type Command, type EditorState, TextSelection } from "prosemirror-state";
import { goToNextCell, isInTable } from "prosemirror-tables";
import { nodes } from "./schema";

/** The innermost list around the cursor, and its position. */
export function listAround({
  selection: { $from },
}: EditorState): { type: NodeType; position: number } | undefined {
  for (let depth = $from.depth; depth > 0; depth--) {
    const { type } = $from.node(depth);
    if (type === nodes.bullet_list || type === nodes.ordered_list)
      return { type, position: $from.before(depth) };
  }
  return undefined;
}

export function toggleList(type: NodeType): Command {
  return (state, dispatch) => {
    const list = listAround(state);
    if (!list) return wrapInList(type)(state, dispatch);
    if (list.type === type) return liftListItem(nodes.list_item)(state, dispatch);
    dispatch?.(state.tr.setNodeMarkup(list.position, type));
    return true;
  };
}

/** Two columns and three rows, of which the first holds their titles. */
export const insertTable: Command = (state, dispatch) => {
  if (isInTable(state)) return false;
  const row = (cell: NodeType) =>
    nodes.table_row.create(
      null,
      [0, 1].map(() => cell.create(null, nodes.paragraph.create())),
    );
  const table = nodes.table.create(
    null,
    [nodes.table_header, nodes.table_cell, nodes.table_cell].map(row),
  );
  const { $to } = state.selection;
  const isEmptyLine = $to.parent.isTextblock && !$to.parent.content.size;
  const at = !$to.parent.isTextblock ? $to.pos : isEmptyLine ? $to.before() : $to.after();
  const change = state.tr.insert(at, isEmptyLine ? table : [table, nodes.paragraph.create()]);
  dispatch?.(change.setSelection(TextSelection.near(change.doc.resolve(at + 1))).scrollIntoView());
  return true;
};

export const insertBreak: Command = (state, dispatch) => {
  dispatch?.(state.tr.replaceSelectionWith(nodes.hard_break.create()).scrollIntoView());
  return true;
};

export const newItem = splitListItem(nodes.list_item, { label: null });
export const indent = sinkListItem(nodes.list_item);
export const outdent = liftListItem(nodes.list_item);

function fromTheStart(command: Command): Command {
  return (state, dispatch) => state.selection.$from.parentOffset === 0 && command(state, dispatch);
}

export const tab = chainCommands(goToNextCell(1), fromTheStart(indent));
export const tabBack = chainCommands(goToNextCell(-1), fromTheStart(outdent));
