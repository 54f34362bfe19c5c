import { readFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { HonoRequest } from "hono";
import { LRUCache } from "lru-cache";
import Negotiator from "negotiator";
import type { SiteFile } from "./built-site.ts";

export interface Compression {
  encoding: string;
  /** Of the copy that a build makes. */
  suffix: string;
  compress(data: Buffer | string): Buffer<ArrayBuffer>;
}

/** Best first. At these settings, a page takes a few milliseconds. */
const compressions: Compression[] = [
  {
    encoding: "br",
    suffix: ".br",
    compress: (data) => brotliCompressSync(data, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  },
  { encoding: "gzip", suffix: ".gz", compress: (data) => gzipSync(data) },
];

/** Browsers list gzip before br, so the order of the header is not taken as a preference. */
export function compressionFor(request: HonoRequest): Compression | undefined {
  const negotiator = new Negotiator({ headers: { "accept-encoding": request.header("accept-encoding") } });
  return compressions.find(({ encoding }) => negotiator.encoding([encoding]));
}

/** Room for about a thousand pages. */
const compressionCache = new LRUCache<string, Buffer<ArrayBuffer>>({
  maxSize: 25_000_000,
  sizeCalculation: (data) => data.length,
});

/** Each version of a file is compressed once. */
export function compressedFile(
  { path, size, modifiedAt }: SiteFile,
  { encoding, compress }: Compression,
): Buffer<ArrayBuffer> {
  const key = [encoding, size, modifiedAt, path].join();
  const known = compressionCache.get(key);
  if (known) return known;
  const data = compress(readFileSync(path));
  compressionCache.set(key, data);
  return data;
}
