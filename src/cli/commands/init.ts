import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { packageFile } from "../../build/package-files.ts";
import { liesWithin, realPath } from "../../build/real-path.ts";
import { choiceOf, parseCall, UsageError } from "../command.ts";

/** By name, with the default first. */
const starters: Record<string, { folder: string; about: string }> = JSON.parse(
  readFileSync(packageFile("starters", "starters.json"), "utf8"),
);

export const help = `Usage: labsite init DIR [--starter ${Object.keys(starters).join("|")}]

Starts a new site in DIR, which must be new or empty. It gets content to edit, and the schemas, from
which VS Code completes and explains each field.

${Object.entries(starters)
  .map(([name, { about }]) => `  --starter ${name.padEnd(11)} ${about}`)
  .join("\n")}`;

/** The content's "$schema" lines lead to the schemas beside it. */
const besideContent = ["schemas", ".vscode/settings.json", ".gitattributes"];

const gitignore = `node_modules/
/dist/
.labsite-cache/
# Inquiries hold personal data.
/data/
`;

/** A freshly made repository counts as empty. */
const ignoredEntries = new Set([".git", ".DS_Store", "Thumbs.db"]);

function assertEmptyFolder(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Name a new folder.`);
  if (readdirSync(folder).every((name) => ignoredEntries.has(name))) return;
  throw new Error(`${folder} is not empty, so nothing was written. Name a new folder.`);
}

const quotePath = (path: string): string => (/^[\w./\\:-]+$/.test(path) ? path : `"${path}"`);

/** How this program is started from inside a folder. Where it is not installed, npx would fetch another. */
function commandIn(folder: string): string {
  const [program, modules] = [packageFile("bin", "labsite.js"), packageFile("..")];
  // npx and npm run put their own folders on the path, but only while they last.
  const lasting = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((path) => path && !/[/\\]\.bin$/.test(path));
  const isGlobal = lasting.some(
    (path) => realPath(join(path, "labsite")) === program || realPath(join(path, "node_modules")) === modules,
  );
  if (isGlobal) return "labsite";
  const isInstalledAbove = basename(modules) === "node_modules" && liesWithin(folder, dirname(modules));
  return isInstalledAbove ? "npx labsite" : `node ${quotePath(program)}`;
}

function nextSteps(folder: string): string {
  const labsite = commandIn(folder);
  return `Started a site in ${folder}. Its pages are in content/pages. Next:

  cd ${quotePath(folder)}
  ${labsite} edit              to edit it in a browser
  ${labsite} dev               to see it while you edit its files
  ${labsite} check --release   to list what is still a placeholder
  ${labsite} build             to write it to dist
  ${labsite} serve             to serve what was built`;
}

export async function run(args: string[]): Promise<number> {
  const names = Object.keys(starters);
  const { values, positionals } = parseCall(args, { starter: { type: "string" } }, 1);
  const [folder] = positionals;
  const starter = starters[choiceOf("starter", values.starter ?? names[0] ?? "", names)];
  if (!folder) throw new UsageError("Name the folder for the new site.");
  assertEmptyFolder(folder);
  cpSync(packageFile(starter?.folder ?? ""), join(folder, "content"), { recursive: true });
  for (const path of besideContent) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    cpSync(packageFile(path), join(folder, path), { recursive: true });
  }
  writeFileSync(join(folder, ".gitignore"), gitignore);
  console.log(nextSteps(folder));
  return 0;
}
