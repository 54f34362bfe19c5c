// All that a site's repository holds beside its content.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { applyEdits, modify, parse } from "jsonc-parser";
import { packageFilesAt } from "../../build/pack-engine.ts";
import { packageFile } from "../../build/package-files.ts";
import { isRecord, wordsAt } from "../../model/content/json.ts";
import { cronAfterMidnight } from "./daily-schedule.ts";
import { engineFolder, enginePackage, isEngineTarball } from "./engine-package.ts";
import { siteLockFile, sitePackageJson } from "./npm-files.ts";

/** By path from the site's folder. */
export type SiteFiles = Map<string, string | Buffer>;

const editorSettings = ".vscode/settings.json";

const ignoreRules = [
  ["node_modules/"],
  // `publish` makes the first a link into the second.
  ["/dist"],
  ["/.dist-builds/"],
  [".labsite-cache/"],
  ["# Inquiries hold personal data.", "/data/"],
  ["# The engine is installed from this file.", `!/${engineFolder}/*.tgz`],
];

const shippedText = (path: string): string => readFileSync(packageFile(path), "utf8");

function withIgnoreRules(earlier = ""): string {
  const present = new Set(earlier.split(/\r?\n/));
  const missing = ignoreRules.filter((lines) => !present.has(lines.at(-1) ?? "")).flat();
  return missing.length > 0 ? `${[earlier.trimEnd(), ...missing].filter(Boolean).join("\n")}\n` : earlier;
}

/** Only the list of the engine's schemas is replaced. */
function withEngineSchemas(earlier: string | undefined): string {
  const shipped = shippedText(editorSettings);
  if (!earlier) return shipped;
  function schemasIn(text: string): unknown[] {
    const settings: unknown = parse(text);
    return isRecord(settings) && Array.isArray(settings["json.schemas"]) ? settings["json.schemas"] : [];
  }
  const engines = schemasIn(shipped);
  const isOwn = (entry: unknown): boolean =>
    !engines.some((each) => wordsAt(each, "url") === wordsAt(entry, "url"));
  const schemas = [...engines, ...schemasIn(earlier).filter(isOwn)];
  if (JSON.stringify(schemas) === JSON.stringify(schemasIn(earlier))) return earlier;
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return applyEdits(earlier, modify(earlier, ["json.schemas"], schemas, { formattingOptions }));
}

function scheduleFor(content: string): string {
  const site: unknown = parse(readFileSync(join(content, "site.json"), "utf8"));
  try {
    return cronAfterMidnight(wordsAt(site, "timeZone") || "UTC");
  } catch {
    // The check reports a faulty time zone.
    return cronAfterMidnight("UTC");
  }
}

/** The files that the engine gives a site, joined with those that the folder already has. Nothing is written yet. */
export async function siteFilesFor(folder: string, content: string): Promise<SiteFiles> {
  const ownText = (path: string): string | undefined =>
    existsSync(join(folder, path)) ? readFileSync(join(folder, path), "utf8") : undefined;
  const [engine, lock, schedule] = [
    await enginePackage(),
    ownText("package-lock.json"),
    scheduleFor(content),
  ];
  const files: SiteFiles = new Map();
  files.set(engine.path, engine.tarball);
  files.set("package.json", sitePackageJson(engine, ownText("package.json")));
  if (lock) files.set("package-lock.json", siteLockFile(engine, lock));
  // The content's "$schema" lines lead to the schemas beside it.
  for (const path of packageFilesAt("schemas")) files.set(path, shippedText(path));
  for (const path of packageFilesAt(".github/workflows"))
    files.set(path, shippedText(path).replace(/(?<=cron: ").*(?=")/, schedule));
  files.set(editorSettings, withEngineSchemas(ownText(editorSettings)));
  files.set(".gitattributes", ownText(".gitattributes") ?? shippedText(".gitattributes"));
  files.set(".gitignore", withIgnoreRules(ownText(".gitignore")));
  return files;
}

/** Writes the files that differ, and gives their paths. The tarballs of earlier engines go. */
export function writeSiteFiles(folder: string, files: SiteFiles): string[] {
  const differing = [...files].filter(
    ([path, data]) =>
      !existsSync(join(folder, path)) || !readFileSync(join(folder, path)).equals(Buffer.from(data)),
  );
  for (const [path, data] of differing) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
  for (const name of readdirSync(join(folder, engineFolder)))
    if (isEngineTarball(name) && !files.has(`${engineFolder}/${name}`))
      rmSync(join(folder, engineFolder, name));
  return differing.map(([path]) => path);
}
