import { type Calendar, dayOf, isRealDay, onSiteClock } from "../../model/time/calendar.ts";
import type { Site } from "../../model/content/content.generated.ts";
import type { Resolved } from "../../model/content/fields.ts";
import type { Schema } from "../../model/content/schema.ts";
import { fileSchemas } from "../schema/schemas.ts";

/** The environment of a build. */
export type Settings = Record<string, string | undefined>;

/** Reads a setting that overrides a field of site.json, and holds it to that field's rule. */
function override(name: string, field: Schema, settings: Settings): string | undefined {
  const value = settings[name]?.trim();
  if (!value) return undefined;
  if (new RegExp(field.pattern ?? "").test(value) && !value.includes("{{")) return value;
  throw new Error(`The setting ${name} cannot be "${value}". ${field.patternErrorMessage ?? ""}`);
}

/** The day that a site is built for: BUILD_DATE, or else today by the site's own clock. */
export function buildDay(calendar: Calendar, settings: Settings): string {
  const day = settings.BUILD_DATE?.trim();
  if (!day) return dayOf(onSiteClock(calendar, new Date()));
  if (day.length === 10 && isRealDay(day)) return day;
  throw new Error(
    `The setting BUILD_DATE cannot be "${day}". Write a real day as year-month-day, as in 2025-03-05.`,
  );
}

/** The commit that a site is built from, by which the editor knows what is live. */
export const buildCommit = (settings: Settings): string | undefined =>
  override(
    "BUILD_COMMIT",
    { pattern: "^[0-9a-f]{40,64}$", patternErrorMessage: "Give a commit's whole id." },
    settings,
  );

export function withSettings(
  site: Resolved<Site>,
  settings: Settings,
): Resolved<Site> & { basePath: string } {
  const fields = fileSchemas.site.properties;
  const api = (name: string, field: "base" | "newsPath" | "newsImagePath" | "inquiryPath"): string =>
    override(name, fields.api.properties[field], settings) ?? site.api[field];
  return {
    ...site,
    url: (override("SITE_URL", fields.url, settings) ?? site.url)?.replace(/\/$/, ""),
    basePath: (override("BASE_PATH", fields.basePath, settings) ?? site.basePath ?? "").replace(/\/$/, ""),
    api: {
      ...site.api,
      base: api("API_BASE", "base").replace(/\/+$/, ""),
      newsPath: api("API_NEWS_PATH", "newsPath"),
      newsImagePath: api("API_NEWS_IMAGE_PATH", "newsImagePath"),
      inquiryPath: api("API_INQUIRY_PATH", "inquiryPath"),
    },
  };
}
