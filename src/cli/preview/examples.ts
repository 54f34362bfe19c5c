import { readFileSync } from "node:fs";
import { type FileSource, memorySource } from "../../core/file-source.ts";
import { fileSchemas } from "../../core/schemas.ts";
import { packageFile } from "../../build/package-files.ts";
import type { BlockDefinitions } from "../../model/block-definition.ts";

export const examplesRoute = "/labsite-block-examples";

/** A site's content, plus a page of every block's examples and the picture and the form that they name. */
export function withExamples(content: FileSource, definitions: BlockDefinitions): FileSource {
  const page = {
    title: "Block gallery",
    description: "Every kind of block, with an example to copy.",
    blocks: [...definitions.values()].flatMap(({ schema }) => schema.examples ?? []),
  };
  const files = {
    [`pages${examplesRoute}.json`]: JSON.stringify(page, null, 2),
    "forms/example.json": JSON.stringify(fileSchemas.form.examples[0]),
    "media/example.svg": readFileSync(packageFile("schemas", "example.svg")),
  };
  const added = memorySource(files);
  const isAdded = (path: string): boolean => Object.hasOwn(files, path);
  return {
    label: content.label,
    list: () => [...content.list().filter(({ path }) => !isAdded(path)), ...added.list()],
    read: (path) => (isAdded(path) ? added : content).read(path),
  };
}
