import { escapeHtml } from "../../model/content/wording.ts";

export function tag(name: string, attributes: Record<string, string | number | undefined>): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : [` ${key}="${escapeHtml(String(value))}"`],
  );
  return `<${name}${written.join("")}>`;
}

/** With every < escaped, no text can close the script element. */
export const inlineJson = (json: string): string => json.replaceAll("<", "\\u003c");
