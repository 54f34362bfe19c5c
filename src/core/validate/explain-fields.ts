import type { ErrorObject } from "ajv";
import type { Schema } from "../../model/content/schema.ts";
import { limits } from "../limits.ts";
import { joinWords, quoteList, quote, quoteLabel } from "../problems/phrasing.ts";
import { correctInText, type Problems } from "../problems/problems.ts";
import { type JsonNode, positionOfName } from "../read/json-node.ts";
import { nearest } from "../problems/suggest.ts";
import { formSubjectOf, outlineOf, subjectOf } from "./naming.ts";
import { fieldLabel } from "../schema/labels.ts";
import { describeForJson, resolveRef } from "../schema/schemas.ts";

/** The rules that are about which fields a group has. */
export const fieldKeywords = new Set(["additionalProperties", "dependencies", "oneOf", "required"]);

/** A field that a block needs unless it has another. */
const isConditional = ({ schemaPath }: ErrorObject): boolean => schemaPath === "#/else/required";

/** Reports unknown and missing fields. A misspelt name is both at once, and counts as one mistake. */
export function explainFields(
  group: JsonNode,
  errors: ErrorObject[],
  outermost: Schema,
  problems: Problems,
): undefined {
  const schema: Schema =
    errors.find(({ parentSchema }) => parentSchema?.properties)?.parentSchema ??
    (errors.some(isConditional) ? outermost : {});
  const { properties = {}, required = [], oneOf = [] } = schema;
  const fields = group.fields ?? new Map<string, JsonNode>();
  const subject = subjectOf(group);
  const inForm = (verb: string, names: string[], last: "and" | "or"): string => {
    const labels = names.map((name) => quoteLabel(fieldLabel(name, resolveRef(properties[name] ?? {}))));
    return `${formSubjectOf(group, schema)} ${verb} ${joinWords(labels, last)}.`;
  };

  const unknown = [...fields.values()].filter(({ name }) => !Object.hasOwn(properties, name));
  if (
    unknown.length === fields.size &&
    required.length > 1 &&
    !unknown.some(({ name }) => nearest(name, required))
  ) {
    const message = `${subject} needs ${quoteList(required, "and")}.`;
    return problems.error(group, message, `Write it like this: ${outlineOf(schema)}`, {
      formMessage: inForm("needs", required, "and"),
      formHint: "Fill them in.",
    });
  }

  // Each need is met by any one of its names.
  const alternatives = oneOf.flatMap((branch) => branch.required ?? []);
  const dependants = errors.flatMap((error) =>
    error.keyword === "dependencies" || isConditional(error) ? [String(error.params.missingProperty)] : [],
  );
  let needs = [...[...required, ...dependants].map((name) => [name]), alternatives].filter(
    (names) => names.length > 0 && !names.some((name) => fields.has(name)),
  );

  const absent = Object.keys(properties).filter((name) => !fields.has(name) && name !== "$schema");
  for (const field of unknown.slice(0, limits.problemsPerFile + 1)) {
    const onlyGap = unknown.length === 1 && needs.length === 1 ? needs[0]?.[0] : undefined;
    const meant = nearest(field.name, needs.flat()) ?? nearest(field.name, absent) ?? onlyGap;
    needs = needs.filter((names) => !meant || !names.includes(meant));
    const others = absent.length ? ` The fields that can be added here are ${quoteList(absent, "and")}.` : "";
    const hint = meant
      ? `Did you mean ${quote(meant)}?`
      : `Delete it, or move it to where it belongs.${others}`;
    const message = `${subject} has no field called ${quote(field.name)}.`;
    problems.error(positionOfName(field), message, hint, correctInText(field));
  }

  for (const names of needs) {
    const [name = ""] = names;
    const missing = resolveRef(properties[name] ?? {});
    const hint = `Add "${name}": ${outlineOf(missing)}. ${describeForJson(missing)}`;
    problems.error(group, `${subject} needs ${quoteList(names, "or")}.`, hint, {
      formMessage: inForm("needs", names, "or"),
      formHint: names.length > 1 ? "Choose one of them." : "Fill it in.",
    });
  }

  const [first, second] = [...fields.values()].filter(({ name }) => alternatives.includes(name));
  if (first && second) {
    const both = alternatives.filter((name) => name === first.name || name === second.name);
    const message = `${subject} has both ${quoteList(both, "and")}.`;
    const hint = "Keep one of the two.";
    problems.error(positionOfName(second), message, hint, { formMessage: inForm("has both", both, "and") });
  }
}
