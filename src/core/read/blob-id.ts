import { toHex } from "@exodus/bytes/hex.js";

/** The name that Git gives these bytes. */
export async function blobId(bytes: Uint8Array): Promise<string> {
  const blob = new Blob([`blob ${bytes.length}\0`, new Uint8Array(bytes)]);
  return toHex(new Uint8Array(await crypto.subtle.digest("SHA-1", await blob.arrayBuffer())));
}
