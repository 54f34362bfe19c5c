import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { isRecord } from "../../model/content/json.ts";
import { HttpError } from "./http-error.ts";

export const maxBodyBytes = 256 * 1024;

export const bodyTooLarge = (limit = maxBodyBytes): HttpError =>
  new HttpError(413, `The body is larger than ${Math.floor(limit / 1024)} KB.`);

/** Stops at the limit, whatever length the request declares. */
export async function readBody(context: Context, maxSize: number): Promise<Buffer> {
  const onError = (): Promise<never> => Promise.reject(bodyTooLarge(maxSize));
  try {
    await bodyLimit({ maxSize, onError })(context, async () => undefined);
    return Buffer.from(await context.req.arrayBuffer());
  } catch (error) {
    throw error instanceof HttpError ? error : new HttpError(400, "The body is incomplete.");
  }
}

// Strict, because text in another encoding would be stored with its accents lost.
const utf8 = new TextDecoder("utf-8", { fatal: true });

export async function readJsonObject(
  context: Context,
  maxSize = maxBodyBytes,
): Promise<Record<string, unknown>> {
  const body = await readBody(context, maxSize);
  let value: unknown;
  try {
    value = JSON.parse(utf8.decode(body));
  } catch {
    throw new HttpError(400, "The body is not valid JSON in UTF-8.");
  }
  if (!isRecord(value)) throw new HttpError(400, "The body must be a JSON object.");
  return value;
}

export function requiredText(body: Record<string, unknown>, field: string, maxLength = Infinity): string {
  const value = body[field];
  if (typeof value !== "string") throw new HttpError(400, `"${field}" must be a string.`);
  if (!value.trim()) throw new HttpError(400, `"${field}" must not be empty.`);
  if (value.length > maxLength)
    throw new HttpError(400, `"${field}" is longer than ${maxLength} characters.`);
  return value;
}
