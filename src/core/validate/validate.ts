import type { ErrorObject } from "ajv";
import type { Schema } from "../../model/content/schema.ts";
import { groupBy } from "../helpers/group-by.ts";
import type { Problems } from "../problems/problems.ts";
import { type JsonNode, nodeAt, plainValue } from "../read/json-node.ts";
import { explainBlockType } from "./explain-block-type.ts";
import { explainFields, fieldKeywords } from "./explain-fields.ts";
import { explainValue } from "./explain-value.ts";
import { reportValue } from "./report-value.ts";
import { validators } from "./validators.ts";
import { allIn, blocksIn, type WrittenField } from "../schema/field.ts";

function stepsOf(error: ErrorObject): string[] {
  const steps = error.instancePath.split("/").slice(1);
  return steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** Turns all that ajv says about one mistake into one problem. */
function validateValue(root: JsonNode, schema: Schema, problems: Problems): void {
  const validator = validators.get(schema);
  if (!validator) throw new Error("A schema was used before its validator was prepared.");
  if (validator(plainValue(root))) return;
  const found = (validator.errors ?? []).filter(({ keyword }) => keyword !== "if");
  const errorsByNode = [...groupBy(found, (error) => nodeAt(root, ...stepsOf(error)) ?? root)].filter(
    ([node]) => !node.isFaulty,
  );
  for (const [node, errors] of errorsByNode) {
    if (problems.isFull(root.file)) return;
    const valueError =
      errors.find(({ keyword }) => keyword === "type") ??
      errors.find(({ keyword }) => !fieldKeywords.has(keyword));
    if (valueError) reportValue(node, explainValue(node, valueError), problems);
    else if (!node.isMerged) explainFields(node, errors, schema, problems);
  }
}

/** Checks a file against its schema, and each block in it against that of its type. */
export function validate(file: WrittenField, problems: Problems): void {
  const { node: root, schema, definitions } = file;
  validateValue(root, schema, problems);
  for (const [block, type] of blocksIn(allIn(file))) {
    if (problems.isFull(root.file)) return;
    const definition = definitions.get(type);
    if (definition) validateValue(block, definition.schema, problems);
    else if (!block.isMerged) explainBlockType(block, definitions, problems);
  }
}
