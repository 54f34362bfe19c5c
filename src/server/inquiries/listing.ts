import PostalMime, { decodeWords } from "postal-mime";
import { inquiryName } from "../../model/inquiry/form.ts";
import { withoutAccents } from "../../model/site/routes.ts";
import { allStoredIds, inquiryFile, receivedAt, inquiryStates } from "./archive.ts";
import { readNote } from "./notes.ts";
import { isReferenceOf, referenceOf } from "./reference.ts";
import { damagedReason, isIntact, readMessage } from "./stored-message.ts";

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

async function readInquiry(data: string, id: string): Promise<StoredInquiry | undefined> {
  for (const state of inquiryStates) {
    const file = inquiryFile(data, state, id);
    const message = readMessage(file);
    if (!message) continue;
    const {
      headers = [],
      replyTo,
      text,
      attachments = [],
    } = (await PostalMime.parse(message).catch(() => undefined)) ?? {};
    const note = state === "set-aside" || attachments.length > 0 ? await readNote(data, id) : {};
    const reason = state === "set-aside" ? (note.reason ?? "It was set aside.") : undefined;
    const header = (name: string): string =>
      decodeWords(headers.find(({ key }) => key === name)?.value ?? "");
    return {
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
      attachments: attachments.flatMap(({ filename }) => filename ?? []),
      suspect: header("x-inquiry-suspect"),
      problem: isIntact(message) ? reason : damagedReason,
      filesNotMailed: state === "delivered" ? note.filesNotMailed : undefined,
    };
  }
  return undefined;
}

const normalizeForSearch = (text: string): string => withoutAccents(text).toLowerCase();

/** Oldest first. It is safe to call while the server runs. `search` is a reference, or else words of the text. */
export async function* listInquiries(data: string, search = ""): AsyncGenerator<StoredInquiry> {
  const ids = await allStoredIds(data);
  const referred = search ? ids.filter((id) => isReferenceOf(id, search)) : [];
  for (const id of referred.length > 0 ? referred : ids) {
    const inquiry = await readInquiry(data, id);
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
