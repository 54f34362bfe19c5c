import { readFileSync } from "node:fs";
import MimeNode from "nodemailer/lib/mime-node";
import type { SiteManifest } from "../../model/site/manifest.ts";
import { errorCode } from "../log.ts";
import type { Envelope } from "./message.ts";

export const damagedReason = "The file is empty or damaged.";

/** This header is stored but not mailed, since mail servers refuse a long one. */
export const recordHeaderName = "X-Inquiry-Record";

const maxHeaderBytes = 1_000_000;

/** A header with the lines that it is folded onto. */
const headerPattern = (name: string): RegExp => new RegExp(`^${name}:.*\\r?\\n(?:[ \\t].*\\r?\\n)*`, "im");

/** The body stays bytes, as it may hold 10 MB of files. */
function splitMessage(message: Buffer): { head: string; body: Buffer } {
  const ends = ["\n\r\n", "\n\n"]
    .map((blankLine) => message.subarray(0, maxHeaderBytes).indexOf(blankLine) + 1)
    .filter(Boolean);
  const end = ends.length > 0 ? Math.min(...ends) : 0;
  return { head: message.toString("latin1", 0, end), body: message.subarray(end) };
}

const boundaryIn = (head: string): string | undefined =>
  /boundary="([^"]+)"/.exec(headerPattern("Content-Type").exec(head)?.[0] ?? "")?.[1];

export interface FilePart {
  head: Buffer;
  base64: Buffer;
}

/** Parts a stored message into itself without its files, and those. A mail parser would take seconds over 10 MB of them. */
export function splitOffFiles(message: Buffer): { rest: Buffer; parts: FilePart[] } {
  const { head } = splitMessage(message);
  const boundary = /^Content-Type: multipart\/mixed/im.test(head) && `\n--${boundaryIn(head)}`;
  const starts: number[] = [];
  for (
    let at = boundary ? message.indexOf(boundary) : -1;
    boundary && at >= 0;
    at = message.indexOf(boundary, at + 1)
  )
    starts.push(at + 1);
  const parts = starts.slice(1, -1).map((start, index) => {
    const part = splitMessage(message.subarray(message.indexOf("\n", start) + 1, starts[index + 2]));
    return { head: Buffer.from(`${part.head}\r\n`, "latin1"), base64: part.body };
  });
  return { rest: message.subarray(0, starts[1]), parts };
}

/** Whether a message has an inquiry's headers, and a body that was not cut off or overwritten. */
export function isIntact(message: Buffer): boolean {
  const { head, body } = splitMessage(message);
  const boundary = boundaryIn(head);
  const ending = body.subarray(-1000).toString("latin1").trimEnd();
  const hasEnding = boundary ? ending.endsWith(`--${boundary}--`) : ending !== "";
  return headerPattern("X-Inquiry-Name").test(head) && hasEnding && !message.includes(0);
}

export const headerValue = (message: Buffer, name: string): string | undefined =>
  headerPattern(name)
    .exec(splitMessage(message).head)?.[0]
    .slice(name.length + 1)
    .trim();

/** A form's recipient as the site now names it, or as it did if the form has gone since. */
export function ownRecipientOf(message: Buffer, { forms }: SiteManifest): string | undefined {
  const formName = headerValue(message, "X-Inquiry-Form");
  const form = forms.find(({ name }) => name === formName);
  return form ? form.to : headerValue(message, "X-Inquiry-To");
}

/** Undefined if the file is missing, and empty if it is unreadable. Other errors, such as EMFILE, are thrown. */
export function readMessage(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    if (["EACCES", "EISDIR", "EIO"].includes(String(errorCode(error)))) return Buffer.alloc(0);
    throw error;
  }
}

/** A stored message's headers over the content of another. */
export function withBodyOf(message: Buffer, other: Buffer): Buffer {
  const { head, body } = splitMessage(other);
  const type = headerPattern("Content-Type");
  const ownHead = splitMessage(message).head.replace(type, () => type.exec(head)?.[0] ?? "");
  return Buffer.concat([Buffer.from(ownHead, "latin1"), body]);
}

/** A stored message as it goes out today: from the present sender, to the present recipients. */
export function readdressMessage(message: Buffer, { name, from, to }: Envelope): Buffer {
  const { head, body } = splitMessage(message);
  const present = `${new MimeNode("text/plain").setHeader({ From: { name, address: from }, To: to }).buildHeaders()}\r\n`;
  const readdressed = ["From", "To"].reduce(
    (all, field) => {
      const line = Buffer.from(headerPattern(field).exec(present)?.[0] ?? "").toString("latin1");
      return headerPattern(field).test(all) ? all.replace(headerPattern(field), () => line) : line + all;
    },
    head.replace(headerPattern(recordHeaderName), ""),
  );
  // An accent before the @ needs SMTPUTF8 on every server along the way. The address still stands in the text.
  const carried = readdressed.replace(headerPattern("Reply-To"), (line) =>
    /[\x80-\xff]/.test(line) ? "" : line,
  );
  return Buffer.concat([Buffer.from(carried, "latin1"), body]);
}
