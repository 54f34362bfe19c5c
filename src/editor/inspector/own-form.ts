import { childrenOf, type Field, isEntry, isGroup } from "../../core/schema/field.ts";

const mostInline = 5;

/** Whether a group gets the form to itself, rather than standing inside that of its holder. */
export function hasOwnForm(field: Field): boolean {
  if (!field.parent || !isGroup(field)) return !field.parent;
  const inner = childrenOf(field);
  const isSmall = inner.length <= mostInline && inner.every((each) => !isGroup(each) && !each.schema.items);
  return isEntry(field) || !isSmall;
}
