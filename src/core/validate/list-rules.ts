import type { Schema } from "../../model/content/schema.ts";
import { formatCount, quoteList, quote } from "../problems/phrasing.ts";
import type { Problems } from "../problems/problems.ts";
import { type JsonNode, nodeAt } from "../read/json-node.ts";
import { isDraft, isInDraft } from "../read/schedules.ts";

function checkRowLengths(rows: JsonNode, heading: string, problems: Problems): void {
  const wanted = nodeAt(rows.parent, heading)?.items?.length;
  const uneven =
    rows.items?.filter((row) => wanted && row.items?.length && row.items.length !== wanted) ?? [];
  // When every row is off, the one mistake is in the headings.
  for (const row of uneven.length === rows.items?.length ? uneven.slice(0, 1) : uneven) {
    const fault = `This row has ${formatCount(row.items?.length ?? 0, "cell")}`;
    const message = `${fault}, but ${quote(heading)} has ${wanted}.`;
    const hint = 'Give every row one cell for each column. For an empty cell, write "–".';
    problems.error(row, message, hint, { formMessage: `${fault}, but there are ${wanted} columns.` });
  }
}

function checkAscending(entries: JsonNode[], names: string[], problems: Problems): undefined {
  let previous = -Infinity;
  for (const entry of entries.filter(({ fields }) => fields)) {
    const edges = names.flatMap((name) => nodeAt(entry, name) ?? []);
    if (edges.length !== (entry === entries.at(-1) ? 0 : 1)) {
      const hint = `Give each entry one of ${quoteList(names, "or")}, and the last entry neither.`;
      return problems.error(entry, "It is not clear where this entry's range ends.", hint, {
        formHint: "Give each entry exactly one end, and the last entry none.",
      });
    }
    const [edge] = edges;
    if (typeof edge?.value !== "number") continue;
    if (edge.value <= previous) {
      const message = `${edge.value} is not above the entry before it, which ends at ${previous}.`;
      return problems.error(edge, message, "List the entries from lowest to highest.");
    }
    previous = edge.value;
  }
}

/** The rules for lists that JSON Schema has no words for. */
export function checkListRules(list: JsonNode, schema: Schema, problems: Problems): void {
  if (!list.items?.length || list.isFaulty) return;
  if (schema.cellsPer) checkRowLengths(list, schema.cellsPer, problems);
  if (schema.ascendingBy) checkAscending(list.items, schema.ascendingBy, problems);
  if (schema.minItems && list.items.every(isDraft) && !isInDraft(list)) {
    const hint = `Take "draft" off one of them, or ${list.name === "blocks" ? "put it on what holds them" : "delete the block"}.`;
    const message = `Every entry of ${quote(list.name)} is a draft, so there is nothing to show.`;
    problems.error(list, message, hint, {
      formMessage: "Every entry here is a draft, so there is nothing to show.",
      formHint: "Switch “Draft” off for one of them, or on for what holds them.",
    });
  }
}
