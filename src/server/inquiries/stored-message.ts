import { readFileSync } from "node:fs";
import MimeNode from "nodemailer/lib/mime-node";
import { errorCode } from "../log.ts";
import type { Envelope } from "./message.ts";

export const damaged = "The file is empty or damaged.";

/** A header with the lines that it is folded onto. */
const header = (name: string): RegExp => new RegExp(`^${name}:.*\\r?\\n(?:[ \\t].*\\r?\\n)*`, "im");

function split(message: Buffer): { head: string; body: string } {
  const text = message.toString("latin1");
  const end = text.search(/(?<=\n)\r?\n/);
  return { head: text.slice(0, Math.max(0, end)), body: text.slice(end) };
}

/** Whether a message has an inquiry's headers, and a body that was not cut off or overwritten. */
export function isWhole(message: Buffer): boolean {
  const { head, body } = split(message);
  const boundary = /boundary="([^"]+)"/.exec(header("Content-Type").exec(head)?.[0] ?? "")?.[1];
  const hasEnding = boundary ? body.trimEnd().endsWith(`--${boundary}--`) : body.trim() !== "";
  return header("X-Inquiry-Name").test(head) && hasEnding && !message.includes(0);
}

/** Nothing if there is no such file. One that cannot be read counts as empty, unless the fault is this process's. */
export function readMessage(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    if (["EACCES", "EISDIR", "EIO"].includes(String(errorCode(error)))) return Buffer.alloc(0);
    throw error;
  }
}

/** A stored message as it goes out today: from the present sender, to the present recipients. */
export function addressed(message: Buffer, { name, from, to }: Envelope): Buffer {
  const { head, body } = split(message);
  const present = `${new MimeNode("text/plain").setHeader({ From: { name, address: from }, To: to }).buildHeaders()}\r\n`;
  const readdressed = ["From", "To"].reduce((all, field) => {
    const line = Buffer.from(header(field).exec(present)?.[0] ?? "").toString("latin1");
    return header(field).test(all) ? all.replace(header(field), () => line) : line + all;
  }, head);
  // An accent before the @ needs SMTPUTF8 on every server along the way. The address still stands in the text.
  const carried = readdressed.replace(header("Reply-To"), (line) => (/[\x80-\xff]/.test(line) ? "" : line));
  return Buffer.from(carried + body, "latin1");
}
