import { existsSync } from "node:fs";
import { blocksOnDisk } from "./block-files.ts";

/** Gathers each block's schema and definition, for the code that loads a site. */
export function blockDefinitions(): string {
  const blocks = [...blocksOnDisk.keys()].map((type) => ({
    type,
    name: type.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
    isDefined: existsSync(`src/blocks/${type}/definition.ts`),
  }));
  return [
    "// Generated from schemas/blocks/ and the blocks' folders by `npm run generate`.",
    ...blocks.map(
      ({ type, name }) =>
        `import ${name}Schema from "../../schemas/blocks/${type}.schema.json" with { type: "json" };`,
    ),
    'import type { BlockDefinitions } from "../model/content/block-definition.ts";',
    ...blocks.flatMap(({ type, name, isDefined }) =>
      isDefined ? `import ${name}Definition from "./${type}/definition.ts";` : [],
    ),
    "\nexport const shippedBlocks: BlockDefinitions = new Map(Object.entries({",
    ...blocks.map(
      ({ type, name, isDefined }) =>
        `"${type}": { ${isDefined ? `...${name}Definition, ` : ""}schema: ${name}Schema },`,
    ),
    "}));",
  ].join("\n");
}
