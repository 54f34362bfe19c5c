import type { ErrorObject } from "ajv";
import type { Schema } from "../../model/content/schema.ts";
import { counted, listed, quote } from "../problems/phrasing.ts";
import type { Advice } from "../problems/problems.ts";
import { asTyped, type JsonNode } from "../read/json-node.ts";
import { didYouMean } from "../problems/suggest.ts";
import { outlineOf, subjectOf } from "./naming.ts";

const typeNames: Record<string, string> = {
  array: "a list in square brackets [ ]",
  boolean: "true or false",
  integer: "a whole number",
  null: "empty (null)",
  number: "a number",
  object: "a group of fields in braces { }",
  string: "a text in quotes",
};

function wrongType(node: JsonNode, schema: Schema): Advice {
  const [wanted = ""] = [schema.type ?? ""].flat();
  const message = `${subjectOf(node)} should be ${typeNames[wanted]}, but it is ${typeNames[node.type]}.`;
  if (
    node.type === "number" &&
    [schema.type].flat().some((type) => type === "number" || type === "integer")
  ) {
    const kind = Number.isFinite(node.value) ? "a whole number" : "a smaller number";
    return { message: `${subjectOf(node)} should be ${kind}.`, hint: "Write digits alone, as in 3." };
  }
  if (wanted === "boolean") return { message, hint: "Write true or false, with no quotes." };
  if (node.type === "string" && wanted === "integer")
    return { message, hint: "Write digits alone, with no quotes." };
  if (wanted === "string" && (node.type === "number" || node.type === "boolean")) {
    return { message, hint: `Put it in quotes: ${quote(asTyped(node))}.` };
  }
  if (wanted === "array" && node.fields && schema.items) {
    return { message, hint: "Put [ before it and ] after it, even if it is the only entry." };
  }
  if (wanted === "string" && node.items) {
    return { message, hint: "Write one text with no square brackets. Type \\n\\n between paragraphs." };
  }
  return { message, hint: `Write it like this: ${outlineOf(schema)}` };
}

/** Says what is wrong with one value. */
export function explainValue(node: JsonNode, { keyword, params, parentSchema }: ErrorObject): Advice {
  const schema: Schema = parentSchema ?? {};
  const subject = subjectOf(node);
  const text = String(node.value);
  const limit = Number(params.limit);
  const cannotBe = `${subject} cannot be ${node.type === "string" ? quote(text) : text}.`;
  switch (keyword) {
    case "type":
      return wrongType(node, schema);
    case "enum":
      return {
        message: cannotBe,
        hint: didYouMean(text, schema.enum ?? [], `Write ${listed(schema.enum ?? [], "or")}.`),
      };
    case "minItems":
      return {
        message: node.items?.length ? `${subject} has too few entries.` : `${subject} is an empty list.`,
        hint: `Give it at least ${counted(limit, "entry", "entries")}, like this: ${outlineOf(schema.items)}`,
      };
    case "maxItems":
      return { message: `${subject} has too many entries.`, hint: `Keep ${limit} at most.` };
    case "minimum":
      return { message: cannotBe, hint: `Write ${limit} or more.` };
    case "maximum":
      return { message: cannotBe, hint: `Write ${limit} or less.` };
    default:
      return {
        message: text.trim() ? cannotBe : `${subject} is empty.`,
        hint: schema.patternErrorMessage ?? schema.description ?? "Correct it.",
      };
  }
}
