import { quoteList, quote } from "../problems/phrasing.ts";
import { nodeAt, placeOf } from "../read/json-node.ts";
import type { FieldResolver } from "../resolve/context.ts";
import { didYouMean } from "../problems/suggest.ts";
import { markPlace } from "../resolve/marking.ts";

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

export const labResolvers = { sector, sectorTabs: sector };
