// What setup tries once the service runs, and what is left for a person to do.
import { networkInterfaces } from "node:os";
import { sendTrialMail, siteForTrial } from "../trial-mail.ts";
import type { Answers } from "./answers.ts";
import { programIn } from "./engine.ts";
import type { Machine } from "./machine.ts";
import { sshPartsOf } from "./repository-questions.ts";
import { localAddressOf } from "./service.ts";
import { publicDeployKey, serviceEnvironment } from "./service-user.ts";
import { staffPortOf } from "./staff.ts";
import { sshCommand } from "./unit.ts";

function whereToAddKey(host: string, path: string): string {
  const page = `https://${host}/${path.replace(/^\/|\.git\/?$/g, "")}`;
  if (host === "github.com")
    return `Open ${page}/settings/keys/new, paste this key, and tick "Allow write access"`;
  return `In the settings of ${path} on ${host}, add this as a deploy key, with write access`;
}

async function showDeployKey(machine: Machine, host: string, path: string): Promise<void> {
  console.log(`\nThe server needs its key in the repository. Unless that is done already:`);
  console.log(`${whereToAddKey(host, path)}:\n\n${await publicDeployKey(machine)}\n`);
  console.log("The server looks every minute, and publishes by itself once it is let in.");
}

async function tryMail({ settings, environment }: Answers): Promise<boolean> {
  if (!settings.smtpUrl) {
    console.log(
      "\nThere is no mail server, so nobody is told of an inquiry. Read them with: labsite inquiries",
    );
    return true;
  }
  console.log("\nTrying the mail…");
  const site = siteForTrial(settings, environment.OWNER_EMAIL ?? "");
  if (await sendTrialMail(settings.smtpUrl, settings, site, "answers")) return true;
  console.error(
    "Inquiries are stored meanwhile, and mailed once this works. To correct it, run: labsite setup",
  );
  return false;
}

const ownAddresses = (): string[] =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, address }) => !internal && !address.startsWith("fe80:"))
    .map(({ address }) => address);

function httpsAdvice({ settings, usesCaddy }: Answers): string {
  if (!usesCaddy) return `Have your proxy pass it on to http://${localAddressOf(settings)}.`;
  return (
    `See that the name's DNS records lead to this server (${ownAddresses().join(", ")}), and that no firewall ` +
    "closes ports 80 and 443. Caddy keeps trying. Its log is: journalctl -u caddy -n 30"
  );
}

function staffAdvice({ settings, environment: { OWNER_EMAIL }, usesCaddy }: Answers): string {
  const way = usesCaddy
    ? "once that name's DNS records lead to this server"
    : `once your proxy passes that name on to http://${localAddressOf({ ...settings, port: staffPortOf(settings) })}`;
  return (
    `Sign in as ${OWNER_EMAIL} at ${settings.staffUrl}, ${way}. Add your colleagues under People.\n` +
    `If no code comes by mail, run: labsite staff code ${OWNER_EMAIL}`
  );
}

/** Waits for the service's own try. Health would not say whether that has ended, nor why it failed. */
async function publishNow(
  { paths, run, unprivileged }: Machine,
  engine: string,
  { environment }: Answers,
): Promise<boolean> {
  const { REPOSITORY_URL, REPOSITORY_BRANCH } = environment;
  const command = ["node", programIn(engine), "publish", "--out", paths.site, "--data", paths.data];
  const branch = REPOSITORY_URL && REPOSITORY_BRANCH ? ["--branch", REPOSITORY_BRANCH] : [];
  const env = serviceEnvironment(paths, {
    GIT_SSH_COMMAND: sshCommand(paths),
    ...environment,
    REPOSITORY_URL: REPOSITORY_URL || paths.ownRepository,
  });
  console.log("\nPublishing the site. The first time, this can take a few minutes…");
  const { succeeded, output } = await run(unprivileged([...command, ...branch]), env);
  if (!succeeded) console.log(output);
  return succeeded;
}

/** Resolves to whether all is well that does not wait for DNS or for the deploy key. */
export async function tryTheServer(machine: Machine, engine: string, answers: Answers): Promise<boolean> {
  const { SITE_URL = "", REPOSITORY_URL = "" } = answers.environment;
  const ssh = sshPartsOf(REPOSITORY_URL);
  const mailWorks = await tryMail(answers);
  const isPublished = machine.awaitHealth && (await publishNow(machine, engine, answers));
  if (machine.awaitHealth) {
    console.log(`\nLooking for ${SITE_URL}…`);
    if (!(await machine.awaitHealth(SITE_URL, 30)))
      console.log(`It does not answer yet. ${httpsAdvice(answers)}`);
    else console.log(isPublished ? "The site is live." : "HTTPS works.");
  }
  if (answers.settings.staffUrl) console.log(`\n${staffAdvice(answers)}`);
  if (ssh) await showDeployKey(machine, ssh.host, ssh.path);
  return mailWorks && (isPublished !== false || ssh !== undefined);
}
