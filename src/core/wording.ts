import english from "../../wording/en.json" with { type: "json" };
import type { SiteData } from "../model/page-data.ts";

/** A label that the schema has and this file lacks is a type error. */
export const defaultWording: Pick<SiteData, "labels" | "inquiry"> = english;
