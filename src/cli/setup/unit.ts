import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../build/package-files.ts";
import type { Answers } from "./answers.ts";
import { programIn } from "./engine.ts";
import type { Environment } from "./machine.ts";
import type { ServerPaths } from "./paths.ts";
import { staffPortOf } from "./staff.ts";

const heading =
  "# Written by `labsite setup`, which replaces it. Add your own lines with `systemctl edit labsite`.";

export const isWrittenBySetup = (unit: string): boolean => unit.startsWith("# Written by `labsite setup`");

/** Nobody is there to answer a question. A host's key is trusted when it is first seen, and must then stay. */
export function sshCommand({ deployKey, knownHosts }: ServerPaths): string {
  const options = [
    "IdentitiesOnly=yes",
    "BatchMode=yes",
    "StrictHostKeyChecking=accept-new",
    `UserKnownHostsFile=${knownHosts}`,
    "ConnectTimeout=20",
    "ServerAliveInterval=15",
  ];
  return `ssh -F none -i ${deployKey} ${options.map((option) => `-o ${option}`).join(" ")}`;
}

/** The repository's address stays in the settings, out of the process list. */
function sourceOptions({ seed }: ServerPaths, { REPOSITORY_URL, REPOSITORY_BRANCH }: Environment): string[] {
  if (!REPOSITORY_URL) return ["--content", join(seed, "content")];
  return REPOSITORY_BRANCH ? ["--branch", REPOSITORY_BRANCH] : [];
}

/** deploy/labsite.service, made to run an installed engine that publishes by itself. */
export function unitText(paths: ServerPaths, engine: string, { environment, settings }: Answers): string {
  const forStaff = settings.staffUrl ? ["--staff-port", staffPortOf(settings)] : [];
  const options = [
    ...sourceOptions(paths, environment),
    "--site",
    paths.site,
    "--data",
    paths.data,
    ...forStaff,
  ];
  const start = [
    `ExecStart=/usr/bin/env node ${programIn(engine)} serve ${options.join(" ")}`,
    `WorkingDirectory=${paths.data}`,
    `Environment=HOME=${paths.data}`,
    `Environment="GIT_SSH_COMMAND=${sshCommand(paths)}"`,
  ];
  return readFileSync(packageFile("deploy", "labsite.service"), "utf8")
    .replace(/^#.*/, heading)
    .replace(/^ExecStart=.*/m, start.join("\n"))
    .replace(/^EnvironmentFile=.*/m, `EnvironmentFile=${paths.settings}`);
}
