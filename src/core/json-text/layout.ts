// How a JSON file is laid out, so that what is added to it looks like what is there.
import { isList, isRecord } from "../../model/content/json.ts";

/** A value as it stood in a file, which is written again byte for byte. */
export class Verbatim {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export interface Layout {
  lineEnd: string;
  /** One level of indentation. */
  step: string;
  /** The indentation of the line that the value starts on. */
  indent: string;
  isOneLine: boolean;
}

export const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? "\n";

const lineBefore = (text: string, offset: number): string =>
  text.slice(Math.max(text.lastIndexOf("\n", offset - 1), text.lastIndexOf("\r", offset - 1)) + 1, offset);

export const startsLine = (text: string, offset: number): boolean => lineBefore(text, offset).trim() === "";

export const layoutAt = (text: string, offset: number, isOneLine: boolean): Layout => ({
  lineEnd: lineEndOf(text),
  step: /^[ \t]+(?=\S)/m.exec(text)?.[0] ?? "  ",
  indent: /^[ \t]*/.exec(lineBefore(text, offset))?.[0] ?? "",
  isOneLine,
});

export const isCompound = (value: unknown): boolean => typeof value === "object" && value !== null;

export function printJson(value: unknown, layout: Layout): string {
  if (value instanceof Verbatim) return value.text;
  const { lineEnd, step, indent, isOneLine } = layout;
  const inner = { ...layout, indent: indent + step };
  const onLines = (parts: string[]): string =>
    parts.map((part) => lineEnd + inner.indent + part).join(",") + lineEnd + indent;
  if (isList(value)) {
    const items = value.map((item) => printJson(item, inner));
    return `[${isOneLine || !value.some(isCompound) ? items.join(", ") : onLines(items)}]`;
  }
  if (!isRecord(value)) return JSON.stringify(value);
  const fields = Object.entries(value).flatMap(([name, field]) =>
    field === undefined ? [] : `${JSON.stringify(name)}: ${printJson(field, inner)}`,
  );
  if (fields.length === 0) return "{}";
  return isOneLine ? `{ ${fields.join(", ")} }` : `{${onLines(fields)}}`;
}
