import type { Command, EditorState } from "prosemirror-state";
import {
  addColumnAfter,
  addRowAfter,
  deleteColumn,
  deleteRow,
  deleteTable,
  isInTable,
} from "prosemirror-tables";
import type { EditorView } from "prosemirror-view";
import type { KeyboardEvent, ReactNode } from "react";
import { pickConstant } from "../pickers/constants.tsx";
import { pickLink } from "../pickers/links.tsx";
import { pickSign } from "../pickers/signs.tsx";
import { ToolButton } from "../ui/icon.tsx";
import { insertTable, isIn, linkAt, toggle, toggleHeading, toggleList } from "../rich/commands.ts";
import { toggleLevel, typingLevel } from "../rich/levels.ts";
import type { InputFlavour } from "../rich/schemas.ts";

export async function editLink(view: EditorView): Promise<void> {
  const { from, to, href } = linkAt(view.state);
  const choice = await pickLink({ current: href, mayBeNone: href !== undefined });
  const { tr, schema } = view.state;
  if (choice?.value === "") tr.removeMark(from, to, schema.marks.link);
  else if (choice) {
    const link = schema.mark("link", { href: choice.value });
    if (from < to) tr.addMark(from, to, link);
    else tr.insert(from, schema.text(choice.label, [link]));
  }
  view.dispatch(tr);
  view.focus();
}

async function insertChip(view: EditorView, gaps: string[]): Promise<void> {
  const typed = await pickConstant(gaps);
  if (typed) view.dispatch(view.state.tr.replaceSelectionWith(view.state.schema.node("chip", { typed })));
  view.focus();
}

async function insertSign(view: EditorView): Promise<void> {
  const sign = await pickSign();
  if (sign) view.dispatch(view.state.tr.insertText(sign));
  view.focus();
}

/** A toolbar is one stop for the Tab key. */
function moveWithin({ key, currentTarget, target }: KeyboardEvent<HTMLElement>): void {
  const buttons = [...currentTarget.querySelectorAll("button")];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) buttons.at((buttons.findIndex((button) => button === target) + step) % buttons.length)?.focus();
}

interface Props {
  /** The state of the text's editor, or undefined until the text is first used. */
  state?: EditorState;
  flavour: InputFlavour;
  gaps: string[];
  onUse(tool: (view: EditorView) => unknown): void;
}

export function Toolbar({ state, flavour, gaps, onUse }: Props): ReactNode {
  const run =
    (command: Command) =>
    (view: EditorView): void => {
      command(view.state, view.dispatch);
      view.focus();
    };
  type Tool = [label: string, icon: string, tool: (view: EditorView) => unknown, pressedIn?: string];
  const inLine: Tool[] = [
    ["Bold", "bold", run(toggle("strong")), "strong"],
    ["Italic", "italic", run(toggle("emphasis")), "emphasis"],
    ["Struck out", "strikethrough", run(toggle("delete")), "delete"],
    ["Link", "link", editLink],
  ];
  const inTable: Tool[] = [
    ["Add a row", "between-horizontal-end", run(addRowAfter)],
    ["Add a column", "between-vertical-end", run(addColumnAfter)],
    ["Delete the row", "fold-vertical", run(deleteRow)],
    ["Delete the column", "fold-horizontal", run(deleteColumn)],
    ["Delete the table", "grid-2x2-x", run(deleteTable)],
  ];
  const inText: Tool[] = [
    ["Heading", "heading", run(toggleHeading), "heading"],
    ["Bulleted list", "list", run(toggleList("bullets")), "bullets"],
    ["Numbered list", "list-ordered", run(toggleList("numbers")), "numbers"],
    ["Table", "table", run(insertTable)],
  ];
  const tools: Tool[] = [
    ...(flavour === "plain" ? [] : inLine),
    ...(flavour !== "markdown" ? [] : state && isInTable(state) ? inTable : inText),
    ["Raised", "superscript", run(toggleLevel("raised")), "raised"],
    ["Lowered", "subscript", run(toggleLevel("lowered")), "lowered"],
    ["Insert a sign", "omega", insertSign],
    ["Insert a shared value", "tag", (view) => insertChip(view, gaps)],
  ];
  return (
    // A press must not take the selection from the text.
    <div
      className="toolbar"
      role="toolbar"
      aria-label="Formatting"
      onMouseDown={(event) => event.preventDefault()}
      onKeyDown={moveWithin}
    >
      {tools.map(([label, icon, tool, pressedIn], index) => (
        <ToolButton
          key={label}
          icon={icon}
          label={label}
          tabIndex={index ? -1 : 0}
          aria-pressed={
            pressedIn
              ? state !== undefined && (isIn(pressedIn, state) || typingLevel(state) === pressedIn)
              : undefined
          }
          onClick={() => onUse(tool)}
        />
      ))}
    </div>
  );
}
