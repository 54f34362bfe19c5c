import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { packageFile } from "../../build/package-files.ts";
import { readSettings, type ServerSettings } from "../../server/settings.ts";
import type { AskQuestion } from "./asker.ts";
import { editEnvironment, parseEnvironment } from "./environment-file.ts";
import { textIfPresent } from "./files.ts";
import type { Environment, Machine } from "./machine.ts";
import { askAboutMail } from "./mail-questions.ts";
import type { ServerPaths } from "./paths.ts";
import { askAboutRepository } from "./repository-questions.ts";
import { serviceEnvironment } from "./service-user.ts";
import { askAboutSite } from "./site-questions.ts";
import { findManualInstall, type ManualInstall } from "./takeover.ts";

/** The settings file is setup's only memory, so a backup of it holds every answer. */
export interface Answers {
  /** The whole settings file, as it is to be. */
  settingsText: string;
  environment: Environment;
  settings: ServerSettings;
  /** The folder that the server's own repository is to start from, if there is neither repository yet. */
  content?: string;
  usesCaddy: boolean;
  manualInstall?: ManualInstall;
}

const newSettingsFile = `# The website's settings. After changing one, run: labsite setup --yes
# It keeps whatever you add here.
`;

const isContent = (folder: string): boolean => existsSync(join(folder, "site.json"));

async function askForContent(
  ask: AskQuestion,
  { seed }: ServerPaths,
  manualInstall?: ManualInstall,
): Promise<string> {
  const earlier = [manualInstall?.content ?? [], join(seed, "content")].flat().find(isContent);
  const folder = await ask({
    flag: "content",
    message: "The content folder to start from, or nothing for the bundled one",
    suggested: earlier ?? "",
    isOptional: true,
    fault: (typed) => (isContent(typed) ? undefined : `There is no site.json in '${typed}'.`),
  });
  return resolve(folder || packageFile("content"));
}

/** Once it has one, the service publishes from there and never again from its own. */
async function remoteOfOwnRepository({ paths, run, unprivileged }: Machine): Promise<string | undefined> {
  if (!existsSync(paths.ownRepository)) return undefined;
  const reading = ["git", "config", "--file", join(paths.ownRepository, "config"), "remote.origin.url"];
  const { succeeded, output } = await run(unprivileged(reading), serviceEnvironment(paths));
  return succeeded ? output : undefined;
}

async function askForProxy(ask: AskQuestion, machine: Machine, earlier: Environment): Promise<string> {
  const other = (await machine.webServers()).find((name) => name !== "caddy");
  const inTheWay = `${other} has the ports that Caddy needs. Answer own to keep it in front of the site, or stop it first.`;
  return ask({
    flag: "proxy",
    message: `What provides HTTPS: caddy, or own for a proxy that you look after${other ? `. ${other} is running here` : ""}`,
    suggested: earlier.SITE_PROXY ?? "caddy",
    isSkipped: !other && !earlier.SITE_PROXY,
    fault(typed) {
      if (typed === "caddy") return other && inTheWay;
      return typed === "own" ? undefined : `Give caddy or own, not '${typed}'.`;
    },
  });
}

function validated(environment: Environment, file: string): ServerSettings {
  try {
    const settings = readSettings(environment);
    if (settings.port === 0) throw new Error("PORT cannot be 0, since the proxy must know it.");
    return settings;
  } catch (error) {
    const problems = error instanceof Error ? error.message : String(error);
    throw new Error(`${problems}\nCorrect that in ${file}. Nothing was changed.`);
  }
}

export async function gatherAnswers(ask: AskQuestion, machine: Machine): Promise<Answers> {
  const { paths } = machine;
  const text = textIfPresent(paths.settings) ?? newSettingsFile;
  const manualInstall = findManualInstall(paths);
  const earlier = { ...manualInstall?.buildSettings, ...parseEnvironment(text) };

  const site = await askAboutSite(ask, earlier);
  const repository = await askAboutRepository(ask, earlier, await remoteOfOwnRepository(machine));
  const needsContent = !repository.REPOSITORY_URL && !existsSync(paths.ownRepository);
  const content = needsContent ? await askForContent(ask, paths, manualInstall) : undefined;
  const mail = await askAboutMail(ask, earlier, site.OWNER_EMAIL);
  const usesCaddy = (await askForProxy(ask, machine, earlier)) === "caddy";

  const proxy = { SITE_PROXY: usesCaddy ? undefined : "own" };
  const settingsText = editEnvironment(text, { ...earlier, ...site, ...repository, ...mail, ...proxy });
  const environment = parseEnvironment(settingsText);
  const settings = validated(environment, paths.settings);
  return { settingsText, environment, settings, content, usesCaddy, manualInstall };
}
