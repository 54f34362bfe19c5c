import { type GetTextTranslation, po } from "gettext-parser";
import { groupBy } from "../core/group-by.ts";
import { quote } from "../core/phrasing.ts";
import { translationFault } from "../core/translate/check.ts";
import { mirrorOf } from "../core/translate/dictionary.ts";
import type { LanguageProgress, Standing } from "../core/translate/progress.ts";
import { plainForm } from "../core/translate/texts.ts";
import type { Update } from "../core/translate/update.ts";

/** An outdated text comes with its old translation, as a translator's tools expect of a fuzzy one. */
function translationOf({ state, entry, text }: Standing, { dictionary }: LanguageProgress): string {
  if (!entry) return "";
  return state === "translated" ? dictionary.applied(entry, text) : entry.translation;
}

/** The context of a message is its file, so that one word can differ between two pages. */
export function exportedPo(progress: LanguageProgress): Buffer {
  const messageOf = (standing: Standing): GetTextTranslation => ({
    msgctxt: standing.path,
    msgid: standing.text,
    msgstr: [translationOf(standing, progress)],
    comments: {
      extracted: [standing.field, standing.flavour && "Markdown"].filter(Boolean).join(", "),
      ...(standing.state === "outdated" && {
        flag: "fuzzy",
        previous: `msgid ${JSON.stringify(standing.entry?.source)}`,
      }),
    },
  });
  const contexts = [...groupBy(progress.texts, ({ path }) => path)].map(([path, texts]) => [
    path,
    Object.fromEntries(texts.map((standing) => [standing.text, messageOf(standing)])),
  ]);
  const headers = {
    Language: progress.dictionary.language.replace("-", "_"),
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Transfer-Encoding": "8bit",
  };
  return po.compile(
    { charset: "utf-8", headers, translations: Object.fromEntries(contexts) },
    { foldLength: 0 },
  );
}

export interface PoFile {
  language?: string;
  /** Those that are translated and not marked fuzzy. */
  messages: { path: string; source: string; translation: string }[];
}

export function readPo(bytes: Buffer, name: string): PoFile {
  let parsed: ReturnType<typeof po.parse>;
  try {
    parsed = po.parse(bytes, { defaultCharset: "utf-8" });
  } catch (error) {
    throw new Error(`${name} cannot be read as a PO file. ${error instanceof Error ? error.message : ""}`);
  }
  const all = Object.values(parsed.translations).flatMap((context) => Object.values(context));
  if (!all.some(({ msgid }) => msgid))
    throw new Error(`${name} holds no texts. Name a PO file that --export wrote.`);
  const messages = all
    .filter(
      ({ msgid, msgstr, comments }) => msgid && msgstr[0]?.trim() && !/\bfuzzy\b/.test(comments?.flag ?? ""),
    )
    .map(({ msgctxt = "", msgid, msgstr }) => ({
      path: msgctxt,
      source: msgid,
      translation: (msgstr[0] ?? "").normalize("NFC"),
    }));
  if (messages.some(({ source, translation }) => `${source}${translation}`.includes("\ufffd")))
    throw new Error(`${name} is not saved in the encoding that it names. Save it as UTF-8.`);
  return { language: parsed.headers?.Language?.replace("_", "-"), messages };
}

/** What a PO file changes, by translation file. `passed` are the sources that the site no longer has. */
export function updatesFrom(
  { messages }: PoFile,
  progress: LanguageProgress,
): { updates: Map<string, Update[]>; passed: string[] } {
  const { dictionary, texts } = progress;
  const bySource = groupBy(texts, ({ text }) => plainForm(text));
  const passed: string[] = [];
  const faults: string[] = [];
  const changes = messages.flatMap(({ path, source, translation }) => {
    const alike = bySource.get(plainForm(source)) ?? [];
    const standing = alike.find((each) => each.path === path) ?? alike[0];
    const fault = translationFault(source, translation);
    if (!standing) passed.push(source);
    else if (fault) faults.push(`${path}, ${quote(source)}: ${fault.message}`);
    if (!standing || (standing.state === "translated" && translationOf(standing, progress) === translation))
      return [];
    // A constant may have borrowed its entry from one with other figures.
    const isOwn =
      standing.state === "outdated" || plainForm(standing.entry?.source ?? "") === plainForm(source);
    const entry = isOwn ? standing.entry : undefined;
    return { file: dictionary.folder + (entry?.path ?? mirrorOf(standing.path)), source, translation, entry };
  });
  if (faults.length > 0)
    throw new Error([...faults, "Correct these in the PO file. Nothing was imported."].join("\n"));
  return { updates: groupBy(changes, ({ file }) => file), passed };
}
