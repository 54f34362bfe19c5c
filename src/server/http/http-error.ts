import { failureCodes, log } from "../log.ts";

/** An error with an HTTP status. Its message is for the caller, and never quotes what was sent. */
export class HttpError extends Error {
  readonly status: number;
  readonly headers: Record<string, string>;

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

/** Any other error is a fault of the server: it is logged, and the caller learns no detail. */
export function toHttpError(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  const place = error instanceof Error ? error.stack?.split("\n").find((line) => /^\s+at /.test(line)) : "";
  log(`A request failed: ${failureCodes(error)} ${place?.trim() ?? ""}`);
  return new HttpError(500, "The server failed. Try again later.");
}

/** An answer in the API's shape, which repeats the status in the body. */
export function apiResponse(
  status: number,
  fields: object = {},
  headers: Record<string, string> = {},
): Response {
  return new Response(JSON.stringify({ responseCode: status, ...fields }), {
    status,
    headers: { "Content-Type": "application/json", "Cache-Control": "no-store", ...headers },
  });
}

export function errorResponse(error: unknown): Response {
  const { status, message, headers } = toHttpError(error);
  return apiResponse(status, { message }, headers);
}
