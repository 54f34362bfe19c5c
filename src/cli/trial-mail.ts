import MailComposer from "nodemailer/lib/mail-composer";
import { attemptDelivery } from "../server/inquiries/attempt.ts";
import { envelopeOf, type MailingSite } from "../server/inquiries/message.ts";
import { smtpTransport } from "../server/inquiries/smtp.ts";
import type { ServerSettings } from "../server/settings.ts";
import { type AdviceTerms, explainMailFailure } from "./mail-failures.ts";

/** Stands in for a site that is not built yet. */
export const siteForTrial = ({ siteUrl }: ServerSettings, email: string): MailingSite => ({
  name: siteUrl ? new URL(siteUrl).hostname : "the website",
  url: siteUrl,
  contact: { email },
});

/** Sends a mail as an inquiry would go, says how that went, and resolves to whether every recipient was accepted. */
export async function sendTrialMail(
  smtpUrl: string,
  settings: ServerSettings,
  site: MailingSite,
  terms: AdviceTerms,
): Promise<boolean> {
  const { name, from, to } = envelopeOf(settings, site);
  const message = new MailComposer({
    from: { name, address: from },
    to,
    subject: `Trial mail from ${name}`,
    text: "The website can send mail. Its inquiries will come in the same way.",
  });
  const transport = smtpTransport(smtpUrl, settings, site);
  const { accepted, failure } = await attemptDelivery(transport, await message.compile().build(), from, to);
  transport.close();

  if (accepted.length > 0)
    console.log(
      `The mail server took a trial mail from ${from} for ${accepted.join(", ")}. See that it arrives.`,
    );
  if (!failure) return true;
  const missed = to.filter((recipient) => !accepted.includes(recipient));
  console.error(
    `No mail went from ${from} to ${missed.join(", ")}.\n${explainMailFailure(failure.error, terms)}`,
  );
  return false;
}
