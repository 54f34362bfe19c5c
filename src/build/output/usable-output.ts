import { existsSync, readdirSync, statSync } from "node:fs";
import { liesWithin, realPath } from "../real-path.ts";
import { builtFiles } from "./built-files.ts";

/** Dot files and lost+found do not make a folder count as used. */
const isHarmless = (name: string): boolean => name.startsWith(".") || name === "lost+found";

function whyUnusable(target: string, content?: string): string | undefined {
  if (content && (liesWithin(content, target) || liesWithin(target, content)))
    return "it overlaps the content";
  if (liesWithin(process.cwd(), target)) return "the command runs in it";
  if (!existsSync(target)) return undefined;
  if (!statSync(target).isDirectory()) return "it is a file";
  return builtFiles(target) || readdirSync(target).every(isHarmless)
    ? undefined
    : "it holds files that no build wrote";
}

export const unusableFolderError = (out: string, objection: string): Error =>
  new Error(`The site cannot be built in ${out}: ${objection}. Choose another --out.`);

export function assertUsableOutput(out: string, contentFolder?: string): void {
  const objection = whyUnusable(realPath(out), contentFolder);
  if (objection) throw unusableFolderError(out, objection);
}
