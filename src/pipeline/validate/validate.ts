import type { ErrorObject } from "ajv";
import { groupBy } from "../group-by.ts";
import type { Problems } from "../problems.ts";
import { type JsonNode, nodeAt, plainValue } from "../read/json-node.ts";
import { explainFields, fieldKeywords } from "./explain-fields.ts";
import { explainValue } from "./explain-value.ts";
import { reportValue } from "./report-value.ts";
import { validatorFor } from "./validators.ts";

function stepsOf(error: ErrorObject): string[] {
  const steps = error.instancePath.split("/").slice(1);
  return steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** Checks a file against its schema, and turns all that ajv says about one mistake into one problem. */
export function validate(root: JsonNode, schemaFile: string, problems: Problems): void {
  const validator = validatorFor(schemaFile);
  if (!validator) throw new Error(`There is no schema ${schemaFile}.`);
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
    else if (!node.isMerged) explainFields(node, errors, problems);
  }
}
