import type { Readable } from "node:stream";
import { domainToASCII } from "node:url";
import MailComposer from "nodemailer/lib/mail-composer";
import { encodeWord } from "nodemailer/lib/mime-funcs";
import type { Form } from "../../model/inquiry/form.ts";
import type { InquiryPayload } from "../../model/inquiry/protocol.ts";
import type { InquiryRecord } from "../../model/inquiry/record.ts";
import { mailSubjectOf } from "../../model/inquiry/letter.ts";
import type { SiteManifest } from "../../model/site/manifest.ts";
import type { Attachment } from "../../model/inquiry/submission.ts";
import { escapeHtml, withoutControls } from "../../model/content/wording.ts";
import type { ServerSettings } from "../settings.ts";
import { receivedAt } from "./archive.ts";
import { type Paragraph, joinRuns } from "./paragraphs.ts";
import { recordHeader } from "./record-header.ts";
import { referenceOf } from "./reference.ts";

export interface Envelope {
  /** The name beside the sender's address. */
  name: string;
  from: string;
  to: string[];
}

/** What mail needs to know of a site. */
export type MailingSite = Pick<SiteManifest, "name" | "url"> & { contact: { email: string } };

/** A file that was sent with a form, and lies in the data folder for now. */
export interface UploadedFile extends Attachment {
  path: string;
  digest: string;
}

/** What a mail is written from. */
export interface Letter extends InquiryPayload {
  form: Form;
  paragraphs: Paragraph[];
  replyTo?: string;
  isUrgent: boolean;
  /** Why it seems to be a robot's. */
  suspicions: string[];
  uploads: UploadedFile[];
  /** Missing where a program posted words alone. */
  record?: InquiryRecord;
}

/** Nothing that a visitor sends has a say in who gets the mail. `ownRecipient` is a form's, from the built site. */
export function envelopeOf(
  { recipients, sender }: ServerSettings,
  { name, contact }: MailingSite,
  ownRecipient?: string,
): Envelope {
  return {
    name,
    from: sender ?? recipients?.[0] ?? contact.email,
    to: ownRecipient ? [ownRecipient] : (recipients ?? [contact.email]),
  };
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

const paragraphAsPlainText = (paragraph: Paragraph): string =>
  (paragraph.isListItem ? "- " : "") + joinRuns(paragraph);

/** The whole .eml file of an inquiry. Its attachments pass through, and are never held whole. */
export function composeMessage(
  id: string,
  letter: Letter,
  { inquiry }: SiteManifest,
  envelope: Envelope,
): Readable {
  const { form, paragraphs, replyTo, isUrgent, suspicions, uploads } = letter;
  const [name, company, reference] = [oneLine(letter.name), oneLine(letter.company), referenceOf(id)];
  const marks = [suspicions.length > 0 && inquiry.mailSuspect, isUrgent && inquiry.mailUrgent].flatMap(
    (mark) => (mark ? `[${mark}] ` : []),
  );
  return new MailComposer({
    from: { name: envelope.name, address: envelope.from },
    to: envelope.to,
    replyTo,
    subject: headerText(`${marks.join("")}${mailSubjectOf(form, { name, company })} [${reference}]`),
    date: receivedAt(id),
    messageId: `<${id}@${domainOf(envelope.from)}>`,
    headers: {
      "Auto-Submitted": "auto-generated",
      "X-Inquiry-Name": headerText(name),
      "X-Inquiry-Company": headerText(company),
      "X-Inquiry-Reference": reference,
      "X-Inquiry-Form": form.name,
      ...(form.to && { "X-Inquiry-To": form.to }),
      ...(suspicions.length > 0 && { "X-Inquiry-Suspect": suspicions.join("; ") }),
      ...recordHeader(letter.record),
    },
    text: paragraphs.map(paragraphAsPlainText).join("\n") || "\n",
    html: paragraphs.map(paragraphHtml).join("\n").replaceAll("</ul>\n<ul>", "\n"),
    // In base64 whatever they hold, so that no line end in them is changed.
    attachments: uploads.map(({ name: filename, path }) => ({
      filename,
      path,
      contentTransferEncoding: "base64",
    })),
    // Keeps the file legible in a text editor.
    textEncoding: "quoted-printable",
    newline: "windows",
  })
    .compile()
    .createReadStream();
}
