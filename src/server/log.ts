import { isRecord } from "../model/content/json.ts";

/** Lines go to standard error, and never hold anything that a visitor sent. */
export const log = (line: string): void => console.error(`${new Date().toISOString()} ${line}`);

export const errorCode = (error: unknown): unknown => (isRecord(error) ? error.code : undefined);

/** Describes a failure by its codes alone, since a message, such as a mail server's, may quote an inquiry. */
export function failureCodes(error: unknown): string {
  if (!isRecord(error)) return "unknown";
  const codes = [
    error.code ?? error.name,
    error.originalCode,
    error.syscall,
    error.command,
    error.responseCode,
  ];
  return codes.filter(Boolean).join(" ");
}
