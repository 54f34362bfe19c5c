import type { ErrorObject } from "ajv";
import type { Schema } from "../../model/content/schema.ts";
import { formatCount, quoteList, quote } from "../problems/phrasing.ts";
import { type Advice, correctInText } from "../problems/problems.ts";
import { asTyped, type JsonNode } from "../read/json-node.ts";
import { didYouMean } from "../problems/suggest.ts";
import { formSubjectOf, outlineOf, subjectOf } from "./naming.ts";
import { describeForJson } from "../schema/schemas.ts";

const typeNames: Record<string, string> = {
  array: "a list in square brackets [ ]",
  boolean: "true or false",
  integer: "a whole number",
  null: "empty (null)",
  number: "a number",
  object: "a group of fields in braces { }",
  string: "a text in quotes",
};

const takesNumber = ({ type }: Schema): boolean => type === "integer" || type?.includes("number") === true;

function explainWrongType(node: JsonNode, schema: Schema): Advice {
  const [wanted = ""] = [schema.type ?? ""].flat();
  const message = `${subjectOf(node)} should be ${typeNames[wanted]}, but it is ${typeNames[node.type]}.`;
  if (node.type === "number" && takesNumber(schema)) {
    const kind = Number.isFinite(node.value) ? "a whole number" : "a smaller number";
    return { message: `${subjectOf(node)} should be ${kind}.`, hint: "Write digits alone, as in 3." };
  }
  if (wanted === "boolean") return { message, hint: "Write true or false, with no quotes." };
  if (node.type === "string" && wanted === "integer")
    return { message, hint: "Write digits alone, with no quotes." };
  if (wanted === "string" && (node.type === "number" || node.type === "boolean"))
    return { message, hint: `Put it in quotes: ${quote(asTyped(node))}.` };
  if (wanted === "array" && node.fields && schema.items)
    return { message, hint: "Put [ before it and ] after it, even if it is the only entry." };
  if (wanted === "string" && node.items)
    return { message, hint: "Write one text with no square brackets. Type \\n\\n between paragraphs." };
  return { message, hint: `Write it like this: ${outlineOf(schema)}` };
}

/** Says what is wrong with one value. */
export function explainValue(node: JsonNode, { keyword, params, parentSchema }: ErrorObject): Advice {
  const schema: Schema = parentSchema ?? {};
  const text = String(node.value);
  const limit = Number(params.limit);
  const cannotBe = `cannot be ${node.type === "string" ? quote(text) : text}.`;
  const advise = (fault: string, hint: string, formHint?: string): Advice => ({
    message: `${subjectOf(node)} ${fault}`,
    hint,
    formMessage: `${formSubjectOf(node, schema)} ${fault}`,
    formHint,
  });
  switch (keyword) {
    case "type": {
      const isTyped = node.type === "string" || node.type === "number";
      const inForm =
        takesNumber(schema) && isTyped ? advise(cannotBe, "", "Write a whole number.") : correctInText(node);
      return { ...inForm, ...explainWrongType(node, schema) };
    }
    case "enum": {
      const hint = didYouMean(text, schema.enum ?? [], `Write ${quoteList(schema.enum ?? [], "or")}.`);
      return advise(cannotBe, hint, "Choose one of the options.");
    }
    case "minItems": {
      const fault = node.items?.length ? "has too few entries." : "is an empty list.";
      const remedy = `Give it at least ${formatCount(limit, "entry", "entries")}`;
      return advise(fault, `${remedy}, like this: ${outlineOf(schema.items)}`, `${remedy}.`);
    }
    case "maxItems":
      return advise("has too many entries.", `Keep ${limit} at most.`);
    case "minimum":
      return advise(cannotBe, `Write ${limit} or more.`);
    case "maximum":
      return advise(cannotBe, `Write ${limit} or less.`);
    default: {
      const { pattern, patternErrorMessage, patternFormHint, description } = schema;
      const takesAnyText = pattern === "\\S";
      return advise(
        text.trim() ? cannotBe : "is empty.",
        patternErrorMessage ?? (describeForJson(schema) || "Correct it."),
        takesAnyText ? "Fill it in." : (patternFormHint ?? patternErrorMessage ?? description),
      );
    }
  }
}
