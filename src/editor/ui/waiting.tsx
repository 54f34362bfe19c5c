import { useAtomValue } from "jotai";
import type { ReactNode } from "react";
import { delayNoteAtom } from "../state/transfer.ts";
import { FailureNote } from "./failure-note.tsx";
import { Button } from "./icon.tsx";

type Props = { text: string; failure?: string; onRetry(): void };

/** Stands where something is still to come, or has failed to. */
export function Waiting({ text, failure, onRetry }: Props): ReactNode {
  const delayNote = useAtomValue(delayNoteAtom);
  if (!failure)
    return (
      <p className="help" role="status">
        {`${text} ${delayNote}`.trim()}
      </p>
    );
  return (
    <div className="stack">
      <FailureNote text={failure} />
      <div className="buttons">
        <Button onClick={onRetry}>Try again</Button>
      </div>
    </div>
  );
}
