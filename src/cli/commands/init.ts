import { cpSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../build/package-files.ts";
import { choiceOf, parseCall, UsageError } from "../command.ts";
import { siteFilesFor, writeSiteFiles } from "../site-folder/site-files.ts";

/** By name, with the default first. */
const starters: Record<string, { folder: string; about: string }> = JSON.parse(
  readFileSync(packageFile("starters", "starters.json"), "utf8"),
);

export const help = `Usage: labsite init DIR [--starter ${Object.keys(starters).join("|")}]
       labsite init DIR --upgrade

Starts a new site in DIR, which must be new or empty. It gets content to edit, a copy of this engine,
a package.json that installs it, GitHub's workflows, and the schemas from which VS Code explains each field.

${Object.entries(starters)
  .map(([name, { about }]) => `  --starter ${name.padEnd(11)} ${about}`)
  .join("\n")}
  --upgrade             Gives the site in DIR this engine, its schemas and its workflows. The content stays`;

/** A freshly made repository counts as empty. */
const ignoredEntries = new Set([".git", ".DS_Store", "Thumbs.db"]);

const holdsSite = (folder: string): boolean => existsSync(join(folder, "content", "site.json"));

function assertEmptyFolder(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Name a new folder.`);
  if (readdirSync(folder).every((name) => ignoredEntries.has(name))) return;
  const advice = holdsSite(folder) ? "To give its site this engine, add --upgrade." : "Name a new folder.";
  throw new Error(`${folder} is not empty, so nothing was written. ${advice}`);
}

const quotePath = (path: string): string => (/^[\w./\\:-]+$/.test(path) ? path : `"${path}"`);

async function startSite(folder: string, starterContent: string): Promise<string> {
  assertEmptyFolder(folder);
  const files = await siteFilesFor(folder, starterContent);
  cpSync(starterContent, join(folder, "content"), { recursive: true });
  writeSiteFiles(folder, files);
  return `Started a site in ${folder}. Its pages are in content/pages. Next:

  cd ${quotePath(folder)}
  npm install
  npm run edit            to edit it in a browser
  npm run dev             to see it while you edit its files
  npm run check:release   to list what is still a placeholder
  npm start               to build it and serve it
  npm run start:staff     to try signing in, publishing and the inbox, on a copy

Commit the whole folder, on a branch called main. Any clone of it then works the same way.`;
}

async function upgradeSite(folder: string): Promise<string> {
  if (!holdsSite(folder))
    throw new Error(`${folder} has no content/site.json, so there is no site to upgrade.`);
  const written = writeSiteFiles(folder, await siteFilesFor(folder, join(folder, "content")));
  if (written.length === 0) return `The site in ${folder} already has this engine.`;
  const names = new Set(written.map((path) => path.replace(/^schemas\/.*/, "schemas/")));
  return `Upgraded the site in ${folder}, and left its content as it was. Written:

${[...names].map((name) => `  ${name}`).join("\n")}

Next, run npm install and npm run check there, and commit the changes.`;
}

export async function run(args: string[]): Promise<number> {
  const names = Object.keys(starters);
  const { values, positionals } = parseCall(
    args,
    { starter: { type: "string" }, upgrade: { type: "boolean" } },
    1,
  );
  const [folder] = positionals;
  const starter = starters[choiceOf("starter", values.starter ?? names[0] ?? "", names)];
  if (!folder) throw new UsageError("Name the site's folder.");
  if (values.upgrade && values.starter)
    throw new UsageError("--upgrade keeps the content, so it takes no --starter.");
  console.log(
    await (values.upgrade ? upgradeSite(folder) : startSite(folder, packageFile(starter?.folder ?? ""))),
  );
  return 0;
}
