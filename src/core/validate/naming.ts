import type { Schema } from "../../model/content/schema.ts";
import { quote, quoteLabel } from "../problems/phrasing.ts";
import { type JsonNode, textAt } from "../read/json-node.ts";
import { resolveRef, plainestBlock } from "../schema/schemas.ts";
import { fieldLabel } from "../schema/labels.ts";

/** How a message refers to a value. */
export function subjectOf(node: JsonNode): string {
  if (!node.parent) return "This file";
  if (!node.parent.items) return quote(node.name);
  const type = textAt(node, "type");
  if (node.name === "blocks") return type ? `This ${type} block` : "This block";
  return `This entry of ${quote(node.name)}`;
}

/** How a form's message refers to a value. */
export function formSubjectOf(node: JsonNode, schema: Schema): string {
  if (node.parent?.fields) return quoteLabel(fieldLabel(node.name, schema));
  if (!node.parent) return "This";
  return node.name === "blocks" ? "This block" : "This entry";
}

/** A value's outline, to show what to type. */
export function outlineOf(declared: Schema = {}): string {
  const schema = resolveRef(declared);
  if (schema.discriminator) return JSON.stringify(plainestBlock, null, 1).replace(/\s+/g, " ");
  if (schema.items) return `[ ${outlineOf(schema.items)} ]`;
  if (schema.enum) return JSON.stringify(schema.enum[0]);
  if (schema.type === "boolean") return "true";
  if (schema.type === "integer" || schema.type?.[0] === "number") return "1";
  if (schema.type !== "object") return '"…"';
  const names = [...(schema.required ?? []), ...(schema.oneOf?.[0]?.required ?? [])];
  return `{ ${names.map((name) => `"${name}": ${outlineOf(schema.properties?.[name])}`).join(", ") || "…"} }`;
}
