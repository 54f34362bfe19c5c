import MailComposer from "nodemailer/lib/mail-composer";
import { attemptDelivery } from "../../server/inquiries/attempt.ts";
import { envelopeOf } from "../../server/inquiries/message.ts";
import { smtpTransport } from "../../server/inquiries/smtp.ts";
import { readSettings } from "../../server/settings.ts";
import { BuiltSite } from "../../server/site/built-site.ts";
import { parseCall } from "../command.ts";
import { explainMailFailure } from "../mail-failures.ts";

export const help = `Usage: labsite test-mail [--site DIR]

Sends a trial mail just as \`labsite serve\` would send an inquiry, with the same settings, and explains a failure.

  --site DIR   The built site, whose name and address the mail uses (default: dist)

Exit status: 0 once every recipient is accepted, 1 if not, 2 for a wrong call.`;

export async function run(args: string[]): Promise<number> {
  const { site } = parseCall(args, { site: { type: "string", default: "dist" } }).values;
  const settings = readSettings(process.env);
  if (!settings.smtpUrl) throw new Error("SMTP_URL is not set, so inquiries would only be stored.");
  const { manifest } = new BuiltSite(site);
  const { name, from, to } = envelopeOf(settings, manifest);
  const text = "The website's inquiries will arrive here, from this address.";
  const message = new MailComposer({
    from: { name, address: from },
    to,
    subject: `Trial mail from ${name}`,
    text,
  });
  const transport = smtpTransport(settings.smtpUrl, settings, manifest);
  const { accepted, failure } = await attemptDelivery(transport, await message.compile().build(), from, to);
  transport.close();

  if (accepted.length > 0)
    console.log(
      `The mail server took a trial mail from ${from} for ${accepted.join(", ")}. See that it arrives.`,
    );
  if (!failure) return 0;
  const missed = to.filter((recipient) => !accepted.includes(recipient));
  console.error(`No mail went from ${from} to ${missed.join(", ")}.\n${explainMailFailure(failure.error)}`);
  return 1;
}
