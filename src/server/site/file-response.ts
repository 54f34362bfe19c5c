import { createHash } from "node:crypto";
import { createReadStream, readFileSync } from "node:fs";
import type { HonoRequest } from "hono";
import { getMimeType } from "hono/utils/mime";
import parseRange, { type Range } from "range-parser";
import { editorPaths } from "../../model/api/editor.ts";
import { isCompressible, paths } from "../../model/site/routes.ts";
import type { BuiltSite, SiteFile } from "./built-site.ts";
import { compressedFile, compressionFor } from "./compression.ts";

const maxBufferedBytes = 256 * 1024;

const isHashed = (sitePath: string): boolean =>
  [paths.engine, paths.media, editorPaths.files].some((folder) => sitePath.startsWith(folder));

/** Compressing a larger file during a request would block other visitors. */
const maxCompressibleBytes = 4_000_000;

/** The file to send for a path, which may be a compressed copy, with its bytes unless it is too large to hold. */
function bodyFor(
  request: HonoRequest,
  site: BuiltSite,
  sitePath: string,
): { file: SiteFile; bytes?: Buffer<ArrayBuffer>; encoding?: string } | undefined {
  const compression =
    request.header("range") || !isCompressible(sitePath) ? undefined : compressionFor(request);
  const copy = compression && site.find(sitePath + compression.suffix);
  const file = copy ?? site.find(sitePath);
  if (!file) return undefined;
  if (compression && !copy && file.size <= maxCompressibleBytes)
    return { file, bytes: compressedFile(file, compression), encoding: compression.encoding };
  const bytes = file.size <= maxBufferedBytes ? readFileSync(file.path) : undefined;
  return { file, bytes, encoding: copy && compression?.encoding };
}

/** Video players ask for one range. A request for several, or a malformed one, gets the whole file. */
function requestedRange(
  request: HonoRequest,
  size: number,
  etag: string,
): Range | "unsatisfiable" | undefined {
  const header = request.header("range");
  if (!header?.startsWith("bytes=") || (request.header("if-range") ?? etag) !== etag) return undefined;
  const ranges = parseRange(size, header);
  if (typeof ranges === "object") return ranges.length === 1 ? ranges[0] : undefined;
  // range-parser also refuses "the last N bytes" of a shorter file, which HTTP answers with all of it.
  return ranges === -1 && !/^bytes=-0*[1-9]/.test(header) ? "unsatisfiable" : undefined;
}

/** Opens the file only when it is read, so that an answer to HEAD leaves nothing open. */
function streamOf(file: SiteFile, range: Range): ReadableStream<Uint8Array> {
  let chunks: AsyncIterator<Uint8Array> | undefined;
  const source: UnderlyingDefaultSource<Uint8Array> = {
    async pull(controller) {
      chunks ??= createReadStream(file.path, range)[Symbol.asyncIterator]();
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await chunks?.return?.()),
  };
  return new ReadableStream(source, { highWaterMark: 0 });
}

/** Answers with a file of the site, or with nothing when there is none. A `status` makes it unconditional. */
export function fileResponse(
  request: HonoRequest,
  site: BuiltSite,
  sitePath: string,
  status?: number,
): Response | undefined {
  const { file, bytes, encoding } = bodyFor(request, site, sitePath) ?? {};
  if (!file) return undefined;
  // A tag made from the content outlives a rebuild, and is the same on every instance.
  const digest = createHash("sha256").update(bytes ?? `${file.size}-${file.modifiedAt}`);
  const etag = `"${digest.digest("base64url").slice(0, 22)}"`;
  const headers = new Headers({
    "Cache-Control": isHashed(sitePath) ? "public, max-age=31536000, immutable" : "no-cache",
    "Content-Type": getMimeType(sitePath.toLowerCase()) ?? "application/octet-stream",
    "Accept-Ranges": "bytes",
    ETag: etag,
    Vary: "Accept-Encoding",
  });
  if (!status && request.header("if-none-match")?.includes(etag))
    return new Response(null, { status: 304, headers });

  const size = bytes?.length ?? file.size;
  const range = status ? undefined : requestedRange(request, size, etag);
  if (range === "unsatisfiable")
    return new Response(null, { status: 416, headers: { "Content-Range": `bytes */${size}` } });
  const { start, end } = range ?? { start: 0, end: size - 1 };
  if (range) headers.set("Content-Range", `bytes ${start}-${end}/${size}`);
  if (encoding) headers.set("Content-Encoding", encoding);
  headers.set("Content-Length", String(end - start + 1));
  const body = bytes?.subarray(start, end + 1) ?? streamOf(file, { start, end });
  return new Response(body, { status: status ?? (range ? 206 : 200), headers });
}
