// A question of the merge, as an editor reads it.
import { Verbatim } from "../../core/json-text/layout.ts";
import { routeOfFile } from "../../core/read/inventory.ts";
import { isList, isRecord } from "../../model/content/json.ts";
import { readable } from "./labels.ts";
import type { Files } from "../../core/edit/files.ts";
import type { Conflict } from "../../core/merge/merge.ts";
import type { Reason } from "../../core/merge/versions.ts";
import { humanize } from "../../core/schema/labels.ts";

export const explanations: Record<Reason, string> = {
  changed: "It was changed in two ways.",
  added: "It was added twice, in two ways.",
  unclear: "The editor cannot tell for sure how these two changes fit together.",
  broken:
    "One version of this file is broken, so it cannot be merged field by field. If you keep a broken one, the check says where to mend it.",
  moved: "It was given another address, or was replaced.",
};

function describe(value: unknown): string {
  if (value instanceof Verbatim) return value.text;
  if (value instanceof Uint8Array) return `A file of ${value.length.toLocaleString("en")} bytes`;
  if (isList(value))
    return value.map(describe).join(value.every((each) => typeof each === "string") ? " · " : "\n");
  if (!isRecord(value)) return typeof value === "boolean" ? (value ? "On" : "Off") : String(value);
  return Object.entries(value)
    .filter(([name]) => name !== "$schema")
    .map(([name, inner]) => `${humanize(name.replace(/^markdown$/, "text"))}: ${describe(inner)}`)
    .join("\n");
}

/** Gives the way to put each version of a conflict in words. A deleted one has none. */
export function describeVersions({ reason, choices }: Conflict, files: Files): (values: unknown[]) => string {
  const inFull = (values: unknown[]): string => values.map(describe).join("\n\n");
  if (reason === "moved") return (names) => inFull(names).replace(/^pages\/.*/, routeOfFile);
  const asRead = (values: unknown[]): string => readable(inFull(values), files);
  // Two texts may differ only in a link's address, a mark or a shared value.
  return reason === "broken" || asRead(choices.mine) === asRead(choices.theirs) ? inFull : asRead;
}
