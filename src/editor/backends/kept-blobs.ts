// A file is fetched once for each version of it, so that a later visit takes a handful of requests.
import { createStore, get, set } from "idb-keyval";
import { blobId } from "../../core/read/blob-id.ts";

const kept = createStore("labsite-files", "blobs");

/** The site's pages may share this storage, so what is found there has to prove itself. */
export async function findKeptBlob(id: string): Promise<Uint8Array | undefined> {
  const bytes = await get<Uint8Array>(id, kept).catch(() => undefined);
  return bytes && (await blobId(bytes)) === id ? bytes : undefined;
}

export const keepBlob = (id: string, bytes: Uint8Array): void =>
  void set(id, bytes, kept).catch(() => undefined);
