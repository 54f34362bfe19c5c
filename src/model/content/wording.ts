import { isRecord } from "./json.ts";
import { withoutMarks } from "./marks.ts";

const pluralOrder = ["zero", "one", "two", "few", "many", "other"] as const;

/** Forms stand in that order, as far as the language has them. The last one given also serves for those left out. */
function pluralForm(count: number, forms: string[], language = "en"): string {
  const rules = new Intl.PluralRules(language);
  const categories = pluralOrder.filter((each) => rules.resolvedOptions().pluralCategories.includes(each));
  return forms[Math.min(categories.indexOf(rules.select(count)), forms.length - 1)] ?? "";
}

/** Notes in each {count|test|tests} whose rules choose its form, so that no caller of `fillGaps` needs a language. */
export const withPluralLanguage = (label: string, language: string): string =>
  label.replace(/\{(\w+)\|/g, `{$1:${language}|`);

/** Fills the {gaps} of a label. One such as {count|test|tests} becomes the form that goes with its number. */
export function fillGaps(label: string, values: Record<string, string | number>): string {
  const gaps = /\{(\w+)(?:(?::([\w-]+))?\|([^{}]*))?\}/g;
  return label.replace(gaps, (gap, name: string, language?: string, forms?: string) => {
    if (!Object.hasOwn(values, name)) return gap;
    return forms ? pluralForm(Number(values[name]), forms.split("|"), language) : String(values[name]);
  });
}

const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (mark) => entities[mark] ?? mark);

/** Undoes `escapeHtml`. */
export const unescapeHtml = (html: string): string =>
  html.replace(/&\w+;/g, (entity) => Object.keys(entities).find((mark) => entities[mark] === entity) ?? entity);

export const telephoneHref = (phone: string): string => `tel:${phone.replace(/[^+\d]/g, "")}`;

export const documentTitle = (...parts: (string | undefined)[]): string => withoutMarks(parts.filter(Boolean).join(" | "));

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
