import type { ComponentType, ReactNode } from "react";
import type { BlockOf, BlockType } from "../model/content/fields.ts";

type Loadable<Props> = ComponentType<Props> & { load?(): Promise<void> };

/** One component for each block type of the schemas. A missing one is a type error. */
export type Registry = { [Type in BlockType]: Loadable<{ block: BlockOf<Type> }> };

/** Unlike React's lazy, this never suspends: a page's code is fetched first, and then the page is drawn whole. */
export function onDemand<Props extends object>(
  fetchCode: () => Promise<{ default: ComponentType<Props> }>,
): Loadable<Props> {
  let Loaded: ComponentType<Props> | undefined;
  function OnDemand(props: Props): ReactNode {
    if (!Loaded) throw new Error("A block was drawn before its code was loaded.");
    return <Loaded {...props} />;
  }
  return Object.assign(OnDemand, { load: async () => void (Loaded = (await fetchCode()).default) });
}

/** Fetches the code of some block types, or of all. */
export async function loadBlocks(registry: Registry, types = Object.keys(registry)): Promise<void> {
  await Promise.all(Object.entries(registry).map(([type, block]) => types.includes(type) && block.load?.()));
}
