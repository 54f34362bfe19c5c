import { spawn } from "node:child_process";
import type { ServerPaths } from "./paths.ts";

export type Environment = Record<string, string>;

export interface ProgramResult {
  succeeded: boolean;
  /** Both streams, in the order in which they came. */
  output: string;
}

export type Health = Record<string, unknown>;

/** All that setup does besides writing files under `paths`, so that a folder can stand in for the server. */
export interface Machine {
  paths: ServerPaths;
  /** Runs a command that changes the system, and rejects with its words if it fails. */
  change(command: string[]): Promise<void>;
  /** Runs a command that changes nothing outside `paths`. */
  run(command: string[], env?: NodeJS.ProcessEnv): Promise<ProgramResult>;
  /** The same command, made to run as the service's user. */
  unprivileged(command: string[]): string[];
  isRunning(service: string): Promise<boolean>;
  /** The programs that listen on the ports of HTTP and HTTPS. */
  webServers(): Promise<string[]>;
  /** Asks until the service answers there or the time is up. Absent where no service is started. */
  awaitHealth?(origin: string, seconds: number): Promise<Health | undefined>;
}

export function runProgram([program = "", ...args]: string[], env = process.env): Promise<ProgramResult> {
  return new Promise((resolve) => {
    // A site's own code gets a session of its own, so that it cannot type into root's terminal.
    const detached = program === "setpriv";
    const child = spawn(program, args, { cwd: "/", env, detached, stdio: ["ignore", "pipe", "pipe"] });
    let output = "";
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text: string) => (output += text));
    child.on("error", (error) => resolve({ succeeded: false, output: error.message }));
    child.on("close", (status) => resolve({ succeeded: status === 0, output: output.trim() }));
  });
}

/** What a command printed, or an error that starts with `failure`. */
export function outputOrThrow({ succeeded, output }: ProgramResult, failure: string): string {
  if (succeeded) return output;
  throw new Error(`${failure}\n\n${output}`.trimEnd());
}
