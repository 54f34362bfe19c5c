import PostalMime, { decodeWords } from "postal-mime";
import { allStoredIds, fileOf, receivedAt, states } from "./archive.ts";
import { readNote } from "./notes.ts";
import { damaged, isWhole, readMessage } from "./stored-message.ts";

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
  /** Why it is not being mailed. Only one that is set aside or damaged has this. */
  problem?: string;
}

async function readInquiry(data: string, id: string): Promise<StoredInquiry | undefined> {
  for (const state of states) {
    const file = fileOf(data, state, id);
    const message = readMessage(file);
    if (!message) continue;
    const { headers = [], replyTo, text } = (await PostalMime.parse(message).catch(() => undefined)) ?? {};
    const reason =
      state === "set-aside" ? ((await readNote(data, id)).reason ?? "It was set aside.") : undefined;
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
      problem: isWhole(message) ? reason : damaged,
    };
  }
  return undefined;
}

/** Oldest first. It is safe to call while the server runs. */
export async function* listInquiries(data: string): AsyncGenerator<StoredInquiry> {
  for (const id of await allStoredIds(data)) {
    const inquiry = await readInquiry(data, id);
    if (inquiry) yield inquiry;
  }
}
