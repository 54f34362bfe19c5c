import { execFile } from "node:child_process";
import { packageFile } from "../../build/package-files.ts";

export interface SubcommandResult {
  /** Null when it was killed. */
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs a command of this program in a process of its own, so that no visitor waits for its work. */
export function runSubcommand(
  args: string[],
  { env, signal }: { env?: Record<string, string>; signal?: AbortSignal } = {},
): Promise<SubcommandResult> {
  // A site's own blocks run there, and have no use for the mail server's login.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("SMTP_"));
  const options = { env: { ...Object.fromEntries(inherited), ...env }, signal, maxBuffer: Infinity };
  return new Promise((resolve) => {
    const command = [packageFile("bin", "labsite.js"), ...args];
    const child = execFile(process.execPath, command, options, (_error, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
  });
}
