import type { BlockOf, ResolvedBlock } from "./fields.ts";

function innerBlocks(block: ResolvedBlock, throughEmbeds: boolean): ResolvedBlock[] {
  if (block.type === "columns") return block.columns.flatMap((column) => column.blocks);
  if (block.type !== "tabs") return [];
  return block.tabs.flatMap((tab) => tab.blocks ?? (throughEmbeds ? tab.page?.blocks : undefined) ?? []);
}

function flatten(blocks: ResolvedBlock[], throughEmbeds: boolean): ResolvedBlock[] {
  return blocks.flatMap((block) => [block, ...flatten(innerBlocks(block, throughEmbeds), throughEmbeds)]);
}

/** Every block that a visitor sees, at any depth, in reading order. */
export const shownBlocks = (blocks: ResolvedBlock[]): ResolvedBlock[] => flatten(blocks, true);

/** The same, without the blocks of embedded pages. */
export const ownBlocks = (blocks: ResolvedBlock[]): ResolvedBlock[] => flatten(blocks, false);

/** Those that take room in the page. A sticker is fixed to the window, wherever it is written. */
export const stackedBlocks = (blocks: ResolvedBlock[]): ResolvedBlock[] =>
  blocks.filter(({ type }) => type !== "sticker");

export const ownTabs = (blocks: ResolvedBlock[]): BlockOf<"tabs">["tabs"] =>
  ownBlocks(blocks).flatMap((block) => (block.type === "tabs" ? block.tabs : []));
