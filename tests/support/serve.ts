import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

export const labsiteBin = join(import.meta.dirname, "..", "..", "bin", "labsite.js");

export interface ServerOptions {
  site: string;
  data: string;
  /** Further options. */
  args?: string[];
  env?: Record<string, string>;
  /** A command that runs the server, given as its last arguments. */
  wrapper?: string[];
  /** The `labsite` to run, if not this checkout's. */
  bin?: string;
}

export type PreviewOptions = Pick<ServerOptions, "env" | "bin"> & { cwd: string };

export interface TestServer {
  /** With no base path and no final slash. */
  url: string;
  pid: number | undefined;
  /** Sends SIGTERM, and resolves to the exit status. */
  stop(): Promise<number | null>;
  /** Sends SIGKILL. */
  kill(): Promise<number | null>;
  /** All that it has printed so far, on both streams. */
  output(): string;
}

/** The environment without the test runner's colours or the server's settings, so that no test can reach a developer's own mail server. */
export const environmentWith = (env: Record<string, string> = {}): NodeJS.ProcessEnv => ({
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(FORCE_COLOR|HOST|PORT|SITE_URL|TRUST_PROXY|OWNER_EMAIL|(SMTP|INQUIRY|REPOSITORY|PUBLISH|STAFF)_.*)$/.test(
          name,
        ),
    ),
  ),
  ...env,
});

/** Runs the real `labsite serve` on a free port. */
export function startServer({
  site,
  data,
  args = [],
  env,
  wrapper = [],
  bin = labsiteBin,
}: ServerOptions): Promise<TestServer> {
  return launch(
    [...wrapper, process.execPath, bin, "serve", "--site", site, "--data", data, "--port", "0", ...args],
    env,
  );
}

/** Runs the real `labsite dev` on a free port. */
export function startPreview({ cwd, env, bin = labsiteBin }: PreviewOptions): Promise<TestServer> {
  return launch([process.execPath, bin, "dev", "--port", "0"], { LABSITE_CACHE: "", ...env }, cwd);
}

/** Runs the real `labsite edit` on a free port. */
export function startEditor({ cwd, env, bin = labsiteBin }: PreviewOptions): Promise<TestServer> {
  return launch([process.execPath, bin, "edit", "--port", "0"], env, cwd);
}

async function launch(
  [command = "", ...args]: string[],
  env?: Record<string, string>,
  cwd?: string,
): Promise<TestServer> {
  const child = spawn(command, args, { cwd, env: environmentWith(env), stdio: ["ignore", "pipe", "pipe"] });
  const closed = once(child, "close");
  let output = "";
  child.stderr.setEncoding("utf8").on("data", (text) => (output += text));

  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.setEncoding("utf8").on("data", (text) => {
      output += text;
      const address = /(http:\/\/localhost:\d+).*\n/.exec(output)?.[1];
      if (address) resolve(address);
    });
    closed.then(() => reject(new Error(`The server did not start:\n${output}`)), reject);
  });

  async function end(signal: NodeJS.Signals): Promise<number | null> {
    child.kill(signal);
    await closed;
    return child.exitCode;
  }
  return {
    url,
    pid: child.pid,
    stop: () => end("SIGTERM"),
    kill: () => end("SIGKILL"),
    output: () => output,
  };
}

/** Settings that give a command the faults of `faulty-disk.js`. */
export const withFaultyDisk = (faults: Record<string, string>): Record<string, string> => ({
  NODE_OPTIONS: `--import ${new URL("faulty-disk.js", import.meta.url).href}`,
  ...faults,
});

/** Settings that give a server the pauses of `short-pauses.js`. */
export const withShortPauses = {
  NODE_OPTIONS: `--import ${new URL("short-pauses.js", import.meta.url).href}`,
};
