import { quote } from "../problems/phrasing.ts";
import { type Advice, type SourcePosition, lineAndColumn, type Problems } from "../problems/problems.ts";
import type { JsonNode } from "../read/json-node.ts";

const lineOf = (place: SourcePosition): string => `line ${lineAndColumn(place).line} of ${place.file.path}`;

/** Reports a wrong value, once, and says so if a constant gave it. */
export function reportValue(node: JsonNode, advice: Advice, problems: Problems): undefined {
  const { origin, typed = "" } = node;
  const { message, hint, formMessage, formHint = hint } = advice;
  node.isFaulty = true;
  if (origin?.isFaulty) return;
  // site.json only refers to constants, so the problem is reported at the constant, which is what was edited.
  if (origin && node.file.path === "site.json") {
    origin.isFaulty = true;
    return problems.error(origin, message, `${hint} This constant is used on ${lineOf(node)}.`, {
      formMessage,
      formHint,
    });
  }
  const source = origin ? lineOf(origin) : "constants.json";
  const note = typed.includes("{{") ? ` The value comes from ${quote(typed)}: see ${source}.` : "";
  problems.error(node, message, hint + note, { formMessage, formHint });
}
