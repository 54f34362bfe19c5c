// The one rule for typing: nothing changes under the cursor, unless Undo or someone else has changed the value.
import { useAtomValue } from "jotai";
import { type FocusEvent, useState } from "react";
import { outsideChangesAtom } from "./work.ts";

/** Going to another window or to a dialog is not leaving, since the cursor is still there on return. */
export const hasLeft = ({ currentTarget, relatedTarget }: FocusEvent): boolean =>
  !currentTarget.contains(relatedTarget ?? document.activeElement) && !document.querySelector("dialog[open]");

interface Draft {
  /** What the control shows. */
  text: string;
  keep(typed: string): void;
  onBlur(event: FocusEvent): void;
}

/** Keeps a text as it is typed, such as "0." or "6,5", whatever is stored for it meanwhile. */
export function useDraft(stored: string): Draft {
  const changes = useAtomValue(outsideChangesAtom);
  const [draft, setDraft] = useState<{ typed: string; stored: string; changes: number }>();
  const [isRestored, isStored] = [draft?.changes !== changes, draft?.stored !== stored];
  if (draft && (isRestored || isStored))
    setDraft(isRestored && isStored ? undefined : { ...draft, stored, changes });
  return {
    text: draft?.typed ?? stored,
    keep: (typed) => setDraft({ typed, stored, changes }),
    onBlur: (event) => hasLeft(event) && setDraft(undefined),
  };
}

/** Keeps a choice, such as the kind of control, as it was when the typing began. */
export function useHeld<Value>(value: Value): [held: Value, hold: (isHeld: boolean) => void] {
  const changes = useAtomValue(outsideChangesAtom);
  const [held, setHeld] = useState<{ value: Value; changes: number }>();
  if (held && held.changes !== changes) setHeld({ value, changes });
  return [held ? held.value : value, (isHeld) => setHeld(isHeld ? (held ?? { value, changes }) : undefined)];
}
