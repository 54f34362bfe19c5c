import { existsSync } from "node:fs";
import { readSettings } from "../../server/settings.ts";
import { BuiltSite } from "../../server/site/built-site.ts";
import { parseCall } from "../command.ts";
import { sendTrialMail, siteForTrial } from "../trial-mail.ts";

export const help = `Usage: labsite test-mail [--site DIR]

Sends a trial mail just as \`labsite serve\` would send an inquiry, with the same settings, and explains a failure.

  --site DIR   The built site, whose name and address the mail uses (default: dist).
               Before there is one, the mail goes to INQUIRY_TO, or else to OWNER_EMAIL.

Exit status: 0 once every recipient is accepted, 1 if not, 2 for a wrong call.`;

export async function run(args: string[]): Promise<number> {
  const { site } = parseCall(args, { site: { type: "string", default: "dist" } }).values;
  const settings = readSettings(process.env);
  if (!settings.smtpUrl) throw new Error("SMTP_URL is not set, so inquiries would only be stored.");
  const recipient = settings.recipients?.[0] ?? process.env.OWNER_EMAIL;
  const sender =
    recipient && !existsSync(site) ? siteForTrial(settings, recipient) : new BuiltSite(site).manifest;
  return (await sendTrialMail(settings.smtpUrl, settings, sender, "settings")) ? 0 : 1;
}
