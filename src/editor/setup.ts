import { shippedBlocks } from "../blocks/definitions.generated.ts";
import type { BlockDefinitions } from "../model/content/block-definition.ts";
import type { EditorSetup } from "../model/api/editor.ts";
import { elementIds } from "../model/site/element-ids.ts";
import type { IconShape } from "../model/content/fields.ts";

export const setup: EditorSetup = JSON.parse(document.getElementById(elementIds.data)?.textContent ?? "");

export const definitions: BlockDefinitions = new Map([...shippedBlocks, ...setup.ownBlocks]);

export const fetchJson = async <Value>(address: string): Promise<Value> => (await fetch(address)).json();

export const icons = new Map(await fetchJson<[string, IconShape][]>(setup.addresses.icons));
