import type { Node } from "prosemirror-model";
import { EditorState, Selection, TextSelection } from "prosemirror-state";
import { EditorView, type NodeView } from "prosemirror-view";
import {
  type HTMLAttributes,
  type ReactNode,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { useDraft } from "../state/typing.ts";
import { expandConstants } from "../../core/edit/constants.ts";
import { pasteIntoText } from "../paste/into-text.ts";
import { useRemarks } from "../ui/remarks.tsx";
import { filesAtom, store } from "../state/work.ts";
import { pluginsFor } from "../rich/commands.ts";
import { documentOf } from "../rich/read.ts";
import type { InputFlavour } from "../rich/schemas.ts";
import { textAfterEdit } from "../rich/spelling.ts";
import { editLink, Toolbar } from "./toolbar.tsx";
import { constantsIn } from "../../core/read/constants.ts";
import { constantLabel, humanize } from "../../core/schema/labels.ts";
import "prosemirror-view/style/prosemirror.css";
import "./rich-text.css";

/** A constant shows as its value. */
function createChipView({ textContent: typed }: Node): NodeView {
  const [name] = constantsIn(typed);
  const textContent = name
    ? expandConstants(typed, store.get(filesAtom))
    : typed.replace(
        /^\{(\w+)\|?(.*)\}$/,
        (_, gap, plurals) => plurals.replaceAll("|", " / ") || humanize(gap),
      );
  const title = name ? `Shared value: ${constantLabel(name)}` : "Filled in by the site";
  return { dom: Object.assign(document.createElement("span"), { className: "chip", textContent, title }) };
}

function placeCursorAt(view: EditorView, { clientX: left, clientY: top }: MouseEvent): boolean {
  const { doc, tr } = view.state;
  const spot = view.posAtCoords({ left, top });
  if (spot) view.dispatch(tr.setSelection(Selection.near(doc.resolve(spot.pos))));
  view.focus();
  return spot !== null;
}

interface Props {
  value: string;
  flavour: InputFlavour;
  /** The attributes for the editable element. */
  attributes: HTMLAttributes<HTMLDivElement>;
  /** The {gaps} that this label can have. */
  gaps?: string[];
  /** Without this handler, the text is read-only. */
  onChange?(value: string): void;
}

/** A text that is edited as it looks. It has no history of its own, since the editor's covers everything. */
export function RichTextInput({ value: stored, flavour, attributes, gaps = [], onChange }: Props): ReactNode {
  const [{ text: value, keep, onBlur }, [remarks, remarking]] = [useDraft(stored), useRemarks()];
  const isEditable = onChange !== undefined;
  const typedIn = useRef<HTMLDivElement>(null);
  const text = useRef(value);
  const editor = useRef<EditorView>(null);
  const [state, setState] = useState<EditorState>();
  const report = useEffectEvent((typed: string) => {
    keep(typed);
    onChange?.(typed);
  });
  const paste = useEffectEvent((view: EditorView, event: Event, clipboard: DataTransfer | null) => {
    const isDone =
      view.editable && clipboard !== null && remarking((told) => pasteIntoText(view, clipboard, told));
    if (isDone) event.preventDefault();
    return isDone;
  });

  useLayoutEffect(() => {
    const doc = documentOf(text.current, flavour);
    const view: EditorView = new EditorView(typedIn.current && { mount: typedIn.current }, {
      state: EditorState.create({
        doc,
        selection: Selection.atEnd(doc),
        plugins: pluginsFor(flavour, () => void editLink(view)),
      }),
      nodeViews: { chip: createChipView },
      editable: () => isEditable,
      // A browser selects nothing of what cannot be edited, so typing would go in beside a chip.
      handleDoubleClickOn(_view, _position, node, start) {
        const { doc: present, tr } = view.state;
        if (node.type.name !== "chip") return false;
        view.dispatch(tr.setSelection(TextSelection.create(present, start, start + node.nodeSize)));
        view.focus();
        return true;
      },
      handleDOMEvents: {
        paste: (_view, event) => paste(view, event, event.clipboardData),
        // What is dragged within a text is only moved.
        drop: (_view, event) =>
          !view.dragging && placeCursorAt(view, event) && paste(view, event, event.dataTransfer),
      },
      dispatchTransaction(transaction) {
        const before = view.state.doc;
        view.updateState(view.state.apply(transaction));
        setState(view.state);
        if (view.state.doc !== before)
          report((text.current = textAfterEdit(text.current, before, view.state.doc)));
      },
    });
    editor.current = view;
    return () => view.destroy();
  }, [flavour, isEditable]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || value === text.current) return;
    // The value was changed from outside, for example by Undo.
    text.current = value;
    const doc = documentOf(value, flavour);
    const selection = Selection.near(doc.resolve(Math.min(view.state.selection.from, doc.content.size)));
    view.updateState(EditorState.create({ doc, selection, plugins: view.state.plugins }));
  });

  return (
    <div className="rich-text" data-flavour={flavour} onBlur={onBlur}>
      {/* Set through the view, a changed attribute would put back a cursor that has only just moved. */}
      <div
        ref={typedIn}
        {...(isEditable && { role: "textbox", "aria-multiline": flavour === "markdown" })}
        {...attributes}
      />
      {isEditable && (
        <Toolbar {...{ state, flavour, gaps }} onUse={(tool) => editor.current && tool(editor.current)} />
      )}
      {remarks}
    </div>
  );
}
