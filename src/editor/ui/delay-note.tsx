import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import { delayNoteAtom } from "../state/transfer.ts";

export function DelayNote(): ReactNode {
  const note = useAtomValue(delayNoteAtom);
  return (
    note && (
      <p className="help" role="status">
        {note}
      </p>
    )
  );
}
