import type { PageData, SiteData } from "./page-data.ts";

/** The attributes that a screen reader speaks. */
export const spokenAttributes = ["alt", "aria-label", "placeholder"];

/** Tells whether a text on a translated page is still in the main language. A label's gaps may hold anything. */
export function untranslatedTest(page: PageData, site: SiteData): (text: string) => boolean {
  const patterns = [...(page.untranslated ?? []), ...(site.untranslated ?? [])].map((text) =>
    text
      .trim()
      .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
      .replace(/\\\{\w+\\\}/g, ".*"),
  );
  const pattern = new RegExp(`^(?:${patterns.join("|")})$`);
  return (text) => text.trim() !== "" && pattern.test(text.trim());
}
