import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { isUint8Array } from "node:util/types";
import { shippedBlocks } from "../../src/blocks/definitions.generated.ts";
import { folderSource } from "../../src/build/folder-source.ts";
import { nodeHost } from "../../src/build/node-host.ts";
import { memorySource } from "../../src/core/read/file-source.ts";
import { loadSite } from "../../src/core/load-site.ts";
import type { LoadedSite } from "../../src/core/site/loaded-site.ts";
import { problemsText } from "../../src/core/problems/problem-text.ts";
import type { LoadOptions } from "../../src/core/resolve/context.ts";

export type Files = Record<string, string | Uint8Array>;

/** Files to add or replace, by their path in the content folder. `null` deletes one, and an object becomes JSON. */
export type Overrides = Record<string, string | Uint8Array | object | null>;

export const projectRoot = join(import.meta.dirname, "..", "..");

export function contentIn(folder: string): Files {
  const source = folderSource(folder);
  return Object.fromEntries(source.list().map(({ path }) => [path, source.read(path)]));
}

/** What the first release wrote and read. Nothing in it may ever change. */
export const version1 = join(projectRoot, "tests", "fixtures", "version-1");

/** The same of format version 2: a small site in two languages, with what its server and its browsers stored. */
export const version2 = join(projectRoot, "tests", "fixtures", "version-2");

const frozenFiles = contentIn(join(version1, "content"));

export const fixture = (path: string): Buffer => readFileSync(join(projectRoot, "tests", "fixtures", path));

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export function withOverrides(files: Files, overrides: Overrides): Files {
  const entries = Object.entries({ ...files, ...overrides }).flatMap(([path, data]) => {
    if (data === null) return [];
    return [[path, typeof data === "string" || isUint8Array(data) ? data : asJson(data)] as const];
  });
  return Object.fromEntries(entries);
}

/** A whole laboratory's site that no editor changes, so that a test may name its words, routes and counts. */
export const frozenContent = (overrides: Overrides = {}): Files => withOverrides(frozenFiles, overrides);

export function textOf(files: Files, path: string): string {
  const data = files[path];
  if (data === undefined) throw new Error(`The content has no ${path}.`);
  return Buffer.from(data).toString();
}

export const frozenText = (path: string): string => textOf(frozenFiles, path);

/** A whole page around some blocks. */
export const pageWith = (blocks: object[], fields: object = {}): object => ({
  title: "A page",
  description: "A page for a test.",
  ...fields,
  blocks,
});

export const load = (files: Files, options?: Partial<LoadOptions>) =>
  loadSite(memorySource(files), { definitions: shippedBlocks, host: nodeHost, ...options });

/** Loads content that must have no error. */
export async function siteOf(files: Files, options?: Partial<LoadOptions>): Promise<LoadedSite> {
  const { site, problems } = await load(files, options);
  if (!site) throw new Error(problemsText(problems));
  return site;
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
}

export interface Workspace {
  /** A temporary folder to run commands in. */
  root: string;
  /** Its content folder. */
  content: string;
  remove(): void;
}

/** Writes content to `content` in a new temporary folder. In a test, follow it with `onTestFinished(remove)`. */
export function contentOnDisk(files: Files = frozenContent()): Workspace {
  const root = mkdtempSync(join(tmpdir(), "labsite-test-"));
  const content = join(root, "content");
  writeFiles(content, files);
  return { root, content, remove: () => rmSync(root, { recursive: true, force: true }) };
}

export const routesOf = (files: Files): string[] =>
  Object.keys(files)
    .flatMap((path) => /^pages(\/.+)\.json$/.exec(path)?.[1] ?? [])
    .toSorted();
