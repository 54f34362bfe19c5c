import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { blobId } from "../../core/read/blob-id.ts";
import { isNewerSchema, isSchemaFile, schemaWords } from "../../core/schema/newer-schemas.ts";
import type { KnownSchemas } from "../../model/api/editor.ts";
import { packageFile } from "../package-files.ts";

function schemasIn(root: string, folder: string): [path: string, bytes: Buffer][] {
  if (!existsSync(join(root, folder, "/"))) return [];
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .filter(isSchemaFile)
    .toSorted()
    .map((path) => [path, readFileSync(join(root, path))]);
}

/** The schemas of the engine, and of the blocks beside a content folder. */
export async function knownSchemas(content: string): Promise<KnownSchemas> {
  const known: KnownSchemas = {};
  for (const [path, bytes] of [
    ...schemasIn(packageFile(), "schemas"),
    ...schemasIn(join(content, ".."), "blocks"),
  ])
    known[path] = { id: await blobId(bytes), words: schemaWords(bytes) };
  return known;
}

export async function hasNewerSchemas(content: string): Promise<boolean> {
  const known = await knownSchemas(content);
  return schemasIn(join(content, ".."), "schemas").some(([path, bytes]) => isNewerSchema(path, bytes, known));
}
