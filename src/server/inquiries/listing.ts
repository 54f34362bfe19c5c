import PostalMime, { decodeWords, type Email } from "postal-mime";
import { inquiryName } from "../../model/inquiry/form.ts";
import type { InquiryRecord } from "../../model/inquiry/record.ts";
import { withoutAccents } from "../../model/site/routes.ts";
import { allStoredIds, inquiryFile, type InquiryState, receivedAt, inquiryStates } from "./archive.ts";
import { readNote } from "./notes.ts";
import { storedRecord } from "./record-header.ts";
import { isReferenceOf, referenceOf } from "./reference.ts";
import { damagedReason, type FilePart, isIntact, readMessage, splitOffFiles } from "./stored-message.ts";

export interface StoredInquiry {
  id: string;
  /** In UTC, as ISO 8601. */
  received: string;
  delivered: boolean;
  name: string;
  company: string;
  /** Empty when the inquiry gave no usable address. */
  email: string;
  text: string;
  file: string;
  reference: string;
  form: string;
  /** The names of the files that came with it. */
  attachments: string[];
  /** Why it seems to be a robot's. Empty if it does not. */
  suspect: string;
  /** Why it is not being mailed. Only one that is set aside or damaged has this. */
  problem?: string;
  /** Only one that was mailed without its files has this, until they are saved. */
  filesNotMailed?: boolean;
}

export interface InquiryFile {
  name: string;
  /** About right, without decoding it. */
  size: number;
  read(): Buffer;
}

/** All that is stored of one inquiry. */
export interface OpenedInquiry {
  inquiry: StoredInquiry;
  state: InquiryState;
  subject: string;
  html: string;
  files: InquiryFile[];
  record?: InquiryRecord;
}

const parse = (message: Buffer): Promise<Partial<Email>> => PostalMime.parse(message).catch(() => ({}));

async function fileOf({ head, base64 }: FilePart): Promise<InquiryFile> {
  const name = (await parse(head)).attachments?.[0]?.filename ?? "file";
  // Each line holds 57 bytes in 78 characters.
  return {
    name,
    size: Math.ceil((base64.length * 57) / 78),
    read: () => Buffer.from(base64.toString("latin1"), "base64"),
  };
}

export async function openInquiry(data: string, id: string): Promise<OpenedInquiry | undefined> {
  for (const state of inquiryStates) {
    const file = inquiryFile(data, state, id);
    const message = readMessage(file);
    if (!message) continue;
    const { rest, parts } = splitOffFiles(message);
    const [{ headers = [], replyTo, text, html = "", subject = "" }, files] = [
      await parse(rest),
      await Promise.all(parts.map(fileOf)),
    ];
    const note = state === "set-aside" || files.length > 0 ? await readNote(data, id) : {};
    const reason = state === "set-aside" ? (note.reason ?? "It was set aside.") : undefined;
    const header = (name: string): string =>
      decodeWords(headers.find(({ key }) => key === name)?.value ?? "");
    const inquiry = {
      id,
      received: receivedAt(id).toISOString(),
      delivered: state === "delivered",
      name: header("x-inquiry-name"),
      company: header("x-inquiry-company"),
      email: replyTo?.[0]?.address ?? "",
      text: text?.replaceAll("\r\n", "\n").trim() ?? "",
      file,
      reference: referenceOf(id),
      form: header("x-inquiry-form") || inquiryName,
      attachments: files.map(({ name }) => name),
      suspect: header("x-inquiry-suspect"),
      problem: isIntact(message) ? reason : damagedReason,
      filesNotMailed: state === "delivered" ? note.filesNotMailed : undefined,
    };
    return { inquiry, state, subject, html, files, record: storedRecord(rest) };
  }
  return undefined;
}

export const normalizeForSearch = (text: string): string => withoutAccents(text).toLowerCase();

/** Oldest first. It is safe to call while the server runs. `search` is a reference, or else words of the text. */
export async function* listInquiries(data: string, search = ""): AsyncGenerator<StoredInquiry> {
  const ids = await allStoredIds(data);
  const referred = search ? ids.filter((id) => isReferenceOf(id, search)) : [];
  for (const id of referred.length > 0 ? referred : ids) {
    const { inquiry } = (await openInquiry(data, id)) ?? {};
    if (!inquiry) continue;
    const { name, company, text } = inquiry;
    if (
      !search ||
      referred.length > 0 ||
      normalizeForSearch([name, company, text].join("\n")).includes(normalizeForSearch(search))
    )
      yield inquiry;
  }
}
