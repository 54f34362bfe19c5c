import { expandConstants } from "../edit/constants.ts";
import { type Files, rootIn } from "../edit/files.ts";
import { fileOfRoute } from "../read/inventory.ts";
import { textAt } from "../read/json-node.ts";
import { isDraft } from "../read/schedules.ts";
import { splitSiteLink } from "../resolve/links.ts";
import type { Field } from "../schema/field.ts";
import { hasTabInSector, routesInTabs, sectorOfTabs } from "./tabs.ts";

/** The page and the sector of a tab that would come back if it were deleted. */
export function lastingTab(tab: Field, files: Files): Record<"file" | "sector", string> | undefined {
  const fillIn = (text: string): string => expandConstants(text, files);
  const block = tab.parent?.parent;
  const sector = fillIn(textAt(block && sectorOfTabs(block)) ?? "");
  const { route } = splitSiteLink(textAt(tab.node, "page") ?? "");
  const file = fileOfRoute(route);
  const [host, page] = [rootIn(files, tab.file), rootIn(files, file)];
  if (!sector || !host || !page || page === host || isDraft(page)) return undefined;
  const isOnlyOne = routesInTabs(host).filter((each) => each === route).length === 1;
  return isOnlyOne && hasTabInSector(page, sector, fillIn) ? { file, sector } : undefined;
}
