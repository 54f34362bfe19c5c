import type { Registry } from "../engine/registry.tsx";

/** A site that has blocks of its own is bundled with them here: see build/own-blocks/plugin.ts. */
export const ownBlocks: Partial<Registry> = {};
