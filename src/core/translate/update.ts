import { applyEdits, modify, parseTree, findNodeAtLocation } from "jsonc-parser";
import type { Entry } from "./dictionary.ts";

export interface Update {
  source: string;
  translation: string;
  /** The entry that it takes the place of. */
  entry?: Entry;
}

/** A translation file's text with its entries changed or added. No other byte of it changes. */
export function updatedFile(text: string | undefined, path: string, updates: Update[]): string {
  if (text === undefined) {
    const $schema = `${"../".repeat(path.split("/").length)}schemas/translation.schema.json`;
    const texts = updates.map(({ source, translation }) => ({ source, translation }));
    return `${JSON.stringify({ $schema, texts }, null, 2)}\n`;
  }
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = {
    insertSpaces: !indent.includes("\t"),
    tabSize: indent.length,
    eol: /\r\n/.test(text) ? "\r\n" : "\n",
  };
  return updates.reduce((before, { source, translation, entry }) => {
    const index = entry?.node.parent?.items?.indexOf(entry.node);
    if (index === undefined)
      return applyEdits(
        before,
        modify(before, ["texts", -1], { source, translation }, { formattingOptions }),
      );
    const root = parseTree(before);
    const edits = Object.entries({ source, translation }).flatMap(([name, value]) => {
      const node = root && findNodeAtLocation(root, ["texts", index, name]);
      return node && node.value !== value
        ? { offset: node.offset, length: node.length, content: JSON.stringify(value) }
        : [];
    });
    return applyEdits(before, edits);
  }, text);
}
