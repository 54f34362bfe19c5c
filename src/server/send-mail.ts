import { envelopeOf, type MailingSite } from "./inquiries/message.ts";
import { smtpTransport } from "./inquiries/smtp.ts";
import type { ServerSettings } from "./settings.ts";

export interface PlainMail {
  /** By default, those who get the inquiries. */
  to?: string[];
  subject: string;
  text: string;
}

/** Sends a mail of the server's own, on a connection of its own. Unlike an inquiry, it is not stored or retried. */
export async function sendPlainMail(
  mail: PlainMail,
  settings: ServerSettings,
  site: MailingSite,
): Promise<void> {
  if (!settings.smtpUrl) throw new Error("SMTP_URL is not set.");
  const { name, from, to } = envelopeOf(settings, site);
  const transport = smtpTransport(settings.smtpUrl, settings, site);
  const headers = { "Auto-Submitted": "auto-generated" };
  await transport
    .sendMail({ ...mail, from: { name, address: from }, to: mail.to ?? to, headers })
    .finally(() => transport.close());
}
