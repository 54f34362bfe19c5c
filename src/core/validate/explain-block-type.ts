import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { quoteList, quote } from "../problems/phrasing.ts";
import { correctInText, type Problems } from "../problems/problems.ts";
import { type JsonNode, positionOfName } from "../read/json-node.ts";
import { plainestBlock } from "../schema/schemas.ts";
import { didYouMean, nearest } from "../problems/suggest.ts";

/** The one type that takes exactly a block's fields, for a name such as "paragraph" that is no slip of the hand. */
function typeByFields({ fields = new Map() }: JsonNode, definitions: BlockDefinitions): string | undefined {
  const names = new Set([...fields.keys(), "type"]);
  const fitting = [...definitions].filter(([, { schema }]) => {
    const { properties = {}, required = [] } = schema;
    return required.every((name) => names.has(name)) && [...names].every((name) => name in properties);
  });
  return fitting.length === 1 ? fitting[0]?.[0] : undefined;
}

/** Reports a block whose type is missing or unknown. */
export function explainBlockType(
  block: JsonNode,
  definitions: BlockDefinitions,
  problems: Problems,
): undefined {
  const types = [...definitions.keys()].toSorted();
  const choices = `The types are ${quoteList(types, "and")}.`;
  const type = block.fields?.get("type");
  block.isFaulty = true;
  if (type?.isFaulty) return undefined;
  const fitting = typeByFields(block, definitions);
  if (type) {
    const typed = String(type.value ?? "");
    const hint = didYouMean(typed, types, fitting ? `Did you mean ${quote(fitting)}?` : choices);
    return problems.error(type, `There is no block type ${quote(typed)}.`, hint, correctInText(type));
  }
  const misspelt = [...(block.fields?.values() ?? [])].find(
    ({ name }) => name !== "text" && nearest(name, ["type"]),
  );
  return misspelt
    ? problems.error(
        positionOfName(misspelt),
        `A block has no field ${quote(misspelt.name)}.`,
        'Did you mean "type"?',
        correctInText(misspelt),
      )
    : problems.error(
        block,
        'This block has no "type".',
        fitting ? `Add "type": "${fitting}".` : `Add one, as in "type": "${plainestBlock?.type}". ${choices}`,
        correctInText(block),
      );
}
