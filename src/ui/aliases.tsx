import type { ReactNode } from "react";
import { usePage } from "../engine/contexts.ts";

/** Empty anchors for a section's other ids, so that a link to any of them lands there. */
export function Aliases({ of: id = "" }: { of?: string }): ReactNode {
  const { aliases = {} } = usePage();
  return (
    Object.hasOwn(aliases, id) &&
    aliases[id]?.map((name) => <span key={name} id={name} className="visually-hidden" />)
  );
}
