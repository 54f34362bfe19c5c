import { useAtomValue } from "jotai";
import { createContext, use } from "react";
import { usePage } from "../../engine/contexts.ts";
import type { Askable } from "../../model/lab/tests.ts";
import { selectedTabsAtom } from "../tab-set.tsx";

/** Where in a page something stands: "" for the page itself, else the id of the innermost tab that shows a test. */
export const AskableScope = createContext<string | undefined>(undefined);

/** The test that a button or a form is about: that of its tab or page, or the one within it that the visitor has chosen. */
export function useAskableInView(): Askable | undefined {
  const scope = use(AskableScope);
  const { askables } = usePage();
  const selection = useAtomValue(selectedTabsAtom);
  if (scope === undefined) return undefined;
  const holds = (outer: string, inner: string): boolean =>
    outer !== inner &&
    (outer === "" || Boolean(document.getElementById(outer)?.contains(document.getElementById(inner))));
  // The latest choice comes first. One that lies in a tab that was left since does not count.
  const chosen = Object.values(selection).filter((id) => askables[id] && holds(scope, id));
  const [latest] = chosen;
  return askables[chosen.find((id) => latest && holds(latest, id)) ?? latest ?? scope];
}
