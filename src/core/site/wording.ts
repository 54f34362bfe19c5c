import english from "../../../wording/en.json" with { type: "json" };
import french from "../../../wording/fr.json" with { type: "json" };
import type { SiteData } from "../../model/site/page-data.ts";

export type EngineWording = Pick<SiteData, "labels" | "inquiry">;

/** A label that the schema has and one of these files lacks is a type error. */
export const defaultWording: EngineWording = english;

const shipped = new Map<string | undefined, EngineWording>([
  ["en", english],
  ["fr", french],
]);

/** The engine's default wording in a language, or undefined if it ships none. */
export const shippedWording = (language = ""): EngineWording | undefined =>
  shipped.get(language.split("-")[0]);
