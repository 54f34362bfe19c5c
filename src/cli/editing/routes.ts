import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { getMimeType } from "hono/utils/mime";
import type { EditorFiles } from "../../build/editor/files.ts";
import { folderSource } from "../../build/folder-source.ts";
import { limits } from "../../core/limits.ts";
import { megabytes } from "../../core/problems/phrasing.ts";
import { editorPaths, type FileSizes } from "../../model/api/editor.ts";
import { addSecurityHeaders, editorPolicy } from "../../server/http/security-headers.ts";
import { parseChanges, saveChanges } from "./save.ts";

const maxSaveBytes = 4 * limits.mediaFileBytes;

/** Any site that is open in the browser can call this port, also by DNS rebinding, so Host and Origin are checked. */
const requireSameOrigin: MiddlewareHandler = async ({ req, text }, next) => {
  const host = req.header("host") ?? "";
  if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host))
    return text("The editor answers only as localhost.", 403);
  const origin = req.header("origin") ?? (req.method === "POST" ? "" : `http://${host}`);
  const isForeign = req.header("sec-fetch-site")?.endsWith("-site") && req.path === editorPaths.content;
  if (origin !== `http://${host}` || isForeign) return text("Only the editor's own page may ask this.", 403);
  return next();
};

function packContent(folder: string): Uint8Array<ArrayBuffer> {
  const source = folderSource(folder);
  const files = source
    .list()
    .filter(({ isLink }) => !isLink)
    .map(({ path, bytes }) => ({
      path,
      // The check refuses a larger file unread, so the editor needs no more of it than shows that.
      data: bytes > limits.mediaFileBytes ? new Uint8Array(limits.mediaFileBytes + 1) : source.read(path),
    }));
  const sizes: FileSizes = files.map(({ path, data }) => [path, data.length]);
  return Buffer.concat([Buffer.from(`${JSON.stringify(sizes)}\n`), ...files.map(({ data }) => data)]);
}

export function editingRoutes(folder: string, { page, files }: EditorFiles): Hono {
  const tooLarge = `One save can hold ${megabytes(maxSaveBytes)}. Undo the largest files, and add them in turns.`;
  return new Hono()
    .use(async (context, next) => {
      await next();
      context.res.headers.set("Content-Security-Policy", editorPolicy);
      addSecurityHeaders(context.res.headers);
    })
    .use(requireSameOrigin)
    .get("/", ({ redirect }) => redirect(editorPaths.page))
    .on("GET", [editorPaths.page, `${editorPaths.page}/`], ({ html }) => html(page))
    .get(`${editorPaths.files}*`, ({ req, notFound }) => {
      const file = files.get(req.path);
      const headers = {
        "Content-Type": getMimeType(req.path) ?? "",
        "Cache-Control": "max-age=31536000, immutable",
      };
      return file
        ? new Response(typeof file === "string" ? file : new Uint8Array(file), { headers })
        : notFound();
    })
    .get(
      editorPaths.content,
      () =>
        new Response(packContent(folder), {
          headers: { "Content-Type": "application/octet-stream", "Cache-Control": "no-store" },
        }),
    )
    .post(
      editorPaths.content,
      bodyLimit({ maxSize: maxSaveBytes, onError: ({ text }) => text(tooLarge, 413) }),
      async ({ req, body }) => {
        await saveChanges(folder, parseChanges(await req.json().catch(() => undefined)));
        return body(null, 204);
      },
    )
    .onError((error, { text }) =>
      error instanceof HTTPException ? error.getResponse() : text(error.message, 500),
    );
}
