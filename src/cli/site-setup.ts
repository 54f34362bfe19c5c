import { shippedBlocks } from "../blocks/definitions.generated.ts";
import { nodeHost } from "../build/node-host.ts";
import { findOwnBlocks, type OwnBlocks } from "../build/own-blocks/find.ts";
import { quote } from "../core/problems/phrasing.ts";
import type { LoadOptions } from "../core/resolve/context.ts";

export type SiteSetup = LoadOptions & Pick<OwnBlocks, "components">;

/** What it takes to load a content folder. A site's block wins over the engine's, so no new release can clash. */
export async function setupFor(content: string): Promise<SiteSetup> {
  const { definitions, components } = await findOwnBlocks(content);
  return {
    definitions: new Map([...shippedBlocks, ...definitions]),
    components,
    host: nodeHost,
    settings: process.env,
    // The build cannot tell what a block's code loads.
    otherScripts: () => [...components.keys()].map((type) => `the site's own block ${quote(type)}`),
  };
}
