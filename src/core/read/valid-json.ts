import { visit } from "jsonc-parser";
import { limits } from "../limits.ts";
import type { Token } from "../syntax/tokens.ts";

/** The words of a file that is valid JSON within the limits, and otherwise nothing. */
export function validTokens(text: string): Token[] | undefined {
  const tokens: Token[] = [];
  const refusal = Symbol("The file needs explaining.");
  let depth = 0;

  // The parser has no other way to be stopped.
  function refuse(): never {
    throw refusal;
  }
  function add(kind: Token["kind"], offset: number, length: number, value?: Token["value"]): void {
    depth += Number(kind === "{" || kind === "[") - Number(kind === "}" || kind === "]");
    if (tokens.push({ kind, offset, end: offset + length, value }) > limits.wordsPerFile) refuse();
    if (depth > limits.bracketDepth) refuse();
  }
  const mark = (kind: Token["kind"]) => (offset: number) => add(kind, offset, 1);

  try {
    visit(text, {
      onObjectBegin: mark("{"),
      onObjectEnd: mark("}"),
      onArrayBegin: mark("["),
      onArrayEnd: mark("]"),
      onSeparator: (separator, offset) => add(separator === ":" ? ":" : ",", offset, 1),
      onObjectProperty: (name, offset, length) => add("text", offset, length, name),
      onLiteralValue: (value: Token["value"], offset, length) =>
        add(typeof value === "string" ? "text" : "literal", offset, length, value),
      onComment: refuse,
      onError: refuse,
    });
  } catch (error) {
    if (error === refusal) return undefined;
    throw error;
  }
  return tokens;
}
