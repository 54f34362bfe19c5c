import english from "../../wording/en.json" with { type: "json" };
import { isRecord } from "../model/json.ts";
import type { SiteData } from "../model/page-data.ts";

/** A label that the schema has and this file lacks is a type error. */
export const defaultWording: Pick<SiteData, "labels" | "inquiry"> = english;

/** The engine's wording, with whatever the site has put in its place. */
export function overridden<Wording extends object>(defaults: Wording, own: object = {}): Wording {
  const groups = new Map(Object.entries(defaults));
  const changes = Object.entries(own).map(([name, value]) => [
    name,
    isRecord(value) ? overridden(groups.get(name), value) : value,
  ]);
  return { ...defaults, ...Object.fromEntries(changes) };
}
