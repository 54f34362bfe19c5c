import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { paths } from "../../model/routes.ts";
import { liesWithin, realPath } from "../real-path.ts";
import { folderAt, type OutputFolder } from "./output-folder.ts";

/** A build replaces its folder whole, so it refuses one that holds anything else. */
function objectionTo(target: string, content: string): string | undefined {
  if (liesWithin(content, target) || liesWithin(target, content)) return "it overlaps the content";
  if (liesWithin(process.cwd(), target)) return "the command runs in it";
  if (!existsSync(target)) return undefined;
  if (!statSync(target).isDirectory()) return "it is a file";
  if (existsSync(join(target, ".git"))) return "it is a Git repository, whose history would be lost";
  const isFree = readdirSync(target).length === 0 || existsSync(join(target, paths.manifest));
  return isFree ? undefined : "it holds files that no build wrote";
}

const refusal = (out: string, objection: string): Error =>
  new Error(`The site cannot be built in ${out}: ${objection}. Choose another --out.`);

export function refuseUnlessReplaceable(out: string, contentFolder: string): void {
  const objection = objectionTo(realPath(out), contentFolder);
  if (objection) throw refusal(out, objection);
}

function makeWorkshop(workshop: string, out: string): void {
  try {
    mkdirSync(workshop, { recursive: true });
  } catch {
    throw refusal(out, "the folder above it cannot be written to");
  }
}

/** Fills a new folder beside `out` and then swaps it in, so that a failed build leaves the previous one whole. */
export async function replaceFolder(
  out: string,
  fill: (folder: OutputFolder) => Promise<void>,
): Promise<void> {
  const target = realPath(out);
  const workshop = join(dirname(target), `.${basename(target)}-building-${randomUUID().slice(0, 8)}`);
  const [next, previous] = [join(workshop, "next"), join(workshop, "previous")];
  function clearUp(): void {
    if (existsSync(workshop)) rmSync(workshop, { recursive: true, force: true });
  }
  function onSignal(signal: NodeJS.Signals): void {
    clearUp();
    process.kill(process.pid, signal);
  }
  process.once("SIGINT", onSignal).once("SIGTERM", onSignal);
  try {
    makeWorkshop(workshop, out);
    await fill(folderAt(next));
    if (existsSync(target)) renameSync(target, previous);
    renameSync(next, target);
  } finally {
    process.off("SIGINT", onSignal).off("SIGTERM", onSignal);
    if (existsSync(previous) && !existsSync(target)) renameSync(previous, target);
    clearUp();
  }
}
