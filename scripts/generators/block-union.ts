import { blocksOnDisk } from "./block-files.ts";

/** The schema of "any block": one branch for each file in schemas/blocks. */
export function blockUnion(): string {
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    $comment: "Generated from the blocks folder by npm run generate.",
    title: "Block",
    description: "One part of a page. Its type decides which other fields it takes.",
    type: "object",
    required: ["type"],
    discriminator: { propertyName: "type" },
    oneOf: [...blocksOnDisk.keys()].map((type) => ({ $ref: `blocks/${type}.schema.json` })),
  };
  return JSON.stringify(schema, null, 2);
}
