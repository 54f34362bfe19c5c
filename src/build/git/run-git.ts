import { execFile } from "node:child_process";

export interface GitOptions {
  cwd?: string;
  input?: string | Uint8Array;
  env?: Record<string, string>;
  /** Given through the environment, which other users of the machine cannot read. */
  config?: Record<string, string>;
}

/** Git has run and failed. The message is what it said. */
export class GitFailure extends Error {}

/** Long enough for a first fetch on a slow link. A transfer that stalls ends much sooner. */
const timeoutMs = 10 * 60_000;

const usualConfig = {
  "core.autocrlf": "false",
  "core.fsync": "committed,reference",
  "gc.autoDetach": "false",
  "maintenance.autoDetach": "false",
  "http.lowSpeedLimit": "1",
  "http.lowSpeedTime": "30",
};

/** A hook that calls this program has set these for another repository. */
const otherRepository = /^GIT_(DIR|WORK_TREE|INDEX_FILE|QUARANTINE_PATH|NAMESPACE|\w*OBJECT_DIRECTOR\w+)$/;

function environmentFor({ env, config }: GitOptions): NodeJS.ProcessEnv {
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const entries = Object.entries({ ...usualConfig, ...config });
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !otherRepository.test(name))),
    ...Object.fromEntries(
      entries.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${first + index}`, key],
        [`GIT_CONFIG_VALUE_${first + index}`, value],
      ]),
    ),
    GIT_CONFIG_COUNT: String(first + entries.length),
    GIT_TERMINAL_PROMPT: "0",
    // Failures are told apart by their English words.
    LC_ALL: "C",
    ...env,
  };
}

/** Runs Git on a bare repository, and resolves to the bytes that it prints. */
export function gitBytes(repository: string, args: string[], options: GitOptions = {}): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      "git",
      [`--git-dir=${repository}`, ...args],
      {
        cwd: options.cwd,
        env: environmentFor(options),
        encoding: "buffer",
        maxBuffer: Infinity,
        timeout: timeoutMs,
      },
      (error, stdout, stderr) => {
        if (!error) return resolve(stdout);
        if (error.code === "ENOENT") return reject(new Error("The program git is not installed."));
        reject(new GitFailure(error.killed ? "It timed out." : String(stderr).trim() || error.message));
      },
    );
    // Git may end without reading its input, and its status then says why.
    child.stdin?.on("error", () => undefined).end(options.input);
  });
}

export const runGit = async (repository: string, args: string[], options?: GitOptions): Promise<string> =>
  String(await gitBytes(repository, args, options)).trimEnd();

/** The commit that a name stands for, if the repository has it. */
export const findCommit = (repository: string, name: string): Promise<string | undefined> =>
  runGit(repository, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`]).catch(
    () => undefined,
  );
