import { baseKeymap, chainCommands, setBlockType, toggleMark } from "prosemirror-commands";
import { keymap } from "prosemirror-keymap";
import type { Node, NodeType } from "prosemirror-model";
import { liftListItem, sinkListItem, splitListItem, wrapInList } from "prosemirror-schema-list";
import { type Command, type EditorState, type Plugin, TextSelection } from "prosemirror-state";
import { goToNextCell, isInTable, tableEditing } from "prosemirror-tables";
import { levelTyping, toggleLevel } from "./levels.ts";
import { type InputFlavour, schemas } from "./schemas.ts";

const nodeTypeNamed = (name: string): NodeType =>
  schemas.markdown.nodes[name] ?? schemas.markdown.topNodeType;

export const toggle =
  (name: string): Command =>
  (state, dispatch) => {
    const mark = state.schema.marks[name];
    return mark ? toggleMark(mark)(state, dispatch) : false;
  };

/** Whether the cursor is in a mark or a block of this name. */
export function isIn(
  name: string,
  { selection: { $from, $to, empty }, storedMarks, doc, schema }: EditorState,
): boolean {
  const mark = schema.marks[name];
  if (mark)
    return empty
      ? Boolean(mark.isInSet(storedMarks ?? $from.marks()))
      : doc.rangeHasMark($from.pos, $to.pos, mark);
  return Array.from({ length: $from.depth }, (_, depth) => $from.node(depth + 1).type.name).includes(name);
}

export const toggleHeading: Command = (state, dispatch) =>
  setBlockType(nodeTypeNamed(isIn("heading", state) ? "paragraph" : "heading"))(state, dispatch);

export const toggleList =
  (name: string): Command =>
  (state, dispatch) =>
    (isIn(name, state) ? liftListItem(nodeTypeNamed("listItem")) : wrapInList(nodeTypeNamed(name)))(
      state,
      dispatch,
    );

export const insertTable: Command = (state, dispatch) => {
  const row = (cell: string): Node =>
    nodeTypeNamed("table_row").create(null, [nodeTypeNamed(cell).create(), nodeTypeNamed(cell).create()]);
  const table = nodeTypeNamed("table").create(null, [row("table_header"), row("table_cell")]);
  const at = state.selection.$to.after(1);
  // The paragraph leaves the cursor a way out.
  const change = state.tr.insert(at, [table, nodeTypeNamed("paragraph").create()]);
  dispatch?.(change.setSelection(TextSelection.near(change.doc.resolve(at + 1))));
  return true;
};

/** The selection, or with none the whole link that the cursor is in. */
export function linkAt({ selection: { $from, from, to }, schema }: EditorState): {
  from: number;
  to: number;
  href?: string;
} {
  const link = schema.marks.link?.isInSet(($from.nodeAfter ?? $from.nodeBefore)?.marks ?? []);
  if (!link || from < to) return { from, to, href: link?.attrs.href };
  const runs: [number, number][] = [];
  $from.parent.forEach((node, offset) => {
    const [start, last] = [$from.start() + offset, runs.at(-1)];
    if (!link.isInSet(node.marks)) return;
    if (last?.[1] === start) last[1] += node.nodeSize;
    else runs.push([start, start + node.nodeSize]);
  });
  const [start = from, end = to] = runs.find((run) => run[0] <= from && from <= run[1]) ?? [];
  return { from: start, to: end, href: link.attrs.href };
}

const lineBreak: Command = (state, dispatch) => {
  if (state.selection.$from.parent.type.name === "paragraph")
    dispatch?.(state.tr.replaceSelectionWith(nodeTypeNamed("break").create()));
  return true;
};

/** Enter in a table goes to the paragraph after it, and makes one if there is none. */
const leaveTable: Command = (state, dispatch) => {
  if (!isInTable(state)) return false;
  const at = state.selection.$to.after(1);
  const change =
    at < state.doc.content.size ? state.tr : state.tr.insert(at, nodeTypeNamed("paragraph").create());
  dispatch?.(change.setSelection(TextSelection.near(change.doc.resolve(at))));
  return true;
};

/** Typing never starts a list by itself, since "- 20 °C" and "1. " are figures here. */
export function pluginsFor(flavour: InputFlavour, onLink: () => void): Plugin[] {
  const everywhere: Record<string, Command> = {
    "Mod-b": chainCommands(toggle("strong"), () => true),
    "Mod-i": chainCommands(toggle("emphasis"), () => true),
    "Mod-.": toggleLevel("raised"),
    "Mod-,": toggleLevel("lowered"),
    "Mod-k": () => (flavour === "plain" ? false : (onLink() ?? true)),
  };
  if (flavour !== "markdown")
    return [
      levelTyping(),
      keymap({ ...everywhere, Enter: () => true, "Shift-Enter": () => true }),
      keymap(baseKeymap),
    ];
  const item = nodeTypeNamed("listItem");
  const keys = {
    Enter: chainCommands(leaveTable, splitListItem(item)),
    "Shift-Enter": lineBreak,
    // Elsewhere, and after the last cell, Tab moves on to the next field.
    Tab: goToNextCell(1),
    "Shift-Tab": goToNextCell(-1),
    "Mod-]": sinkListItem(item),
    "Mod-[": liftListItem(item),
  };
  return [levelTyping(), keymap({ ...everywhere, ...keys }), keymap(baseKeymap), tableEditing()];
}
