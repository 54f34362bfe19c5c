// What a form holds and how its send stands. Both outlive the form, as the visitor may move on and come back.
import { atom, type PrimitiveAtom } from "jotai";
import { readStored, storedListAtom, writeStored } from "../../client/storage.ts";
import { isRecord } from "../../model/content/json.ts";
import type { FormErrors } from "../../model/inquiry/form-errors.ts";
import { parseReceipt, type Receipt } from "../../model/inquiry/record.ts";

/**
 * "composed" ends the form's work on a site with no API, where the visitor sends an e-mail.
 * "unconfirmed": the page was reloaded or the site left, and no confirmation had come.
 */
export type FormStatus = "idle" | "invalid" | "sending" | "sent" | "failed" | "composed" | "unconfirmed";

export interface FormState {
  status: FormStatus;
  /** A file field's answers are the names of its files, which outlast a reload as the files do not. */
  answers: URLSearchParams;
  files: Map<string, File[]>;
  /** How much of the files has been uploaded, from 0 to 1. */
  progress?: number;
  /** Why the send failed, where the server has said so. */
  reason?: string;
  /** The server's messages, each until its field is changed. */
  refusals?: FormErrors;
  receipt?: Receipt;
  /** The link to the place where Submit was pressed. A form's other places share its answers, but not its outcome. */
  place?: string;
}

/** What this browser has sent, newest first. */
export const receiptsAtom = storedListAtom("receipts", parseReceipt);

const formAtoms = new Map<string, PrimitiveAtom<FormState>>();

export function formAtom(form: string): PrimitiveAtom<FormState> {
  const state =
    formAtoms.get(form) ??
    atom<FormState>({ status: "idle", answers: new URLSearchParams(), files: new Map() });
  formAtoms.set(form, state);
  return state;
}

export function withAnswers(
  answers: URLSearchParams,
  changes: Iterable<readonly [name: string, answers: string[]]>,
): URLSearchParams {
  const next = new URLSearchParams(answers);
  for (const [name, given] of changes) {
    next.delete(name);
    for (const answer of given) if (answer) next.append(name, answer);
  }
  return next;
}

/** A file field's files, after the names that a reload has left without one. */
export function heldFiles(field: string, { answers, files }: FormState): (File | string)[] {
  const chosen = files.get(field) ?? [];
  return [...answers.getAll(field).filter((name) => !chosen.some((file) => file.name === name)), ...chosen];
}

// Session storage: personal details should not outlive the window on a shared computer.
const draftKey = (form: string): string => `${form}-draft`;

export function storedDraft(form: string): URLSearchParams {
  const stored = readStored("sessionStorage", draftKey(form));
  const fields = Object.entries(isRecord(stored) ? stored : {});
  return withAnswers(
    new URLSearchParams(),
    fields.map(([name, given]) => [name, [given].flat().map(String)] as const),
  );
}

export function storeDraft(form: string, answers: URLSearchParams): void {
  const fields = [...answers.keys()].map((name) => [name, answers.getAll(name)]);
  writeStored("sessionStorage", draftKey(form), fields.length > 0 ? Object.fromEntries(fields) : undefined);
}
