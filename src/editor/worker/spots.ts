// What a page shows, each with the field that it came from. No block has to know that it is being edited.
import type { JsonPath } from "../../core/json-text/edits.ts";
import { type JsonNode, lineage } from "../../core/read/json-node.ts";
import { isRecord } from "../../model/content/json.ts";
import type { SiteData } from "../../model/site/page-data.ts";
import { isRichText, plainText } from "../../model/content/rich-text.ts";
import type { Place } from "../files/place.ts";

/** It has one of `id`, `words` and `src`. */
export interface Spot extends Place {
  /** The id of the block or entry that it stands in. */
  ownerId: string;
  id?: string;
  words?: string;
  src?: string;
}

function placeOf(node: JsonNode): Place | undefined {
  const [root, ...steps] = lineage(node).toReversed();
  // What the engine has added stands in no file.
  if (root?.name !== "") return undefined;
  const path = steps.map((step) => step.parent?.items?.indexOf(step) ?? step.name);
  return { file: node.file.path, path };
}

function shownOf(kind: string, value: unknown): Partial<Spot> | undefined {
  if (typeof value === "string") return ["link", "route"].includes(kind) ? undefined : { words: value };
  if (["markdown", "markdownFile", "phrase"].includes(kind) && isRichText(value))
    return { words: plainText(value) };
  if (!isRecord(value)) return undefined;
  if (kind === "picture") return { src: String(value.src) };
  return typeof value.id === "string" ? { id: value.id } : undefined;
}

export function spotOf(node: JsonNode, kind: string, value: unknown, ownerId: string): Spot[] {
  const shown = shownOf(kind, value);
  const place = shown && placeOf(node);
  return place ? [{ ...place, ...shown, ownerId }] : [];
}

/** The engine's own words, which a site's file need not have yet. */
export function wordingSpots({ labels, inquiry }: Pick<SiteData, "labels" | "inquiry">): Spot[] {
  const below = (value: unknown, file: string, path: JsonPath): Spot[] =>
    isRecord(value)
      ? Object.entries(value).flatMap(([name, inner]) => below(inner, file, [...path, name]))
      : typeof value === "string"
        ? [{ file, path, ownerId: "", words: value }]
        : [];
  return [...below(labels, "labels.json", []), ...below(inquiry, "inquiry.json", [])];
}
