// The mail that goes in place of one that a mail server will not take with its files.
import { resolve } from "node:path";
import MailComposer from "nodemailer/lib/mail-composer";
import PostalMime from "postal-mime";
import type { SiteManifest } from "../../model/site/manifest.ts";
import { escapeHtml, fillGaps } from "../../model/content/wording.ts";
import { inquiryFile } from "./archive.ts";
import { referenceOf } from "./reference.ts";
import { withBodyOf } from "./stored-message.ts";

const quoteForShell = (path: string): string => (/^[\w/.-]+$/.test(path) ? path : `"${path}"`);

/** The message with a notice of where its files are in place of them. Undefined if it has no files. */
export async function withoutAttachments(
  message: Buffer,
  data: string,
  id: string,
  { inquiry }: SiteManifest,
): Promise<Buffer | undefined> {
  const { text = "", html = "", attachments } = await PostalMime.parse(message);
  if (attachments.length === 0) return undefined;
  const notice = fillGaps(inquiry.mailWithoutFiles, {
    names: attachments.map(({ filename }) => filename).join(", "),
    file: resolve(inquiryFile(data, "delivered", id)),
    command: `labsite inquiries --data ${quoteForShell(resolve(data))} --save-files ${referenceOf(id)}`,
  });
  const words = new MailComposer({
    text: `${notice}\n\n${text}`,
    html: `<p><strong>${escapeHtml(notice)}</strong></p>\n${html}`,
    textEncoding: "quoted-printable",
    newline: "windows",
  });
  return withBodyOf(message, await words.compile().build());
}
