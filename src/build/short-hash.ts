import { createHash } from "node:crypto";

/** Goes into a file's name, which then changes whenever its bytes do. */
export const shortHash = (data: string | Uint8Array): string =>
  createHash("sha256").update(data).digest("hex").slice(0, 12);
