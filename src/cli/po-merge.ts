// Compares three versions of each translation: as it was exported, as the translator left it, and as the site has it.
import { groupBy } from "../core/helpers/group-by.ts";
import { quote } from "../core/problems/phrasing.ts";
import { translationFault } from "../core/translate/check.ts";
import type { LanguageProgress } from "../core/translate/progress.ts";
import { normalizeSource } from "../core/translate/texts.ts";
import { fingerprintOf, messageContext, messagePlaces, type PoFile, type PoMessage } from "./po-file.ts";
import type { TranslationUpdate } from "../core/edit/translations.ts";

export interface Clash extends PoMessage {
  /** The site's translation, which is empty if that has been deleted. */
  present: string;
}

export interface Merge {
  /** For each message that is taken, one for each of its places. */
  updates: TranslationUpdate[][];
  /** Sources that the site no longer has. */
  passed: string[];
  clashes: Clash[];
}

export function mergePo({ messages }: PoFile, progress: LanguageProgress, overwrites: boolean): Merge {
  const { dictionary } = progress;
  const bySource = groupBy(messagePlaces(progress), ([place]) => normalizeSource(place?.text ?? ""));
  const messagesBySource = groupBy(messages, ({ source }) => normalizeSource(source));
  const updates: TranslationUpdate[][] = [];
  const passed: string[] = [];
  const clashes: Clash[] = [];
  const faults: string[] = [];
  for (const message of messages) {
    const { context, source, translation, exported } = message;
    if (fingerprintOf(translation) === exported) continue;
    const alike = bySource.get(normalizeSource(source)) ?? [];
    // The text may have moved since the export, but never to a place that another message stands for.
    const named = messagesBySource.get(normalizeSource(source))?.map((each) => each.context);
    const own = alike.filter(([place]) => place && messageContext(place) === context);
    const places =
      own.find(([place]) => place?.text === source) ??
      own[0] ??
      alike.find(([place]) => place && !named?.includes(messageContext(place))) ??
      [];
    const [standing] = places;
    if (!standing) {
      passed.push(source);
      continue;
    }
    const fault = translationFault(source, translation);
    if (fault) faults.push(`${context}, ${quote(source)}: ${fault.message}`);
    const { state, entry } = standing;
    // With the links of the exported source, so that a page renamed since then is no clash.
    const present = entry && state === "translated" ? dictionary.apply(entry, source) : "";
    if (fingerprintOf(present) === fingerprintOf(translation)) continue;
    if (!overwrites && fingerprintOf(present) !== (exported ?? fingerprintOf(""))) {
      clashes.push({ ...message, present });
      continue;
    }

    updates.push(
      places.map((place) => ({
        source: place,
        translation: dictionary.apply(message, place.text),
        outdated: place.state === "outdated" ? place.entry : undefined,
      })),
    );
  }
  if (faults.length > 0)
    throw new Error([...faults, "Correct these in the PO file. Nothing was imported."].join("\n"));
  return { updates, passed, clashes };
}
