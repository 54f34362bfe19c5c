import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { environmentWith, labsiteBin } from "./serve.ts";

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

// A developer's own settings would change a build, and a workflow's summary is no place for a test's report.
const isInherited = (name: string): boolean =>
  !/^(API_.*|BASE_PATH|BUILD_.*|GITHUB_STEP_SUMMARY|LABSITE_CACHE|VIDEO_URL.*)$/.test(name);

/** Runs the bundled command to its end. */
export async function labsite(
  args: string[],
  { cwd, env }: { cwd?: string; env?: Record<string, string> } = {},
): Promise<Run> {
  const inherited = Object.entries(environmentWith()).filter(([name]) => isInherited(name));
  const child = spawn(process.execPath, [labsiteBin, ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  // How far a step had come after a second depends on the machine.
  return { status: child.exitCode, stdout, stderr: stderr.replace(/^[\w ]+: \d+ of \d+\n/gm, "") };
}
