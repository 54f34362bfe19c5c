import { toBase64 } from "@exodus/bytes/base64.js";
import { blobId } from "../../core/read/blob-id.ts";
import { type EditedFolder, editorPaths, type FileChange, type FileSizes } from "../../model/api/editor.ts";
import type { FileChanges, Files } from "../../core/edit/files.ts";
import type { Backend } from "../merging/session.ts";

async function call(init?: RequestInit): Promise<Response> {
  const response = await fetch(editorPaths.content, init).catch(() => {
    throw new Error("The editor's program does not answer. Start labsite edit again. Your work is kept.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** The folder that `labsite edit` serves. */
export class Folder implements Backend {
  readonly key: string;
  readonly hasNewerSchemas: boolean;

  constructor({ key, hasNewerSchemas }: EditedFolder) {
    this.key = key;
    this.hasNewerSchemas = hasNewerSchemas;
  }

  async read(): Promise<Files> {
    const bytes = new Uint8Array(await (await call()).arrayBuffer());
    let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
    const sizes: FileSizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
    return new Map(sizes.map(([path, size]) => [path, bytes.slice(at, (at += size))]));
  }

  async write(changes: FileChanges, saved: Files): Promise<void> {
    const list = changes.map(async ([path, bytes]): Promise<FileChange> => {
      const earlier = saved.get(path);
      return { path, was: earlier && (await blobId(earlier)), data: bytes && toBase64(bytes) };
    });
    await call({ method: "POST", body: JSON.stringify(await Promise.all(list)) });
  }
}
