import type { ClipboardEvent, DragEvent, ReactNode, SyntheticEvent } from "react";
import { intoOneLine, readClipboard } from "../paste/clipboard.ts";
import { textOfRuns } from "../paste/pasted.ts";
import { useRemarks } from "./remarks.tsx";
import { withoutFormatting } from "../paste/runs.ts";

type Box = HTMLInputElement | HTMLTextAreaElement;

interface Handlers {
  onPaste(event: ClipboardEvent<Box>): void;
  onDrop(event: DragEvent<Box>): void;
}

/** Handles pasting into the browser's own text boxes, which would take the bare text and turn 10⁶ into 106. */
export function useInputPaste(): [remarks: ReactNode, handlers: Handlers] {
  const [shown, remarking] = useRemarks();
  function paste(event: SyntheticEvent<Box>, clipboard: DataTransfer): void {
    const box = event.currentTarget;
    const isFile = box instanceof HTMLTextAreaElement;
    const isDone = remarking((remarks) => {
      const blocks = readClipboard(clipboard, false, remarks);
      const join = (told: Set<string>): string =>
        textOfRuns(withoutFormatting(intoOneLine(blocks, told), told));
      // A file's text keeps its lines and indents, unless the bare text would say something else.
      const signsIn = (text: string): string => text.replace(/[\s;,]/g, "");
      if (isFile && signsIn(join(new Set())) === signsIn(clipboard.getData("text/plain"))) return false;
      box.focus();
      // The one way to insert that the browser's own undo knows of.
      document.execCommand("insertText", false, join(remarks));
      return true;
    });
    if (isDone) event.preventDefault();
  }
  return [
    shown,
    {
      onPaste: (event) => paste(event, event.clipboardData),
      onDrop: (event) => event.dataTransfer.types.includes("text/html") && paste(event, event.dataTransfer),
    },
  ];
}
