// The `labsite` on a server, which runs some commands as the service's user and with its settings.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { packageFile } from "../../build/package-files.ts";
import { UsageError } from "../command.ts";
import { programIn } from "./engine.ts";
import { parseEnvironment } from "./environment-file.ts";
import type { Machine } from "./machine.ts";
import type { ServerPaths } from "./paths.ts";
import { serviceEnvironment } from "./service-user.ts";

/** Those commands, each with the options that lead it to the service's folders. */
const serviceCommands = ({ data, site }: ServerPaths): Map<string, string[]> =>
  new Map([
    ["inquiries", ["--data", data]],
    ["staff", ["--data", data]],
    ["test-mail", ["--site", site]],
  ]);

export function operatorScript(paths: ServerPaths, engine: string): string {
  const labsite = `exec node ${programIn(engine)}`;
  const setup = `${labsite} setup${paths.root === "/" ? "" : ` --root ${paths.root}`}`;
  return `#!/bin/sh
# Written by \`labsite setup\`, which replaces it.
case " $* " in
  *" --help "* | *" -h "*) ${labsite} "$@" ;;
esac
case "$1" in
  ${[...serviceCommands(paths).keys()].join(" | ")}) ${setup} --run "$@" ;;
  setup) shift && ${setup} "$@" ;;
  *) ${labsite} "$@" ;;
esac
`;
}

/** Returns the command's exit status. */
export function runServiceCommand({ paths, unprivileged }: Machine, [name = "", ...args]: string[]): number {
  const commands = serviceCommands(paths);
  const folders = commands.get(name);
  if (!folders) throw new UsageError(`--run takes one of ${[...commands.keys()].join(", ")}.`);
  const env = serviceEnvironment(paths, parseEnvironment(readFileSync(paths.settings, "utf8")));
  const [program = "", ...rest] = unprivileged([
    "node",
    packageFile("bin", "labsite.js"),
    name,
    ...folders,
    ...args,
  ]);
  process.umask(0o077);
  const { status, error } = spawnSync(program, rest, { cwd: paths.data, env, stdio: "inherit" });
  if (error) throw error;
  return status ?? 1;
}
