import { execFileSync } from "node:child_process";

/** Runs Git in a folder, with none of the developer's own settings. */
export function gitIn(cwd: string, env: Record<string, string> = {}) {
  const raw = (args: string[], input?: string | Uint8Array) =>
    execFileSync(
      "git",
      ["-c", "user.name=A", "-c", "user.email=a@example.com", "-c", "core.quotePath=false", ...args],
      {
        cwd,
        input,
        env: { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", ...env },
        stdio: "pipe",
        maxBuffer: Infinity,
      },
    );
  return Object.assign((...args: string[]) => raw(args).toString().trimEnd(), { raw });
}
