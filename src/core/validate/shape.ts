import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { Schema } from "../../model/content/schema.ts";
import { type JsonNode, textAt } from "../read/json-node.ts";
import { type Shape, shapeOf } from "../schema/schemas.ts";

export const shapeOfNode = (node: JsonNode, declared: Schema, definitions: BlockDefinitions): Shape =>
  shapeOf(declared, node.fields && textAt(node, "type"), definitions);

/** The entries or fields of a value that its schema knows, each with its own schema. */
export function knownChildren(node: JsonNode, { items, properties = {} }: Schema): [JsonNode, Schema][] {
  if (node.items) return items ? node.items.map((item) => [item, items]) : [];
  const known: [JsonNode, Schema][] = [];
  node.fields?.forEach((field, name) => {
    const schema = Object.hasOwn(properties, name) && name !== "$schema" ? properties[name] : undefined;
    if (schema) known.push([field, schema]);
  });
  return known;
}

/** Calls `visit` for a value and all that it holds, outermost first. */
export function eachValue(
  node: JsonNode,
  declared: Schema,
  definitions: BlockDefinitions,
  visit: (node: JsonNode, shape: Shape, declared: Schema) => void,
): void {
  const shape = shapeOfNode(node, declared, definitions);
  visit(node, shape, declared);
  for (const [child, schema] of knownChildren(node, shape.schema))
    eachValue(child, schema, definitions, visit);
}

/** A file's blocks, at any depth, each with its type. */
export function blocksIn(
  root: JsonNode,
  schema: Schema,
  definitions: BlockDefinitions,
): [JsonNode, string][] {
  const blocks: [JsonNode, string][] = [];
  eachValue(root, schema, definitions, (node, { kind }) => {
    if (kind === "block" && node.fields) blocks.push([node, textAt(node, "type") ?? ""]);
  });
  return blocks;
}
