// Compares three versions of each translation: as it was exported, as the translator left it, and as the site has it.
import { groupBy } from "../core/helpers/group-by.ts";
import { quote } from "../core/problems/phrasing.ts";
import { translationFault } from "../core/translate/check.ts";
import { mirrorOf } from "../core/translate/dictionary.ts";
import type { LanguageProgress } from "../core/translate/progress.ts";
import { normalizeSource } from "../core/translate/texts.ts";
import type { Update } from "../core/translate/update.ts";
import { fingerprintOf, type PoFile, type PoMessage } from "./po-file.ts";

export interface Clash extends PoMessage {
  /** The site's translation, which is empty if that has been deleted. */
  present: string;
}

export interface Merge {
  /** By translation file. */
  updates: Map<string, Update[]>;
  /** Sources that the site no longer has. */
  passed: string[];
  clashes: Clash[];
}

export function mergePo({ messages }: PoFile, progress: LanguageProgress, overwrites: boolean): Merge {
  const { dictionary, texts } = progress;
  const bySource = groupBy(texts, ({ text }) => normalizeSource(text));
  const changes: (Update & { file: string })[] = [];
  const passed: string[] = [];
  const clashes: Clash[] = [];
  const faults: string[] = [];
  for (const message of messages) {
    const { path, source, translation, exported } = message;
    if (fingerprintOf(translation) === exported) continue;
    const alike = bySource.get(normalizeSource(source)) ?? [];
    const standing = alike.find((each) => each.path === path) ?? alike[0];
    if (!standing) {
      passed.push(source);
      continue;
    }
    const fault = translationFault(source, translation);
    if (fault) faults.push(`${path}, ${quote(source)}: ${fault.message}`);
    const { state, entry } = standing;
    // With the links of the exported source, so that a page renamed since then is no clash.
    const present = entry && state === "translated" ? dictionary.applied(entry, source) : "";
    if (fingerprintOf(present) === fingerprintOf(translation)) continue;
    if (!overwrites && fingerprintOf(present) !== (exported ?? fingerprintOf(""))) {
      clashes.push({ ...message, present });
      continue;
    }
    // A constant may have borrowed its entry from one with other figures.
    const own =
      state === "outdated" || normalizeSource(entry?.source ?? "") === normalizeSource(source)
        ? entry
        : undefined;
    const file = dictionary.folder + (own?.path ?? mirrorOf(standing.path));
    changes.push({ file, source, translation, entry: own });
  }
  if (faults.length > 0)
    throw new Error([...faults, "Correct these in the PO file. Nothing was imported."].join("\n"));
  return { updates: groupBy(changes, ({ file }) => file), passed, clashes };
}
