import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { onTestFinished } from "vitest";
import { labsite } from "./cli.ts";
import { contentOnDisk, type Files, type Workspace } from "./content.ts";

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

/** Runs `labsite build` in a folder, and reads what it wrote. */
export async function buildIn(cwd: string, env?: Record<string, string>) {
  const { status, stderr } = await labsite(["build"], { cwd, env });
  if (status !== 0) throw new Error(stderr);
  const files = filesIn(join(cwd, "dist"));
  function bytes(address: string) {
    const file = files.get(address);
    if (!file) throw new Error(`The build wrote no ${address}.`);
    return file;
  }
  return {
    files,
    warnings: stderr,
    bytes,
    text: (address: string) => bytes(address).toString(),
  };
}

export type Output = Awaited<ReturnType<typeof buildIn>>;

export async function build(files: Files, env?: Record<string, string>): Promise<Output> {
  const { root, remove } = contentOnDisk(files);
  return buildIn(root, { LABSITE_CACHE: process.env.TEST_PICTURE_CACHE ?? "", ...env }).finally(remove);
}

/** The addresses at which two builds differ. */
export function differences({ files: a }: Output, { files: b }: Output): string[] {
  const isSame = (address: string) => b.has(address) && a.get(address)?.equals(b.get(address) ?? Buffer.of());
  return [...new Set([...a.keys(), ...b.keys()])].filter((address) => !isSame(address));
}
