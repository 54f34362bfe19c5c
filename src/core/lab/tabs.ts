import { descendants, type JsonNode, nodeAt, textAt } from "../read/json-node.ts";
import { omits, type Scope } from "../resolve/context.ts";
import { splitSiteLink } from "../resolve/links.ts";
import type { Field, WrittenField } from "../schema/field.ts";
import { kindOf } from "../schema/schemas.ts";
import { shownRows } from "./rows.ts";

/** Whether a sector's tabs have one for this page, even where none is written. */
export const hasTabInSector = (page: JsonNode, sector: unknown, fillIn: (text: string) => string): boolean =>
  fillIn(textAt(page, "test", "sector") ?? "") === sector && !nodeAt(page, "test", "product")?.value;

/** The routes that a file names as a tab's page, each as often as it does. */
export const routesInTabs = (root: JsonNode): string[] =>
  descendants(root).flatMap(({ name, value }) => (name === "page" ? splitSiteLink(String(value)).route : []));

export const sectorOfTabs = ({ node, schema }: Field): JsonNode | undefined =>
  kindOf(schema.properties?.sector ?? {}) === "sectorTabs" ? nodeAt(node, "sector") : undefined;

/** A block that names a sector, with a tab for each of the sector's tests that its page does not show already. */
export function withSectorTabs(field: WrittenField, scope: Scope): WrittenField {
  const [block, sector] = [field.node, sectorOfTabs(field)];
  if (!sector || sector.isFaulty) return field;
  const { pages, constants } = scope.context.content;
  const shown = new Set([...scope.routes, ...routesInTabs(scope.root)]);

  // What goes wrong in such a tab is reported at the sector.
  const at = { file: sector.file, offset: sector.offset, path: sector.path };
  // A preview has not filled in the constants of the pages that it does not show.
  const filled = (node?: JsonNode): string => constants.expand(textAt(node) ?? "");
  const added = [...pages].flatMap(([route, page]): JsonNode[] => {
    const title = nodeAt(page, "title");
    if (!page || !title || shown.has(route) || omits(page, scope)) return [];
    if (!hasTabInSector(page, sector.value, (text) => constants.expand(text))) return [];
    const fields = new Map<string, JsonNode>([
      ["label", { ...title, value: filled(title) }],
      ["page", { ...at, type: "string", name: "page", value: route }],
    ]);
    return [{ ...at, type: "object", name: "tabs", fields }];
  });
  const own = nodeAt(block, "tabs");
  const items = [...(own?.items ?? []), ...added];
  // With only rows to list, the block stays without tabs.
  if (items.length === 0 && shownRows(scope.context, String(sector.value)).length > 0) return field;
  const tabs: JsonNode = { ...at, ...own, type: "array", name: "tabs", items };
  return { ...field, node: { ...block, fields: new Map([...(block.fields ?? []), ["tabs", tabs]]) } };
}
