// What is inside the data folder is read and written as the service's user, who could have put a link there.
import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { textIfPresent } from "./files.ts";
import { type Environment, type Machine, outputOrThrow } from "./machine.ts";
import { type ServerPaths, serviceUser } from "./paths.ts";
import type { SetupStep } from "./step.ts";

/** Nothing else of root's own environment is passed on. */
export const serviceEnvironment = ({ data }: ServerPaths, settings: Environment = {}): NodeJS.ProcessEnv => ({
  PATH: process.env.PATH,
  HOME: data,
  ...settings,
});

export async function runAsService(
  machine: Machine,
  command: string[],
  failure: string,
  settings?: Environment,
): Promise<string> {
  const env = serviceEnvironment(machine.paths, settings);
  return outputOrThrow(await machine.run(machine.unprivileged(command), env), failure);
}

function serviceUserId({ root }: ServerPaths): number | undefined {
  const users = textIfPresent(join(root, "etc/passwd")) ?? "";
  const id = new RegExp(`^${serviceUser}:[^:]*:(\\d+):`, "m").exec(users)?.[1];
  return id === undefined ? undefined : Number(id);
}

export function userStep({ paths, change }: Machine): SetupStep | undefined {
  if (serviceUserId(paths) !== undefined) return undefined;
  const account = ["--system", "--user-group", "--home-dir", paths.data, "--shell", "/usr/sbin/nologin"];
  return {
    says: `Add the user ${serviceUser}, who has no rights and cannot sign in`,
    run: () => change(["useradd", ...account, serviceUser]),
  };
}

/** A folder from a backup belongs to root, or to the user's number on the old server. */
export function dataFolderStep({ paths, change }: Machine): SetupStep | undefined {
  const owner = statSync(paths.data, { throwIfNoEntry: false })?.uid;
  if (owner !== undefined && owner === serviceUserId(paths)) return undefined;
  return {
    says: `${owner === undefined ? "Make" : "Keep all that is in"} ${paths.data}, for that user alone`,
    async run() {
      mkdirSync(dirname(paths.data), { recursive: true });
      mkdirSync(paths.data, { recursive: true, mode: 0o700 });
      await change(["chown", "--recursive", "--no-dereference", `${serviceUser}:`, paths.data]);
    },
  };
}

export function deployKeyStep(machine: Machine): SetupStep | undefined {
  const { deployKey } = machine.paths;
  if (existsSync(deployKey)) return undefined;
  return {
    says: "Make a deploy key, with which the server reaches a repository",
    async run() {
      const failure = "The deploy key could not be made.";
      await runAsService(machine, ["mkdir", "-p", "-m", "700", dirname(deployKey)], failure);
      await runAsService(
        machine,
        ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "labsite", "-f", deployKey],
        failure,
      );
    },
  };
}

export const publicDeployKey = (machine: Machine): Promise<string> =>
  runAsService(
    machine,
    ["ssh-keygen", "-y", "-f", machine.paths.deployKey],
    "The deploy key cannot be read.",
  );
