import { type Answers, gatherAnswers } from "./answers.ts";
import type { AskQuestion } from "./asker.ts";
import { caddyStep } from "./caddy.ts";
import { tryTheServer } from "./closing.ts";
import { seedStep, trialBuildStep } from "./content.ts";
import { deleteEnginesExcept, folderForThisEngine, engineInService, engineStep } from "./engine.ts";
import { parseEnvironment } from "./environment-file.ts";
import { textIfPresent } from "./files.ts";
import type { Machine } from "./machine.ts";
import { packagesStep } from "./packages.ts";
import type { ServerPaths } from "./paths.ts";
import { firstSettingsStep, serviceStep } from "./service.ts";
import { dataFolderStep, deployKeyStep, userStep } from "./service-user.ts";
import { ownerStep } from "./staff.ts";
import { runSteps, type SetupStep } from "./step.ts";
import { keepBuiltSiteStep, stopDailyBuildStep } from "./takeover.ts";

/** All that can be prepared beside a running site comes before anything that visitors could notice. */
async function planSteps(machine: Machine, engine: string, answers: Answers): Promise<SetupStep[]> {
  const { environment, content, usesCaddy, manualInstall } = answers;
  const isNewEngine = engine !== engineInService(machine.paths);
  return [
    firstSettingsStep(machine, answers),
    packagesStep(machine, usesCaddy),
    userStep(machine),
    dataFolderStep(machine),
    deployKeyStep(machine),
    engineStep(machine, engine),
    content !== undefined && seedStep(machine, engine, content, environment),
    isNewEngine && trialBuildStep(machine, engine, environment),
    ownerStep(machine, engine, environment),
    manualInstall && keepBuiltSiteStep(machine, manualInstall),
    manualInstall && stopDailyBuildStep(machine),
    usesCaddy && (await caddyStep(machine, answers)),
    await serviceStep(machine, engine, answers),
  ].flatMap((step) => step || []);
}

function describeSite(paths: ServerPaths, { environment, content }: Answers): string {
  const { SITE_URL, REPOSITORY_URL } = environment;
  if (REPOSITORY_URL) return `${SITE_URL} is published from ${REPOSITORY_URL}.`;
  const hadRepository = parseEnvironment(textIfPresent(paths.settings) ?? "").REPOSITORY_URL;
  return [
    `${SITE_URL} is published from the server's own repository, ${paths.ownRepository}.`,
    content === undefined && "That exists already, so no content folder is read.",
    hadRepository && "It lacks whatever was changed in the repository that was used until now.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Asks, says what will change, changes it and tries the result. Resolves to the exit status. */
export async function setUpServer(
  machine: Machine,
  ask: AskQuestion,
  confirm: () => Promise<void>,
): Promise<number> {
  const { paths } = machine;
  const answers = await gatherAnswers(ask, machine);
  const [engine, engineBefore] = [folderForThisEngine(paths), engineInService(paths)];
  const steps = await planSteps(machine, engine, answers);

  console.log(`\n${describeSite(paths, answers)}`);
  if (steps.length === 0) console.log("Nothing needs to change.");
  else {
    console.log(`Setup will:\n\n${steps.map(({ says }) => `  - ${says}`).join("\n")}\n`);
    await confirm();
    // The service's user must be able to read what root installs.
    const mask = process.umask(0o022);
    await runSteps(steps).finally(() => process.umask(mask));
    if (engineBefore && engineBefore !== engine) deleteEnginesExcept(paths, [engine, engineBefore]);
  }
  return (await tryTheServer(machine, engine, answers)) ? 0 : 1;
}
