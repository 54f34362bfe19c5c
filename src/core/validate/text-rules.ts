import type { Schema } from "../../model/content/schema.ts";
import { limits } from "../limits.ts";
import { formatNumber, quoteList, quote } from "../problems/phrasing.ts";
import type { Problems } from "../problems/problems.ts";
import { type JsonNode, positionInText } from "../read/json-node.ts";
import { didYouMean } from "../problems/suggest.ts";

export const gap = /(?<!\{)\{\w+\}(?!\})/g;
const gapOrPlural = /(?<!\{)\{(\w+)(?:\|[^{}]*)?\}(?!\})/g;
const formatting = /\*\*[^*]+\*\*|\[[^[\]]+\]\([^()\s]+\)|<\/?(?:a|b|br|em|i|p|strong|su[bp]|u)\b[^<>]*>/i;

/** A label may have only the {gaps} that its description names, since nothing would fill another. */
function checkGaps(node: JsonNode, typed: string, { description = "" }: Schema, problems: Problems): void {
  const offered: string[] = description.match(gap) ?? [];
  const wrong = [...typed.matchAll(gapOrPlural)].find(([, name]) => !offered.includes(`{${name}}`));
  if (!wrong) return;
  const otherwise = offered.length
    ? `Only ${quoteList(offered, "and")} can stand here.`
    : "For a value from constants.json, write {{group.name}}. Otherwise leave the braces out.";
  const message = `Nothing would be filled in for ${quote(wrong[0])}.`;
  problems.warn(positionInText(node, wrong.index), message, didYouMean(wrong[0], offered, otherwise), {
    formHint: "Delete it. “Insert a shared value” lists what can stand here.",
  });
}

/** Warns of what a plain text would show as typed, though it was meant otherwise. */
export function checkPlainText(node: JsonNode, declared: Schema, problems: Problems): void {
  const { typed } = node;
  if (typed === undefined || node.isFaulty) return;
  checkGaps(node, typed, declared, problems);
  const marked = formatting.exec(typed);
  if (!marked) return;
  const message = `${quote(node.name)} takes no formatting, so ${quote(marked[0])} would be shown as typed.`;
  const inForm = { formMessage: `This takes no formatting, so ${quote(marked[0])} would be shown as typed.` };
  problems.warn(positionInText(node, marked.index), message, "Write the words alone.", inForm);
}

/** Rejects a very long value before its field's pattern is tested, which could take minutes. */
export function refuseOverlong(node: JsonNode, { pattern }: Schema, problems: Problems): void {
  const hasFixedForm = pattern?.startsWith("^");
  if (!hasFixedForm || typeof node.value !== "string" || node.value.length <= limits.valueCharacters) return;
  const fault = `is longer than the limit of ${formatNumber(limits.valueCharacters)} characters.`;
  problems.error(node, `${quote(node.name)} ${fault}`, "Shorten it.", { formMessage: `This ${fault}` });
  Object.assign(node, { value: "", isFaulty: true });
}
