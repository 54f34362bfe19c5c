import { toBase64 } from "@exodus/bytes/base64.js";
import { extensionOf } from "../../core/media/inspect.ts";
import { recolourDrawing } from "../../core/media/recolouring.ts";
import { memoize } from "../../core/helpers/memoize.ts";
import { textOf } from "../../core/edit/files.ts";

const urlCache = memoize((_bytes: Uint8Array) => new Map<string, string>());

/**
 * An address for a picture or a font that may be on no host yet. A blob's address has the editor's origin, so no blob
 * is given a type that could run: a drawing becomes a data address, which has no origin at all.
 */
export function mediaUrl(path: string, bytes: Uint8Array, colours?: Record<string, string>): string {
  const isDrawing = extensionOf(path) === "svg";
  const key = JSON.stringify([isDrawing, colours]);
  const address =
    urlCache(bytes).get(key) ??
    (isDrawing
      ? `data:image/svg+xml;base64,${toBase64(colours ? new TextEncoder().encode(recolourDrawing(textOf(bytes), colours)) : bytes)}`
      : URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: "image/png" })));
  urlCache(bytes).set(key, address);
  return address;
}
