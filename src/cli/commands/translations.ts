import { readFileSync, writeFileSync } from "node:fs";
import { changeFiles } from "../../build/change-files.ts";
import { folderSource } from "../../build/folder-source.ts";
import type { FileSource } from "../../core/read/file-source.ts";
import { groupBy } from "../../core/helpers/group-by.ts";
import { loadSite } from "../../core/load-site.ts";
import { formatCount, quoteList, quote } from "../../core/problems/phrasing.ts";
import { problemsText } from "../../core/problems/problem-text.ts";
import { mirrorOf } from "../../core/translate/dictionary.ts";
import type { LanguageProgress } from "../../core/translate/progress.ts";
import { choiceOf, parseCall, UsageError } from "../command.ts";
import { exportedPo, messagePlaces, type PoFile, readPo } from "../po-file.ts";
import { type Clash, type Merge, mergePo } from "../po-merge.ts";
import { setupFor } from "../site-setup.ts";
import { editsBetween, type Files } from "../../core/edit/files.ts";
import { withTranslations } from "../../core/edit/translations.ts";

export const help = `Usage: labsite translations [--content DIR] [--language CODE] [--format text|json] [--export FILE] [--import FILE [--overwrite]]

Lists the texts that are missing or outdated in the site's other languages.

  --content DIR    The content folder (default: content)
  --language CODE  Only this language. A site with several needs it for --export
  --format         text for the list, json for the counts (default: text)
  --export FILE    Write every text to a PO file, for a translator's own tools
  --import FILE    Take what the translator changed in a PO file. Empty and fuzzy texts are left out
  --overwrite      Also take the texts that an import reports as clashes

Exit status: 0 even if texts are left, 1 if the content or the PO file has errors, 2 for a wrong call.`;

function countsOf({
  dictionary,
  texts,
  outdatedFiles,
}: LanguageProgress): { code: string } & Record<"total" | "translated" | "outdated" | "missing", number> {
  const count = (state: string): number => texts.filter((text) => text.state === state).length;
  const files = dictionary.files.length;
  return {
    code: dictionary.language,
    total: texts.length + files,
    translated: count("translated") + files - outdatedFiles.length,
    outdated: count("outdated") + outdatedFiles.length,
    missing: count("missing"),
  };
}

/** Texts are written as in a JSON file, ready to be copied into one. */
function listOf(progress: LanguageProgress): string {
  const { dictionary, texts, unused, outdatedFiles } = progress;
  const line = (label: string, text = ""): string => `  ${label.padEnd(9)}${JSON.stringify(text)}`;
  const lines = [
    ...texts.flatMap(({ state, entry, text, file }) => {
      if (state === "translated") return [];
      const said = entry ? [line("outdated", entry.source), line("is now", text)] : [line("missing", text)];
      return { path: entry?.file ?? mirrorOf(file), said };
    }),
    ...outdatedFiles.map(({ file, translation }) => ({ path: file, said: [line("outdated", translation)] })),
    ...unused.map(({ file, source }) => ({ path: file, said: [line("unused", source)] })),
  ];
  const { code, total, translated, outdated, missing } = countsOf(progress);
  return [
    ...[...groupBy(lines, ({ path }) => path)].flatMap(([path, all]) => [
      dictionary.folder + path,
      ...all.flatMap(({ said }) => said),
      "",
    ]),
    `${code}: ${translated} of ${total} translated, ${outdated} outdated, ${missing} missing.`,
  ].join("\n");
}

function only(languages: LanguageProgress[], code?: string): LanguageProgress {
  const codes = languages.map(({ dictionary }) => dictionary.language);
  const named = languages[code === undefined ? (codes.length === 1 ? 0 : -1) : codes.indexOf(code)];
  if (named) return named;
  throw new UsageError(
    codes.length > 0
      ? `--language takes ${quoteList(codes, "or")}.`
      : 'site.json lists no language under "translations".',
  );
}

function languageOf(
  po: PoFile,
  file: string,
  languages: LanguageProgress[],
  code?: string,
): LanguageProgress {
  const isNamed = ({ dictionary }: LanguageProgress): boolean => dictionary.language === po.language;
  const progress = code ? only(languages, code) : (languages.find(isNamed) ?? only(languages));
  const { language } = progress.dictionary;
  if (!po.language || po.language.split("-")[0] === language.split("-")[0]) return progress;
  throw new Error(
    `${file} is for ${quote(po.language)}, and not for ${quote(language)}. Nothing was imported.`,
  );
}

/** Notes the bytes of each translation file as it is loaded, so that an import is made from those very bytes. */
function notingTranslations(source: FileSource, noted: Map<string, Uint8Array>): FileSource {
  function read(path: string): Uint8Array {
    const bytes = source.read(path);
    if (path.startsWith("translations/")) noted.set(path, bytes);
    return bytes;
  }
  return { ...source, read };
}

function clashText({ context, source, present, translation, exported }: Clash): string {
  const why = exported ? "it was changed on the site too" : "the file does not say which of the two is newer";
  return [
    `Left out, as ${why}: ${context}, ${quote(source)}`,
    `  site ${JSON.stringify(present)}`,
    `  file ${JSON.stringify(translation)}`,
  ].join("\n");
}

function importMerge(
  { updates, passed, clashes }: Merge,
  { dictionary, sources }: LanguageProgress,
  folder: string,
  loaded: Files,
): void {
  const edits = editsBetween(
    loaded,
    withTranslations(loaded, { dictionary, sources, updates: updates.flat() }),
  );
  changeFiles(
    folder,
    edits.map(({ path, was, now }) => ({ path, before: was, after: now })),
  );
  for (const text of passed) console.error(`Left out, as the site no longer has it: ${quote(text)}`);
  for (const clash of clashes) console.error(clashText(clash));
  console.log(
    `Changed ${formatCount(updates.length, "translation")} in ${formatCount(edits.length, "file")}.`,
  );
  if (clashes.length > 0)
    console.log(
      `${formatCount(clashes.length, "clash", "clashes")} left as on the site. To take the file's instead, add --overwrite.`,
    );
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseCall(args, {
    content: { type: "string", default: "content" },
    language: { type: "string" },
    format: { type: "string", default: "text" },
    export: { type: "string" },
    import: { type: "string" },
    overwrite: { type: "boolean", default: false },
  });
  const format = choiceOf("format", values.format, ["text", "json"]);
  if (values.export && values.import) throw new UsageError("Use either --export or --import.");
  if (values.overwrite && !values.import) throw new UsageError("--overwrite goes with --import.");
  const loaded = new Map<string, Uint8Array>();
  const { site, problems, languages } = await loadSite(
    notingTranslations(folderSource(values.content), loaded),
    await setupFor(values.content),
  );
  if (!site) {
    console.error(
      `${problemsText(problems.filter(({ severity }) => severity === "error"))}\nCorrect the content first.`,
    );
    return 1;
  }
  if (values.import) {
    const po = readPo(readFileSync(values.import), values.import);
    const progress = languageOf(po, values.import, languages, values.language);
    importMerge(mergePo(po, progress, values.overwrite), progress, values.content, loaded);
  } else if (values.export) {
    const progress = only(languages, values.language);
    writeFileSync(values.export, exportedPo(progress));
    console.log(`Wrote ${formatCount(messagePlaces(progress).length, "text")} to ${values.export}`);
  } else {
    const chosen = values.language ? [only(languages, values.language)] : languages;
    if (format === "json") console.log(JSON.stringify({ languages: chosen.map(countsOf) }, null, 2));
    else console.log(chosen.map(listOf).join("\n\n") || "The site has one language.");
  }
  return 0;
}
