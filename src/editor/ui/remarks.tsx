import { type ReactNode, useState } from "react";
import { messageOf } from "./dialogs.tsx";
import { ToolButton } from "./icon.tsx";
import type { Remarks } from "../paste/pasted.ts";

/** Runs a paste, and returns whether it was handled. A refused paste counts as handled. */
type Remarking = (paste: (remarks: Remarks) => boolean) => boolean;

/** Shows a field's remarks on the last paste. They stay under the field until they are closed. */
export function useRemarks(): [shown: ReactNode, remarking: Remarking] {
  const [sentences, setSentences] = useState<string[]>([]);
  const shown = sentences.length > 0 && (
    <div className="problem remarks" data-severity="warning">
      <p role="alert">{sentences.join(" ")}</p>
      <ToolButton icon="x" label="Close this remark" onClick={() => setSentences([])} />
    </div>
  );
  const remarking: Remarking = (paste) => {
    const remarks: Remarks = new Set();
    try {
      const isDone = paste(remarks);
      setSentences([...remarks]);
      return isDone;
    } catch (error) {
      setSentences([messageOf(error)]);
      return true;
    }
  };
  return [shown, remarking];
}
