import { quote } from "../problems/phrasing.ts";
import type { Problems } from "../problems/problems.ts";
import { type JsonNode, nodeAt, textAt } from "../read/json-node.ts";
import { checkSpan } from "../read/schedules.ts";
import type { Context } from "../resolve/context.ts";
import { isLanguage } from "../translate/languages.ts";
import { reportValue } from "../validate/report-value.ts";

/** What WCAG asks of ordinary text. */
const leastContrast = 4.5;
const white = "#ffffff";

function luminance(colour: string): number {
  const weights = [0.2126, 0.7152, 0.0722];
  return weights.reduce((sum, weight, index) => {
    const channel = Number.parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
}

function contrast(a: string, b: string): number {
  const levels = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

function checkColours(colours: JsonNode | undefined, problems: Problems): void {
  const warn = (name: string, ratio: number, against: string, hint: string): void => {
    const figures = `${Math.floor(ratio * 10) / 10} to 1, where text needs ${leastContrast}`;
    const place = nodeAt(colours, name);
    if (place)
      problems.warn(place, `The ${name} colour has too little contrast with ${against}: ${figures}.`, hint);
  };
  const tint = textAt(colours, "tint");
  let onTint = Infinity;
  for (const name of ["brand", "accent"]) {
    const colour = textAt(colours, name);
    if (!colour) continue;
    if (contrast(colour, white) < leastContrast)
      warn(name, contrast(colour, white), "white", "Choose a darker one.");
    else if (tint) onTint = Math.min(onTint, contrast(colour, tint));
  }
  if (onTint < leastContrast)
    warn("tint", onTint, "the brand or accent colour", "Choose a paler tint, or a darker colour.");
}

function checkHours(rows: JsonNode[], problems: Problems): void {
  for (const row of rows) {
    const [opens, closes] = [textAt(row, "opens"), textAt(row, "closes")];
    if (!opens || !closes || opens < closes) continue;
    const message = `The closing time ${quote(closes)} is not after the opening time ${quote(opens)}.`;
    const hint = "Use the 24-hour clock: half past four in the afternoon is 16:30.";
    reportValue(nodeAt(row, "closes") ?? row, { message, hint }, problems);
  }
}

function checkClosures(closures: JsonNode[], problems: Problems): void {
  for (const closure of closures) {
    const [date, until] = [textAt(closure, "date"), textAt(closure, "until")];
    if (!date || !until) continue;
    if (date.length !== until.length) {
      const message = "One of this closure's two days has a year, and the other has none.";
      const hint = "Give both a year, or neither if it is the same every year.";
      reportValue(nodeAt(closure, "until") ?? closure, { message, hint }, problems);
    } else if (date.length > 5) checkSpan(closure, date, problems);
  }
}

function checkAnalytics(analytics: JsonNode | undefined, problems: Problems): void {
  const service = textAt(analytics, "service");
  const needed = service === "endpoint" ? "url" : "id";
  if (!analytics || !service || nodeAt(analytics, needed)) return;
  const message = `The ${service} service needs ${quote(needed)}.`;
  problems.error(analytics, message, `Add "${needed}": "…", or delete "analytics".`, {
    formMessage: `This service needs ${needed === "url" ? "an address" : "an identifier"}.`,
    formHint: "Fill it in, or remove the analytics.",
  });
}

function checkLocale(node: JsonNode | undefined, problems: Problems): void {
  const code = textAt(node);
  if (!node || code === undefined || isLanguage(code)) return;
  const hint = "Write a language, and perhaps a country, as in en or en-GB.";
  reportValue(node, { message: `${quote(code)} is not a language code.`, hint }, problems);
}

function checkWidths(layout: JsonNode | undefined, problems: Problems): void {
  const [phone, desktop] = [nodeAt(layout, "phoneBelowPx"), nodeAt(layout, "desktopFromPx")];
  if (typeof phone?.value !== "number" || typeof desktop?.value !== "number") return;
  if (desktop.isFaulty || phone.value <= desktop.value) return;
  const message = `A desktop cannot start at ${desktop.value} pixels while a phone goes up to ${phone.value}.`;
  const hint = 'Make "desktopFromPx" larger than "phoneBelowPx".';
  reportValue(desktop, { message, hint, formHint: "Make this the larger of the two." }, problems);
}

/** The rules of site.json that concern several fields at once. */
export function checkSiteRules({ content, problems }: Context): void {
  const site = content.documents.get("site.json");
  checkColours(nodeAt(site, "colours"), problems);
  checkHours(nodeAt(site, "hours", "rows")?.items ?? [], problems);
  checkClosures(nodeAt(site, "hours", "holidays")?.items ?? [], problems);
  for (const notice of nodeAt(site, "notices")?.items ?? [])
    checkSpan(notice, textAt(notice, "from"), problems);
  checkWidths(nodeAt(site, "layout"), problems);
  for (const name of ["language", "dateLocale"]) checkLocale(nodeAt(site, name), problems);
  for (const each of nodeAt(site, "translations")?.items ?? [])
    for (const name of ["language", "dateLocale"]) checkLocale(nodeAt(each, name), problems);
  checkAnalytics(nodeAt(site, "analytics"), problems);
}
