import type { Schema } from "../../model/content/schema.ts";
import { descendants, type JsonNode, nodeAt, textAt } from "../read/json-node.ts";
import { omits, type Scope } from "../resolve/context.ts";
import { kindOf } from "../schema/schemas.ts";

/** A block that names a sector, with a tab for each of the sector's tests that its page does not show already. */
export function withSectorTabs(block: JsonNode, { properties }: Schema, scope: Scope): JsonNode {
  const sector = kindOf(properties?.sector ?? {}) === "sectorTabs" && nodeAt(block, "sector");
  if (!sector || sector.isFaulty) return block;
  const { content } = scope.context;
  const named = descendants(scope.root).flatMap(({ name, value }) => (name === "page" ? String(value) : []));
  const shown = new Set([...scope.routes, ...named.map((route) => route.trim().replace(/\/$/, ""))]);
  // What goes wrong in such a tab is reported at the sector.
  const at = { file: sector.file, offset: sector.offset };
  const field = (name: string, value?: string, typed?: string): [string, JsonNode] => [
    name,
    { ...at, type: "string", name, value, typed },
  ];
  const added = [...content.pages].flatMap(([route, page]): JsonNode[] => {
    if (!page || shown.has(route) || omits(page, scope)) return [];
    if (textAt(page, "test", "sector") !== sector.value || nodeAt(page, "test", "product")?.value) return [];
    const fields = new Map([
      field("label", textAt(page, "title"), nodeAt(page, "title")?.typed),
      field("page", route),
    ]);
    return [{ ...at, type: "object", name: "tabs", fields }];
  });
  const own = nodeAt(block, "tabs");
  const tabs: JsonNode = {
    ...at,
    ...own,
    type: "array",
    name: "tabs",
    items: [...(own?.items ?? []), ...added],
  };
  return { ...block, fields: new Map([...(block.fields ?? []), ["tabs", tabs]]) };
}
