// All that a site's own block may import from "labsite". It is only ever added to.
import type { ResolvedBlock } from "./model/content/fields.ts";
import type { SectionFields } from "./ui/section.tsx";

export { Blocks } from "./engine/blocks.tsx";
export { Heading, UnderHeading } from "./engine/heading.tsx";
export type { BlockDefinition } from "./model/content/block-definition.ts";
export type { PictureData } from "./model/content/fields.ts";
export type { RichText } from "./model/content/rich-text.ts";
export { Link } from "./ui/link.tsx";
export { Picture } from "./ui/picture.tsx";
export { Phrase, Prose } from "./ui/rich-text.tsx";
export { Section } from "./ui/section.tsx";

/** Any block, as a field of the kind `blocks` lists them. */
export type Block = ResolvedBlock;

/** What a block's component is given. `Fields` are those of its schema, once resolved. */
export interface BlockProps<Fields = unknown> {
  block: SectionFields & Fields;
}
