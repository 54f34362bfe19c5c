import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { BlockReference, FieldReference } from "../../model/api/preview.ts";
import type { Schema } from "../../model/content/schema.ts";
import { describeForJson, resolveRef, kindOf } from "./schemas.ts";

/** The kinds of value that have rules of their own, in an editor's words. Any other goes by its JSON type. */
export const kindWords: Record<string, string> = {
  text: "text",
  markdown: "Markdown",
  phrase: "line of Markdown",
  number: "number",
  link: "link",
  picture: "picture",
  icon: "icon",
};

const typeWords: Record<string, string> = {
  string: "text",
  "number,string": "number or text",
  "boolean,string": "true, false or text",
  integer: "whole number",
  boolean: "true or false",
  object: "group",
};

function describeType(field: Schema): string {
  const { discriminator, enum: choices, items, type } = resolveRef(field);
  if (discriminator) return "block";
  if (choices) return choices.map((choice) => `"${choice}"`).join(" or ");
  if (items) return `list of ${describeType(items).replace(/^(block|group|list|text|line)\b/, "$1s")}`;
  return kindWords[kindOf(field) ?? ""] ?? typeWords[String(type)] ?? String(type);
}

/** The fields of a group, each followed by those that it holds. */
export function fieldReferences(group: Schema, prefix = ""): FieldReference[] {
  const { properties = {}, required = [], oneOf = [] } = resolveRef(group);
  const eitherOr = oneOf.flatMap((choice) => choice.required ?? []);
  return Object.entries(properties).flatMap(([name, declared]) => {
    const field = resolveRef(declared);
    if (field.const || name === "$schema") return [];
    const choice = eitherOr.includes(name) ? ` Give either ${eitherOr.join(" or ")}.` : "";
    const own = {
      name: prefix + name,
      kind: describeType(field),
      isRequired: required.includes(name),
      description: describeForJson(field) + choice,
    };
    return [own, ...fieldReferences(field.items ?? field, `${own.name}${field.items ? "[]" : ""}.`)];
  });
}

export function blockReferences(definitions: BlockDefinitions): BlockReference[] {
  return [...definitions].map(([type, { schema }]) => {
    const examples = (schema.examples ?? []).map((example) => JSON.stringify(example, null, 2));
    return { type, description: describeForJson(schema), fields: fieldReferences(schema), examples };
  });
}
