import { bodyLimit } from "hono/body-limit";
import { isRecord } from "../../model/content/json.ts";
import { Refusal } from "./refusal.ts";
import type { RequestContext } from "./visitor.ts";

export const largestBody = 256 * 1024;

export const tooLarge = (): Refusal => new Refusal(413, `The body is larger than ${largestBody / 1024} KB.`);

/** Stops at the limit, whatever length the request declares. */
export async function readBody(context: RequestContext, maxSize: number): Promise<Buffer> {
  const onError = (): Promise<never> => Promise.reject(tooLarge());
  try {
    await bodyLimit({ maxSize, onError })(context, async () => undefined);
    return Buffer.from(await context.req.arrayBuffer());
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(400, "The body is incomplete.");
  }
}

// Strict, because text in another encoding would be stored with its accents lost.
const utf8 = new TextDecoder("utf-8", { fatal: true });

export async function readJsonObject(context: RequestContext): Promise<Record<string, unknown>> {
  const body = await readBody(context, largestBody);
  let value: unknown;
  try {
    value = JSON.parse(utf8.decode(body));
  } catch {
    throw new Refusal(400, "The body is not valid JSON in UTF-8.");
  }
  if (!isRecord(value)) throw new Refusal(400, "The body must be a JSON object.");
  return value;
}

export function requiredText(body: Record<string, unknown>, field: string, maxLength = Infinity): string {
  const value = body[field];
  if (typeof value !== "string") throw new Refusal(400, `"${field}" must be a string.`);
  if (!value.trim()) throw new Refusal(400, `"${field}" must not be empty.`);
  if (value.length > maxLength) throw new Refusal(400, `"${field}" is longer than ${maxLength} characters.`);
  return value;
}
