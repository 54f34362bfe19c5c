import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readOwnSchema } from "../../core/schema/own-schema.ts";
import type { BlockDefinition, BlockDefinitions } from "../../model/content/block-definition.ts";

export interface OwnBlocks {
  definitions: BlockDefinitions;
  /** The file of each type's component. */
  components: Map<string, string>;
}

export const blocksFolderOf = (content: string): string => join(content, "..", "blocks");

async function importDefinition(file: string): Promise<BlockDefinition> {
  if (!existsSync(file)) return {};
  const [{ runnerImport }, { ownConfigOnly }] = await Promise.all([
    import("vite"),
    import("../bundle-config.ts"),
  ]);
  const { module } = await runnerImport<{ default?: BlockDefinition }>(
    pathToFileURL(file).href,
    ownConfigOnly,
  );
  if (!module.default) throw new Error(`${file} has no default export.`);
  return module.default;
}

/** The blocks in the folder beside a site's content. */
export async function findOwnBlocks(content: string): Promise<OwnBlocks> {
  const root = blocksFolderOf(content);
  const [definitions, components] = [new Map(), new Map<string, string>()];
  for (const type of existsSync(join(root, "/")) ? readdirSync(root).toSorted() : []) {
    const [schema, component] = [join(root, type, `${type}.schema.json`), join(root, type, `${type}.tsx`)];
    const [missing, ...others] = [schema, component].filter((file) => !existsSync(file));
    // A folder with neither may hold code that the blocks share.
    if (others.length > 0) continue;
    if (missing) throw new Error(`The block "${type}" needs the file ${missing}.`);
    const definition = await importDefinition(join(root, type, "definition.ts"));
    definitions.set(type, { ...definition, schema: await readOwnSchema(type, schema, readFileSync(schema)) });
    components.set(type, realpathSync(component));
  }
  return { definitions, components };
}
