// The published changes to one page: to its files, their translations and pictures, and the shared values on it.
import { expandConstants } from "../../core/edit/constants.ts";
import { translatesAny } from "../../core/edit/earlier-versions.ts";
import { type Files, textOf } from "../../core/edit/files.ts";
import { constantsIn, constantsPath } from "../../core/read/constants.ts";
import { isText } from "../../core/read/inventory.ts";
import { contentFolder, type PageVersion } from "../../model/api/staff.ts";
import { describeCommit, logFormat, type MainCommit, parseCommit } from "./log.ts";
import type { Mirror } from "./mirror.ts";
import { listContent, readBlobs, readContentFiles } from "./objects.ts";

interface FileRevision {
  path: string;
  /** Its name before this commit. A new file has none. */
  earlierPath?: string;
  was: string;
  now: string;
}

const changeLine = /:\d+ \d+ (\w+) (\w+) (?:R\d+\0([^\0]+)|(\w))\0([^\0]+)\0/g;

/** Newest first, each with the content files that it changed. */
async function revisionsOn(mirror: Mirror, main: string): Promise<[MainCommit, FileRevision[]][]> {
  const changes = ["--diff-merges=first-parent", "--raw", "--no-abbrev", "--find-renames=30%"];
  const format = `--format=%x1e${logFormat}`;
  const listed = await mirror.git([
    "log",
    "--first-parent",
    "-z",
    ...changes,
    format,
    main,
    "--",
    contentFolder,
  ]);
  const inside = (path: string): string => path.slice(contentFolder.length + 1);
  return `\0${listed}`
    .split("\0\x1e")
    .slice(1)
    .map((text) => {
      const [head = ""] = text.split("\0");
      const files = [...`${text.slice(head.length)}\0`.matchAll(changeLine)].map(
        ([, was = "", now = "", renamed, status, path = ""]) => ({
          path: inside(path),
          earlierPath: status === "A" ? undefined : inside(renamed ?? path),
          was,
          now,
        }),
      );
      return [parseCommit(head), files];
    });
}

async function changedConstants(
  mirror: Mirror,
  { was, now }: FileRevision,
  names: string[],
): Promise<PageVersion["constants"]> {
  if (names.length === 0 || [was, now].some((id) => /^0+$/.test(id))) return [];
  const versions = (await readBlobs(mirror, [was, now])).map(
    (bytes): Files => new Map([[constantsPath, bytes]]),
  );
  return names.flatMap((name) => {
    const [before = "", after = ""] = versions.map((files) => expandConstants(`{{${name}}}`, files));
    return before === after || before === `{{${name}}}` ? [] : { name, before, after };
  });
}

/** `sources` are the page's file and the texts that it includes. */
export async function pageHistory(
  mirror: Mirror,
  main: string,
  sources: string[],
): Promise<Omit<PageVersion, "stage">[]> {
  const listing = await listContent(mirror, main);
  const own = await readContentFiles(
    mirror,
    listing.filter(([path]) => sources.includes(path) && isText(path)),
  );
  const text = [...own.values()].map(textOf).join("\n");
  const present = listing
    .map(([path]) => path)
    .filter(
      (path) => own.has(path) || translatesAny(path, sources) || (!isText(path) && text.includes(path)),
    );
  const [names, constants] = [new Map(present.map((path) => [path, path])), [...new Set(constantsIn(text))]];

  const versions: Omit<PageVersion, "stage">[] = [];
  for (const [commit, revisions] of await revisionsOn(mirror, main)) {
    // Before the page was there, its pictures and shared values were not its own.
    if (!names.has(sources[0] ?? "")) break;
    const [paths, files] = [Object.fromEntries(names), new Array<string>()];
    for (const [presentPath, then] of names) {
      const revision = revisions.find(({ path }) => path === then);
      if (!revision) continue;
      files.push(presentPath);
      if (revision.earlierPath) names.set(presentPath, revision.earlierPath);
      else names.delete(presentPath);
    }
    const ofConstants = revisions.find(({ path }) => path === constantsPath);
    const changed = ofConstants ? await changedConstants(mirror, ofConstants, constants) : [];
    if (files.length + changed.length > 0)
      versions.push({ ...(await describeCommit(mirror, commit)), paths, files, constants: changed });
  }
  return versions;
}
