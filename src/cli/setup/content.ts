import { cpSync, existsSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { blocksFolderOf } from "../../build/own-blocks/find.ts";
import { realPath } from "../../build/real-path.ts";
import { programIn } from "./engine.ts";
import { digestOfFolder } from "./files.ts";
import { type Environment, type Machine, outputOrThrow } from "./machine.ts";
import { runAsService } from "./service-user.ts";
import type { SetupStep } from "./step.ts";

/** A site's own blocks are code, and a trial has no use for a password. */
const buildSettingsIn = (environment: Environment): Environment =>
  Object.fromEntries(Object.entries(environment).filter(([name]) => !/^(SMTP|REPOSITORY)_/.test(name)));

/** The service cannot read a home folder, so it gets a copy. Faulty content must not become its first commit. */
export function seedStep(
  machine: Machine,
  engine: string,
  content: string,
  environment: Environment,
): SetupStep | undefined {
  const { seed } = machine.paths;
  const folders = Object.entries({ content, blocks: blocksFolderOf(content) });
  if (folders.every(([name, from]) => digestOfFolder(from) === digestOfFolder(join(seed, name))))
    return undefined;
  return {
    says: `Check ${content}, and start the server's own repository from it`,
    async run() {
      const draft = `${seed}.draft`;
      rmSync(draft, { recursive: true, force: true });
      const options = {
        recursive: true,
        verbatimSymlinks: true,
        filter: (path: string) => basename(path) !== ".git",
      };
      for (const [name, from] of folders)
        if (existsSync(from)) cpSync(realPath(from), join(draft, name), options);
      outputOrThrow(
        await machine.run(["chmod", "-R", "u=rwX,go=rX", draft]),
        "The content could not be copied.",
      );
      await runAsService(
        machine,
        ["node", programIn(engine), "check", "--content", join(draft, "content")],
        `The content has mistakes. Correct them in ${content}, of which this is a copy:`,
        buildSettingsIn(environment),
      );
      rmSync(seed, { recursive: true, force: true });
      renameSync(draft, seed);
    },
  };
}

/** The repository and branch on this server that hold what visitors see, or would see after a restore. */
async function findLiveContent(
  machine: Machine,
  environment: Environment,
): Promise<[string, string] | undefined> {
  const { mirror, ownRepository } = machine.paths;
  if (existsSync(mirror)) {
    const listing = ["git", `--git-dir=${mirror}`, "branch", "--list", "live"];
    if (await runAsService(machine, listing, `${mirror} cannot be read. It is a cache, and may be deleted.`))
      return [mirror, "live"];
  }
  return existsSync(ownRepository) && !environment.REPOSITORY_URL ? [ownRepository, "main"] : undefined;
}

/** A whole build, since a check alone does not compile the site's own blocks. */
export function trialBuildStep(
  machine: Machine,
  engine: string,
  environment: Environment,
): SetupStep | undefined {
  const { data, mirror, ownRepository } = machine.paths;
  if (!existsSync(mirror) && !existsSync(ownRepository)) return undefined;
  const trial = join(data, "trial");
  const clear = (): Promise<string> =>
    runAsService(machine, ["rm", "-rf", trial], `${trial} cannot be deleted.`);
  return {
    says: "Check and build the live content with the new engine, away from visitors",
    async run() {
      const live = await findLiveContent(machine, environment);
      if (!live) return console.log("    Nothing is live yet.");
      const [repository, branch] = live;
      const places = ["--out", join(trial, "site"), "--data", join(trial, "data")];
      await clear();
      await runAsService(
        machine,
        ["node", programIn(engine), "publish", "--repository", repository, "--branch", branch, ...places],
        "The new engine does not accept the live content:",
        buildSettingsIn(environment),
      ).finally(clear);
    },
  };
}
