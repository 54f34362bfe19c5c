import { realPath } from "../../build/real-path.ts";
import { UsageError } from "../command.ts";
import { type Machine, runProgram } from "./machine.ts";
import { pathsUnder } from "./paths.ts";

/** A folder that stands in for a server. Commands that would change the system are printed and never run. */
export function folderMachine(folder: string): Machine {
  const root = realPath(folder);
  if (root === "/") throw new UsageError("--root takes a folder other than /.");
  // The path goes unquoted into a unit and a shell script.
  if (!/^[\w./+-]+$/.test(root))
    throw new UsageError(`--root takes a path with no spaces or special signs, not '${root}'.`);
  return {
    paths: pathsUnder(root),
    change: async (command) => console.log(`    Not run: ${command.join(" ")}`),
    run: runProgram,
    unprivileged: (command) => command,
    isRunning: async () => true,
    webServers: async () => [],
  };
}
