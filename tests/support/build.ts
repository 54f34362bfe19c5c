import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { onTestFinished } from "vitest";
import { updateFolder } from "../../src/build/output/update-folder.ts";
import { labsite } from "./cli.ts";
import { contentOnDisk, type Files, frozenContent, type Workspace } from "./content.ts";
import { writeSiteOf } from "./write-site.ts";

/** Content in a folder that goes when the test ends. */
export function workspaceWith(files: Files): Workspace {
  const workspace = contentOnDisk(files);
  onTestFinished(workspace.remove);
  return workspace;
}

/** Every file below a folder, by its address. */
export function filesIn(folder: string): Map<string, Buffer> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    files.toSorted().map((file) => [`/${relative(folder, file).replaceAll("\\", "/")}`, readFileSync(file)]),
  );
}

function outputOf(files: Map<string, Buffer>, warnings: string) {
  function bytes(address: string) {
    const file = files.get(address);
    if (!file) throw new Error(`The build wrote no ${address}.`);
    return file;
  }
  return { files, warnings, bytes, text: (address: string) => bytes(address).toString() };
}

export type Output = ReturnType<typeof outputOf>;

/** Runs `labsite build` in a folder, and reads what it wrote. */
export async function buildIn(cwd: string, env?: Record<string, string>): Promise<Output> {
  const { status, stderr } = await labsite(["build"], { cwd, env });
  if (status !== 0) throw new Error(stderr);
  return outputOf(filesIn(join(cwd, "dist")), stderr);
}

/** Runs `labsite build` in a folder that goes afterwards. */
export async function buildByCommand(files: Files, env?: Record<string, string>): Promise<Output> {
  const { root, remove } = contentOnDisk(files);
  return buildIn(root, { LABSITE_CACHE: process.env.TEST_PICTURE_CACHE ?? "", ...env }).finally(remove);
}

/** Builds in memory. Only the command adds the editor, the compressed copies and the record of its files. */
export async function build(files: Files, settings: Record<string, string> = {}): Promise<Output> {
  const written = new Map<string, Buffer>();
  function writePlain(address: string, content: string | Uint8Array, twin = address) {
    const bytes = Buffer.from(content);
    written.set(address, bytes).set(twin, bytes);
  }
  const warnings = await writeSiteOf(files, settings, {
    writePlain,
    write: async (address, content) => writePlain(address, content),
  });
  return outputOf(new Map([...written].toSorted(([a], [b]) => (a < b ? -1 : 1))), warnings);
}

/** Builds over what a folder holds, as the command does. */
export async function buildOver(folder: string, files: Files, settings = {}): Promise<Output> {
  let warnings = "";
  await updateFolder(folder, async (output) => void (warnings = await writeSiteOf(files, settings, output)));
  return outputOf(filesIn(folder), warnings);
}

let frozen: Promise<Output> | undefined;

/** The frozen site as it is, built once for all the files that a worker runs. */
export const frozenBuild = (): Promise<Output> => (frozen ??= build(frozenContent()));

/** The addresses at which two builds differ. */
export function differences(
  { files: a }: Pick<Output, "files">,
  { files: b }: Pick<Output, "files">,
): string[] {
  const isSame = (address: string) => b.has(address) && a.get(address)?.equals(b.get(address) ?? Buffer.of());
  return [...new Set([...a.keys(), ...b.keys()])].filter((address) => !isSame(address));
}
