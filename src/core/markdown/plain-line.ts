// Most texts are a table's cell or one sentence, and setting the parser up for each costs more than reading it.
import type { Root } from "mdast";

const startsWithWord = /^(?!\d+[.)]( |$))[\p{L}\p{N}{(]/u;
const markup = /[\\`*_~[\]<&|@\p{Cc}]|:\/\/|www\.| $/iu;

/** What the parser would make of a line that has no sign of Markdown. Undefined for any other text. */
export function plainLine(text: string): Root | undefined {
  if (!startsWithWord.test(text) || markup.test(text)) return undefined;
  const position = {
    start: { line: 1, column: 1, offset: 0 },
    end: { line: 1, column: text.length + 1, offset: text.length },
  };
  const children = [{ type: "text" as const, value: text, position }];
  return { type: "root", children: [{ type: "paragraph", children, position }], position };
}
