import { domainToASCII } from "node:url";
import MailComposer from "nodemailer/lib/mail-composer";
import { encodeWord } from "nodemailer/lib/mime-funcs";
import type { InquiryPayload } from "../../model/inquiry.ts";
import type { SiteManifest } from "../../model/manifest.ts";
import { escapeHtml, fill, withoutControls } from "../../model/wording.ts";
import type { Settings } from "../settings.ts";
import { receivedAt } from "./archive.ts";
import { type Paragraph, paragraphsOf, textOf } from "./paragraphs.ts";
import { replyAddress } from "./reply-address.ts";

export interface Envelope {
  /** The name beside the sender's address. */
  name: string;
  from: string;
  to: string[];
}

/** Nothing that a visitor sends has a say in who gets the mail. */
export function envelopeOf({ recipients, sender }: Settings, { name, contact }: SiteManifest): Envelope {
  return { name, from: sender ?? recipients?.[0] ?? contact.email, to: recipients ?? [contact.email] };
}

export const domainOf = (address: string): string =>
  domainToASCII(address.slice(address.lastIndexOf("@") + 1));

const oneLine = (text: string): string => withoutControls(text).replace(/\s+/g, " ").trim();

/** Encodes what a mail program would take for an encoded word, and words too long to fold. */
const headerText = (text: string): string => (/=\?|\S{70}/.test(text) ? encodeWord(text, "B", 52) : text);

function paragraphHtml({ isListItem, runs }: Paragraph): string {
  const html = runs.map(({ text, isBold }) =>
    isBold ? `<strong>${escapeHtml(text)}</strong>` : escapeHtml(text),
  );
  const content = html.join("").trim().replaceAll("\n", "<br>");
  return isListItem ? `<ul><li>${content}</li></ul>` : `<p>${content}</p>`;
}

const paragraphText = (paragraph: Paragraph): string =>
  (paragraph.isListItem ? "- " : "") + textOf(paragraph);

/** The whole .eml file of an inquiry. */
export function composeMessage(
  id: string,
  payload: InquiryPayload,
  { name: siteName, inquiry }: SiteManifest,
  { from, to }: Envelope,
): Promise<Buffer> {
  const [name, company] = [oneLine(payload.name), oneLine(payload.company)];
  const paragraphs = paragraphsOf(payload.htmlContent);
  const address = replyAddress(paragraphs.map(textOf), inquiry);
  return new MailComposer({
    from: { name: siteName, address: from },
    to,
    replyTo: address,
    subject: headerText(fill(inquiry.mailSubject, { name, company })),
    date: receivedAt(id),
    messageId: `<${id}@${domainOf(from)}>`,
    headers: {
      "Auto-Submitted": "auto-generated",
      "X-Inquiry-Name": headerText(name),
      "X-Inquiry-Company": headerText(company),
    },
    text: paragraphs.map(paragraphText).join("\n") || "\n",
    html: paragraphs.map(paragraphHtml).join("\n").replaceAll("</ul>\n<ul>", "\n"),
    // Keeps the file legible in a text editor.
    textEncoding: "quoted-printable",
    newline: "windows",
  })
    .compile()
    .build();
}
