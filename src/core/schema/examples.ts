import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { type FileSource, memorySource } from "../read/file-source.ts";
import { fileSchemas } from "./schemas.ts";

export const examplesRoute = "/labsite-block-examples";

/** A site's content, plus a page of every block's examples and the drawing and the form that they name. */
export function withExamples(
  content: FileSource,
  definitions: BlockDefinitions,
  drawing: string,
): FileSource {
  const page = {
    title: "Block gallery",
    description: "Every kind of block, with an example to copy.",
    blocks: [...definitions.values()].flatMap(({ schema }) => schema.examples ?? []),
  };
  const files = {
    [`pages${examplesRoute}.json`]: JSON.stringify(page, null, 2),
    "forms/example.json": JSON.stringify(fileSchemas.form.examples[0]),
    "media/example.svg": drawing,
  };
  const added = memorySource(files);
  const isAdded = (path: string): boolean => Object.hasOwn(files, path);
  return {
    label: content.label,
    list: () => [...content.list().filter(({ path }) => !isAdded(path)), ...added.list()],
    read: (path) => (isAdded(path) ? added : content).read(path),
  };
}
