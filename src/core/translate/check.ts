// An error here depends on the translation's own file alone, so no edit of a source can bring one.
import { groupBy } from "../helpers/group-by.ts";
import { extensionOf, pictureExtensions } from "../media/inspect.ts";
import { formatCount, quoteList, quote } from "../problems/phrasing.ts";
import { type Advice, type SourcePosition, wholeFile } from "../problems/problems.ts";
import { nodeAt, positionInText, textAt } from "../read/json-node.ts";
import type { Context } from "../resolve/context.ts";
import { findFile } from "../resolve/files.ts";
import { parseMarkdown } from "../markdown/parse.ts";
import { type Dictionary, type TranslationEntry, mirrorOf } from "./dictionary.ts";
import { type LanguageProgress, type SourceStatus, versionOf } from "./progress.ts";
import { fixedParts } from "./texts.ts";
import { sharedValue } from "../read/constants.ts";

/** Beyond this, a file's outdated translations are counted and not shown. */
const maxOutdatedShown = 5;

const positionInEntry = ({ node, file }: TranslationEntry, name: string): SourcePosition =>
  nodeAt(node, name) ?? node ?? wholeFile(file);
const missingFrom = (some: string[], others: string[]): string[] =>
  some.filter((each) => !others.includes(each));

/** Why a translation cannot stand for its source. */
export function translationFault(source: string, translation: string): Advice | undefined {
  const ownParts = new Map(Object.entries(fixedParts(translation)));
  for (const [noun, wanted] of Object.entries(fixedParts(source))) {
    const own = ownParts.get(noun) ?? [];
    const [part] = [...missingFrom(wanted, own), ...missingFrom(own, wanted)];
    if (part === undefined) continue;
    // A form offers a label's gaps among the shared values.
    const label = noun === "link" ? `link to ${quote(part)}` : sharedValue(part.replace(/[{}]/g, ""));
    const isLost = wanted.includes(part);
    return {
      message: isLost
        ? `This translation lacks its source's ${noun} ${quote(part)}.`
        : `This translation has the ${noun} ${quote(part)}, which its source has not.`,
      hint: `Copy each ${noun} from the source just as it is. Only the words around it change.`,
      formMessage: `This translation ${isLost ? "lacks the original's" : "adds the"} ${label}.`,
      formHint: "Only the words around it change.",
    };
  }
  return undefined;
}

function checkEntry(entry: TranslationEntry, { figures }: Dictionary, { problems }: Context): undefined {
  const fault = translationFault(entry.source, entry.translation);
  if (fault) return problems.add("error", positionInEntry(entry, "translation"), fault);
  const [theirs, own] = [figures.source.in(entry.source), figures.translation.in(entry.translation)];
  const odd = [...new Set([...missingFrom(theirs, own), ...missingFrom(own, theirs)])];
  if (odd.length === 0) return;
  const message = `This translation and its source differ in their figures: ${quoteList(odd, "and")}.`;
  const hint = "Compare the two. Write each number in this language's form.";
  problems.warn(positionInEntry(entry, "translation"), message, hint);
}

function checkFormatting({ entry, flavour }: SourceStatus, { problems }: Context): void {
  if (!entry || !flavour) return;
  const trapsOf = (text: string): Advice[] => parseMarkdown(text, flavour).traps;
  const [trap] = trapsOf(entry.translation);
  if (trap && trapsOf(entry.source).length === 0)
    problems.add("warning", positionInEntry(entry, "translation"), trap);
}

function mediaKindOf(path: string): string {
  const extension = extensionOf(path);
  if (pictureExtensions.includes(extension)) return "picture";
  if (/^(mp4|webm)$/.test(extension)) return "video";
  return /^(woff2?|[ot]tf)$/.test(extension) ? "font" : "document";
}

function checkFile(entry: TranslationEntry, context: Context): undefined {
  const { problems, mediaFiles: media } = context;
  const place = positionInEntry(entry, "translation");
  const path = findFile(entry.translation, "media", place, context);
  const file = media.get(path ?? "")?.file;
  if (!path || !file) return;
  if (file.kind === "faulty")
    return problems.error(place, `The file ${quote(path)} ${file.message}.`, file.hint);
  if (mediaKindOf(path) !== mediaKindOf(entry.source)) {
    const message = `${quote(path)} cannot stand for ${quote(entry.source)}, which is a ${mediaKindOf(entry.source)}.`;
    return problems.error(place, message, `Name a ${mediaKindOf(entry.source)} here too.`);
  }
  const [translated, present] = [textAt(entry.node, "version"), versionOf(entry.source, media)];
  if (!present) {
    const hint = "Correct the name, or delete this entry and its file.";
    const message = `There is no file called ${quote(entry.source)}.`;
    return problems.warn(positionInEntry(entry, "source"), message, hint);
  }
  if (translated === present) return;
  const message = translated
    ? `${quote(entry.source)} was replaced, so it is shown in place of its outdated translation.`
    : `Nothing says which version of ${quote(entry.source)} was translated, so a newer one would go unnoticed.`;
  problems.warn(
    positionInEntry(entry, "version"),
    message,
    `Once ${quote(entry.translation)} matches it, write "version": "${present}".`,
    { topic: translated ? "untranslated" : undefined, formHint: "Choose its translation again." },
  );
}

/** Two texts from shortly before their first difference, since a message shortens each. */
function fromDifference(before: string, now: string): string[] {
  const first = [...before].findIndex((letter, index) => letter !== now[index]);
  const start = before.lastIndexOf(" ", (first < 0 ? before.length : first) - 30) + 1;
  return [before, now].map((text) => quote(start > 1 ? `…${text.slice(start)}` : text));
}

function reportLeft({ dictionary, texts, unused }: LanguageProgress, { problems }: Context): void {
  const { language, folder } = dictionary;
  const listing = "`labsite translations` lists them all.";
  const inState = (state: SourceStatus["state"]): SourceStatus[] =>
    texts.filter((text) => text.state === state);
  for (const outdated of groupBy(inState("outdated"), ({ entry }) => entry?.file).values()) {
    for (const [index, { entry, text }] of outdated.slice(0, maxOutdatedShown).entries()) {
      if (!entry) continue;
      const [before, now] = fromDifference(entry.source, text);
      const more = index === maxOutdatedShown - 1 && outdated.length - maxOutdatedShown;
      const message = `This translation is outdated, so visitors see the source. That was ${before} and is now ${now}.`;
      const hint = `Put the new text in "source", and correct "translation".${more ? ` This file has ${more} more. ${listing}` : ""}`;
      problems.warn(positionInEntry(entry, "source"), message, hint, { topic: "untranslated" });
    }
  }
  for (const [path, missing] of groupBy(inState("missing"), (text) => text.file)) {
    const [first] = missing;
    problems.warn(
      first?.node ? (first.start ? positionInText(first.node, first.start) : first.node) : wholeFile(path),
      `This file has ${formatCount(missing.length, "text")} with no translation into ${quote(language)}, starting with ${quote(first?.text ?? "")}.`,
      `Visitors see the source meanwhile. Add each to ${folder}${mirrorOf(path)}. ${listing}`,
      { topic: "untranslated" },
    );
  }
  for (const [first, ...others] of groupBy(unused, ({ file }) => file).values()) {
    const message = `The site no longer has the source of this translation${others.length > 0 ? `, or of ${others.length} more in this file` : ""}.`;
    const hint = `Delete each, or correct its "source". ${listing}`;
    if (first) problems.warn(positionInEntry(first, "source"), message, hint, { topic: "untranslated" });
  }
}

export function checkTranslations(progress: LanguageProgress, context: Context): void {
  const { dictionary, texts } = progress;
  // A broken file hides its texts, whose translations would all seem unused.
  const isReadable = !context.problems.hasErrors;
  for (const entry of dictionary.texts) checkEntry(entry, dictionary, context);
  for (const entry of dictionary.files) checkFile(entry, context);
  for (const text of texts) checkFormatting(text, context);
  if (isReadable) reportLeft(progress, context);
}
