import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";

/** Reads UTF-8 and, by its byte-order mark, UTF-16. Any other byte becomes U+FFFD. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes, "utf-8");

/** Tells a file in another encoding from a sound one in which U+FFFD itself was saved. */
export function hasForeignBytes(bytes: Uint8Array): boolean {
  try {
    new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    return false;
  } catch {
    return true;
  }
}
