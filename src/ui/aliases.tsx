import type { ReactNode } from "react";
import { usePage } from "../engine/contexts.ts";

/** Stands at the start of a place, so that a link by another of its names lands there too. Few have any. */
export function Aliases({ of: id = "" }: { of?: string }): ReactNode {
  const { aliases = {} } = usePage();
  return (
    Object.hasOwn(aliases, id) &&
    aliases[id]?.map((name) => <span key={name} id={name} className="visually-hidden" />)
  );
}
