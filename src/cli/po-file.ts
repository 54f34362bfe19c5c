import { type GetTextTranslation, type GetTextTranslations, po } from "gettext-parser";
import { shortHash } from "../build/short-hash.ts";
import { groupBy } from "../core/helpers/group-by.ts";
import type { LanguageProgress, SourceStatus } from "../core/translate/progress.ts";

/**
 * The format has no end mark, so an export has a last message of its own, and a header that counts the others.
 * The tilde keeps it near the end when a tool sorts the messages.
 */
const closing = { msgctxt: "end", msgid: "~ End of the file. Leave this as it is. ~" };
const countHeader = "X-Labsite-Texts";

/** Each message's comment holds this for the translation that visitors saw, or for "" if they saw none. */
export const fingerprintOf = (translation: string): string => shortHash(translation.normalize("NFC"));

/** An outdated text comes with its old translation, as a translator's tools expect of a fuzzy one. */
function translationOf({ state, entry, text }: SourceStatus, { dictionary }: LanguageProgress): string {
  if (!entry) return "";
  return state === "translated" ? dictionary.apply(entry, text) : entry.translation;
}

/**
 * The places that each message stands for. Its context is their file, so that one word can differ between two pages,
 * and also names a place that has a translation of its own within that file.
 */
export const messagePlaces = ({ places }: LanguageProgress): SourceStatus[][] => [
  ...groupBy(places, (place) => `${messageContext(place)}\n${place.text}`).values(),
];

export const messageContext = ({ file, entry, state }: SourceStatus): string =>
  state === "translated" && typeof entry?.only === "string" ? `${file}: ${entry.only}` : file;

export function exportedPo(progress: LanguageProgress): Buffer {
  const texts = messagePlaces(progress).flatMap((places) => places.slice(0, 1));
  const messageOf = (standing: SourceStatus): GetTextTranslation => ({
    msgctxt: messageContext(standing),
    msgid: standing.text,
    msgstr: [translationOf(standing, progress)],
    comments: {
      extracted: [
        [standing.field, standing.flavour && "Markdown"].filter(Boolean).join(", "),
        `exported ${fingerprintOf(standing.state === "translated" ? translationOf(standing, progress) : "")}`,
      ].join("\n"),
      ...(standing.state === "outdated" && {
        flag: "fuzzy",
        previous: `msgid ${JSON.stringify(standing.entry?.source)}`,
      }),
    },
  });
  const contexts = [...groupBy(texts, messageContext)].map(([context, some]) => [
    context,
    Object.fromEntries(some.map((standing) => [standing.text, messageOf(standing)])),
  ]);
  const headers = {
    Language: progress.dictionary.language.replace("-", "_"),
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Transfer-Encoding": "8bit",
    [countHeader]: String(texts.length),
  };
  contexts.push([closing.msgctxt, { [closing.msgid]: { ...closing, msgstr: [closing.msgid] } }]);
  return po.compile(
    { charset: "utf-8", headers, translations: Object.fromEntries(contexts) },
    { foldLength: 0 },
  );
}

export interface PoMessage {
  context: string;
  source: string;
  translation: string;
  /** The fingerprint that it was exported with, if the file has kept that. */
  exported?: string;
}

export interface PoFile {
  language?: string;
  /** Those that are translated and not marked fuzzy. */
  messages: PoMessage[];
}

const isClosing = ({ msgctxt }: GetTextTranslation): boolean => msgctxt === closing.msgctxt;

const exportedIn = ({ comments }: GetTextTranslation): string | undefined =>
  /\bexported ([\da-f]{12})\b/.exec(comments?.extracted ?? "")?.[1];

/** A tool may drop the untranslated messages or change their order, and the file is still whole. */
function isCutOff(text: string, { headers }: GetTextTranslations, all: GetTextTranslation[]): boolean {
  if (text.match(/^msgctxt .*"/gm)?.at(-1) === `msgctxt "${closing.msgctxt}"` && all.some(isClosing))
    return false;
  const count = headers?.[countHeader];
  const hadClosing = count !== undefined || all.some(exportedIn);
  if (hadClosing && (!all.some(isClosing) || all.length <= Number(count))) return true;
  // A long translation is wrapped after a space, so a last line that ends in one has lost its sequel.
  return !/^(#~.*|msgstr.*"|".*[^ ]")$/.test(text.trimEnd().split("\n").at(-1)?.trim() ?? "");
}

export function readPo(bytes: Buffer, name: string): PoFile {
  const askAgain = "Nothing was imported. Have it saved and sent again.";
  let parsed: GetTextTranslations;
  try {
    parsed = po.parse(bytes, { defaultCharset: "utf-8", validation: true });
  } catch (error) {
    const detail = error instanceof Error ? error.message : "";
    throw new Error(`${name} is cut off, or is not a sound PO file. ${askAgain}\n${detail}`);
  }
  const all = Object.values(parsed.translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid);
  if (all.length === 0) throw new Error(`${name} holds no texts. Name a PO file that --export wrote.`);
  if (isCutOff(bytes.toString(), parsed, all))
    throw new Error(`${name} is cut off before its end. ${askAgain}`);
  const messages = all
    .filter(
      ({ msgctxt, msgstr, comments }) =>
        msgctxt !== closing.msgctxt && msgstr[0]?.trim() && !/\bfuzzy\b/.test(comments?.flag ?? ""),
    )
    .map((message) => ({
      context: message.msgctxt ?? "",
      source: message.msgid,
      translation: (message.msgstr[0] ?? "").normalize("NFC"),
      exported: exportedIn(message),
    }));
  if (messages.some(({ source, translation }) => `${source}${translation}`.includes("\ufffd")))
    throw new Error(`${name} is not saved in the encoding that it names. Save it as UTF-8.`);
  return { language: parsed.headers?.Language?.replace("_", "-"), messages };
}
