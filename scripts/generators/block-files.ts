import { readdirSync, readFileSync } from "node:fs";
import type { BlockDefinitions } from "../../src/model/content/block-definition.ts";

/** The engine's blocks as their schemas are on disk, whatever has been generated from them so far. */
export const blocksOnDisk: BlockDefinitions = new Map(
  readdirSync("schemas/blocks")
    .toSorted()
    .map((file) => [
      file.replace(".schema.json", ""),
      { schema: JSON.parse(readFileSync(`schemas/blocks/${file}`, "utf8")) },
    ]),
);
