import { isRecord } from "./json.ts";
import { withoutMarks } from "./marks.ts";

/** Fills the {gaps} of a label. */
export function fillGaps(label: string, values: Record<string, string | number>): string {
  return label.replace(/\{(\w+)\}/g, (gap, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : gap,
  );
}

const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (mark) => entities[mark] ?? mark);

/** Undoes `escapeHtml`. */
export const unescapeHtml = (html: string): string =>
  html.replace(/&\w+;/g, (entity) => Object.keys(entities).find((mark) => entities[mark] === entity) ?? entity);

export const telephoneHref = (phone: string): string => `tel:${phone.replace(/[^+\d]/g, "")}`;

export const documentTitle = (pageTitle: string, siteName: string): string => withoutMarks(`${pageTitle} | ${siteName}`);

/** Word writes a line break as a vertical tab, and its two hyphens as control characters. No two words may join. */
export const withoutControls = (text: string): string =>
  text
    .replace(/\r\n|[\r\v\f\x85\u2028\u2029]/g, "\n")
    .replaceAll("\x1e", "-")
    .replaceAll("\x1f", "")
    .replace(/[^\P{Cc}\n\t]/gu, " ");

export function mailtoAddress(to: string, subject: string, body: string): string {
  const query = new URLSearchParams({ subject: withoutMarks(subject), body: withoutMarks(body).replaceAll("\n", "\r\n") });
  // In a mailto address a plus is a plus, not a space.
  return `mailto:${to}?${query.toString().replaceAll("+", "%20")}`;
}

/** The engine's wording, with whatever the site has put in its place. */
export function overrideWording<Wording extends object>(defaults: Wording, own: object = {}): Wording {
  const groups = new Map(Object.entries(defaults));
  const changes = Object.entries(own).map(([name, value]) => [
    name,
    isRecord(value) ? overrideWording(groups.get(name) ?? {}, value) : value,
  ]);
  return { ...defaults, ...Object.fromEntries(changes) };
}
