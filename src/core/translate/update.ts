import { newJsonFile, withItem, withValue } from "../json-text/edits.ts";
import type { TranslationEntry } from "./dictionary.ts";

export interface Update {
  source: string;
  translation: string;
  /** The entry that it takes the place of. */
  entry?: TranslationEntry;
}

export const indexOf = ({ node }: TranslationEntry): number => node.parent?.items?.indexOf(node) ?? -1;

/** A translation file's text with its entries changed or added. No other byte of it changes. */
export function updatedFile(text: string | undefined, path: string, updates: Update[]): string {
  return updates.reduce(
    (before, { entry, source, translation }) => {
      if (!entry) return withItem(before, ["texts"], Infinity, { source, translation });
      const withSource = withValue(before, ["texts", indexOf(entry), "source"], source);
      return withValue(withSource, ["texts", indexOf(entry), "translation"], translation);
    },
    text ?? newJsonFile(path, "translation", { texts: [] }),
  );
}
