// An inquiry's record travels in a header of its stored mail, which mail programs pass over.
import { tryParseJson } from "../../model/content/json.ts";
import { type InquiryRecord, parseRecord } from "../../model/inquiry/record.ts";
import { headerValue, recordHeaderName } from "./stored-message.ts";

/** Readers of the file limit its headers. The mail's text has everything all the same. */
const maxRecordBytes = 200_000;

export function recordHeader(record: InquiryRecord | undefined): Record<string, string> {
  const json = Buffer.from(JSON.stringify(record) ?? "");
  // The spaces are where the header is folded.
  const value = json.toString("base64").replace(/.{56}(?=.)/g, "$& ");
  return record && json.length <= maxRecordBytes ? { [recordHeaderName]: value } : {};
}

/** Undefined for an inquiry of format 1 or 2, and for one that a program posted as plain `htmlContent`. */
export const storedRecord = (message: Buffer): InquiryRecord | undefined =>
  parseRecord(tryParseJson(Buffer.from(headerValue(message, recordHeaderName) ?? "", "base64").toString()));
