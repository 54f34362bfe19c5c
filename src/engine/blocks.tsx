import { type ComponentType, createContext, memo, type ReactNode } from "react";
import type { BlockOf, BlockType, ResolvedBlock } from "../model/content/fields.ts";
import { Boundary } from "./boundary.tsx";
import { useLabels, useProvided } from "./contexts.ts";
import type { Registry } from "./registry.tsx";

export interface BlockProps<Type extends BlockType> {
  block: BlockOf<Type>;
}

// Passed down rather than imported, because blocks such as tabs render blocks themselves.
export const RegistryContext = createContext<Registry | undefined>(undefined);

function Block<Type extends BlockType>({ type, block }: { type: Type } & BlockProps<Type>): ReactNode {
  const Component: ComponentType<BlockProps<Type>> | undefined = useProvided(RegistryContext)[type];
  if (!Component) throw new Error(`No component is registered for the block type "${type}".`);
  return <Component block={block} />;
}

// Memoised, so that the preview skips the blocks that a save left unchanged.
const GuardedBlock = memo(({ block }: { block: ResolvedBlock }): ReactNode => (
  <Boundary fallback={<p className="block block-failed">{useLabels().failure.block}</p>}>
    <Block type={block.type} block={block} />
  </Boundary>
));

export function Blocks({ blocks }: { blocks: ResolvedBlock[] }): ReactNode {
  return blocks.map((block) => <GuardedBlock key={block.id} block={block} />);
}
