import { createHash } from "node:crypto";
import { createReadStream, readFileSync } from "node:fs";
import type { HonoRequest } from "hono";
import { getMimeType } from "hono/utils/mime";
import { paths } from "../../model/routes.ts";
import type { BuiltSite, SiteFile } from "./built-site.ts";

interface ByteRange {
  start: number;
  /** The last byte, as HTTP counts. */
  end: number;
}

const largestReadWhole = 256 * 1024;

/** Best first. */
const compressions = [
  { encoding: "br", suffix: ".br" },
  { encoding: "gzip", suffix: ".gz" },
];

const isHashed = (sitePath: string): boolean =>
  sitePath.startsWith(paths.engine) || sitePath.startsWith(paths.media);

export function accepts(request: HonoRequest, encoding: string): boolean {
  return (request.header("accept-encoding") ?? "").split(",").some((choice) => {
    const [name, weight] = choice.toLowerCase().split(";");
    return name?.trim() === encoding && !/^\s*q=0(\.0*)?\s*$/.test(weight ?? "");
  });
}

function compressedCopy(
  request: HonoRequest,
  site: BuiltSite,
  sitePath: string,
): { file: SiteFile; encoding: string } | undefined {
  for (const { encoding, suffix } of compressions) {
    const file = accepts(request, encoding) && site.find(sitePath + suffix);
    if (file) return { file, encoding };
  }
  return undefined;
}

/** Video players ask for one range. Anything more elaborate may be answered with the whole file. */
function requestedRange(request: HonoRequest, size: number, etag: string): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(request.header("range") ?? "") ?? [];
  if ((!first && !last) || (request.header("if-range") ?? etag) !== etag) return undefined;
  if (!first) return { start: Math.max(0, size - Number(last)), end: size - 1 };
  return { start: Number(first), end: Math.min(last ? Number(last) : size, size - 1) };
}

/** Opens the file only when it is read, so that an answer to HEAD leaves nothing open. */
function streamOf(file: SiteFile, range: ByteRange): ReadableStream<Uint8Array> {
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
  const copy = request.header("range") ? undefined : compressedCopy(request, site, sitePath);
  const file = copy?.file ?? site.find(sitePath);
  if (!file) return undefined;
  const bytes = file.size <= largestReadWhole ? readFileSync(file.path) : undefined;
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
  if (!status && request.header("if-none-match")?.includes(etag)) {
    return new Response(null, { status: 304, headers });
  }

  const size = bytes?.length ?? file.size;
  const range = status ? undefined : requestedRange(request, size, etag);
  if (range && range.start > range.end) {
    return new Response(null, { status: 416, headers: { "Content-Range": `bytes */${size}` } });
  }
  const { start, end } = range ?? { start: 0, end: size - 1 };
  if (range) headers.set("Content-Range", `bytes ${start}-${end}/${size}`);
  if (copy) headers.set("Content-Encoding", copy.encoding);
  headers.set("Content-Length", String(end - start + 1));
  const body = bytes?.subarray(start, end + 1) ?? streamOf(file, { start, end });
  return new Response(body, { status: status ?? (range ? 206 : 200), headers });
}
