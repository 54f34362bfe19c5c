import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { errorCode } from "../log.ts";
import { makePrivateFolder } from "./durable-files.ts";

// The layout of the data folder. Every later release must be able to read it.

/** An inquiry's state is the folder that it lies in. */
export type InquiryState = "pending" | "set-aside" | "delivered";

/** In the order that an inquiry passes through, so that a reader misses none that moves meanwhile. */
export const inquiryStates: InquiryState[] = ["pending", "set-aside", "delivered"];

export const inquiryFolder = (data: string, name: InquiryState | "tmp" | "notes" | "handling"): string =>
  join(data, "inquiries", name);

/** A new temporary path, where a file is written before it is renamed into place. */
export const newTempFile = (data: string): string => join(inquiryFolder(data, "tmp"), `${randomUUID()}.part`);

export const inquiryFile = (data: string, state: InquiryState, id: string): string =>
  join(inquiryFolder(data, state), `${id}.eml`);

/** An id, such as 20250304T210000123Z-9f86d081884c7d65, is the time of arrival and a digest of the inquiry. */
const idPattern = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z-[0-9a-f]{16}$/;

export const isInquiryId = (text: string): boolean => idPattern.test(text);

export const makeInquiryId = (received: Date, digest: string): string =>
  `${received.toISOString().replace(/[-:.]/g, "")}-${digest}`;

export const receivedAt = (id: string): Date => new Date(id.replace(idPattern, "$1-$2-$3T$4:$5:$6.$7Z"));

export const digestIn = (id: string): string => id.slice(id.indexOf("-") + 1);

/** For `catch`, where a file that is not there is no failure. */
export function ignoreMissing(error: unknown): undefined {
  if (errorCode(error) !== "ENOENT") throw error;
  return undefined;
}

/** Oldest first. */
export async function storedIds(data: string, state: InquiryState): Promise<string[]> {
  const names = (await readdir(inquiryFolder(data, state)).catch(ignoreMissing)) ?? [];
  const ids = names.filter((name) => name.endsWith(".eml")).map((name) => name.slice(0, -".eml".length));
  return ids.filter(isInquiryId).sort();
}

export async function allStoredIds(data: string): Promise<string[]> {
  let ids: string[] = [];
  for (const state of inquiryStates) ids = ids.concat(await storedIds(data, state));
  return [...new Set(ids)].sort();
}

export const isStored = (data: string, id: string): boolean =>
  inquiryStates.some((state) => existsSync(inquiryFile(data, state, id)));

export async function moveInquiry(
  data: string,
  id: string,
  from: InquiryState,
  to: InquiryState,
): Promise<void> {
  // The folder may have been moved away to be archived.
  await makePrivateFolder(inquiryFolder(data, to));
  await rename(inquiryFile(data, from, id), inquiryFile(data, to, id));
}
