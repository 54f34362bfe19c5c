import { useState } from "react";
import type { Field } from "../../core/schema/field.ts";
import { originsIn } from "../../core/edit/following.ts";
import { listAt } from "../../model/content/json.ts";

let count = 0;

/** A React key for each entry of a list. It moves with its entry, and so does the focus. */
export function useEntryKeys(list: Field): number[] {
  const [known, setKnown] = useState(() => ({ list, keys: listAt(list.value).map(() => count++) }));
  if (known.list.value === list.value) return known.keys;
  const keys = originsIn(known.list, list).map((origin) => (origin && known.keys[origin.index]) ?? count++);
  setKnown({ list, keys });
  return keys;
}
