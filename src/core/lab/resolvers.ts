import { quoteList, quote } from "../problems/phrasing.ts";
import { cataloguePath } from "../read/inventory.ts";
import { nodeAt, placeOf, textAt } from "../read/json-node.ts";
import type { FieldResolver, Scope } from "../resolve/context.ts";
import { didYouMean } from "../problems/suggest.ts";
import { markPlace } from "../resolve/marking.ts";
import type { WrittenField } from "../schema/field.ts";
import { kindOf } from "../schema/schemas.ts";
import { anyShows } from "../site/resolved-fields.ts";
import { limitAccreditation, resolveAccreditation } from "./accreditation.ts";
import { amountOf, resolvePrice } from "./prices.ts";
import { listedAnchors, rowIdOf } from "./rows.ts";

const sector: FieldResolver<string> = (node, { context }) => {
  const name = String(node.value);
  const entries = nodeAt(context.content.documents.get("site.json"), "sectors")?.items;
  const listedAs = entries?.find(({ value, isFaulty }) => isFaulty || value === name);
  if (!entries || listedAs)
    return markPlace(context.translator?.text(listedAs ?? node) ?? name, placeOf(node), context);
  const sectors = entries.map(({ value }) => String(value));
  const otherwise = `Add it to "sectors" in site.json${sectors.length ? `, or write ${quoteList(sectors, "or")}` : ""}.`;
  const message = `There is no sector called ${quote(name)}.`;
  const inForm = { formHint: "Choose another, or add it to the sectors in the site's details." };
  return context.problems.error(node, message, didYouMean(name, sectors, otherwise), inForm);
};

export const labResolvers = {
  sector,
  sectorTabs: sector,
  price: resolvePrice,
  accreditation: resolveAccreditation,
};

/** Lets links name the tests that a block lists. */
function admitListedTests({ node, schema, kind }: WrittenField, { context, ids, shownFiles }: Scope): void {
  if (kind !== "block") return;
  const listsAll = anyShows([textAt(node, "type") ?? ""], "tests", context.definitions);
  const named = kindOf(schema.properties?.sector ?? {}) === "sectorTabs" && textAt(node, "sector");
  if (!listsAll && !named) return;
  // The editor shows a row in the catalogue. A sector's page names the file only so that its faults blame no link.
  const isShown = listsAll || context.problems.faultyFiles.has(cataloguePath);
  if (isShown && context.content.files.has(cataloguePath)) shownFiles.add(cataloguePath);
  for (const name of ids.admit(listedAnchors(context, named || undefined))) {
    const message = `A test in this list and an earlier part of the page are both called ${quote(name)} in links.`;
    context.problems.error(node, message, "Change that part's title or id, or the test's code.", {
      formHint: "Change that part's title, or the test's code.",
    });
  }
}

/** Adds to a resolved group what no single field of it can say. */
export function completeGroup(group: Record<string, unknown>, field: WrittenField, scope: Scope): void {
  const { node, schema } = field;
  if (kindOf(schema.properties?.accredited ?? {}) === "accreditation") {
    const [amount, rowId] = [amountOf(nodeAt(node, "price"), scope.context.content), rowIdOf(node)];
    Object.assign(group, amount !== undefined && { amount }, rowId && { rowId });
  }
  limitAccreditation(group, field, scope.context);
  admitListedTests(field, scope);
}
