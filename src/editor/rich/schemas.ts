import { type MarkSpec, type NodeSpec, Schema } from "prosemirror-model";
import { bulletList, listItem, orderedList } from "prosemirror-schema-list";
import { tableNodes } from "prosemirror-tables";
import type { Flavour as Formatted } from "../../core/markdown/parse.ts";

/** Running text, one formatted line, or one plain line. */
export type InputFlavour = Formatted | "plain";

const element = (tag: string): NodeSpec => ({ parseDOM: [{ tag }], toDOM: () => [tag, 0] });

/** A piece that is kept just as it was typed: a constant, a label's gap, or Markdown that has no button here. */
const chip: NodeSpec = {
  group: "inline",
  inline: true,
  atom: true,
  attrs: { typed: {} },
  parseDOM: [{ tag: "span[data-chip]", getAttrs: ({ dataset }) => ({ typed: dataset.chip }) }],
  toDOM: ({ attrs }) => ["span", { "data-chip": attrs.typed }, attrs.typed],
  leafText: ({ attrs }) => attrs.typed,
};

const inline: Record<string, NodeSpec> = { text: { group: "inline" }, chip };

const markSpecs: Record<string, MarkSpec> = {
  link: {
    attrs: { href: {}, title: { default: null } },
    inclusive: false,
    parseDOM: [{ tag: "a[data-link]", getAttrs: ({ dataset }) => ({ href: dataset.link }) }],
    // With no href, since an address in a proposal must not be followed from here.
    toDOM: ({ attrs }) => ["a", { "data-link": attrs.href, title: attrs.href }],
  },
  strong: { parseDOM: [{ tag: "strong" }, { tag: "b" }], toDOM: () => ["strong"] },
  emphasis: { parseDOM: [{ tag: "em" }, { tag: "i" }], toDOM: () => ["em"] },
  delete: { parseDOM: [{ tag: "s" }], toDOM: () => ["s"] },
  inlineCode: { parseDOM: [{ tag: "code" }], toDOM: () => ["code"] },
};

const listSpec = { group: "block", content: "listItem+" };
const spread = { default: false };

const blocks: Record<string, NodeSpec> = {
  doc: { content: "block+" },
  paragraph: { ...element("p"), group: "block", content: "inline*" },
  heading: {
    group: "block",
    content: "(text | chip)*",
    defining: true,
    attrs: { depth: { default: 2 } },
    parseDOM: [1, 2, 3, 4, 5, 6].map((level) => ({
      tag: `h${level}`,
      attrs: { depth: Math.min(level + 1, 6) },
    })),
    // Headings lose their role here, since they would break the form's own outline.
    toDOM: ({ attrs }) => [`h${Math.max(1, attrs.depth - 1)}`, { role: "presentation" }, 0],
  },
  bullets: { ...bulletList, ...listSpec, attrs: { spread } },
  numbers: { ...orderedList, ...listSpec, attrs: { ...orderedList.attrs, spread } },
  listItem: { ...listItem, content: "paragraph block*" },
  blockquote: { ...element("blockquote"), group: "block", content: "block+" },
  ...tableNodes({
    tableGroup: "block",
    cellContent: "(text | chip)*",
    cellAttributes: { align: { default: null } },
  }),
  /** A block of code, a rule or a link's definition. */
  kept: { group: "block", atom: true, attrs: { typed: {} }, toDOM: ({ attrs }) => ["pre", attrs.typed] },
  break: { group: "inline", inline: true, parseDOM: [{ tag: "br" }], toDOM: () => ["br"] },
  /** Where a line of the file ends inside a paragraph. It reads as a space. */
  wrap: { group: "inline", inline: true, selectable: false, toDOM: () => ["span", " "], leafText: () => " " },
};

export const schemas: Record<InputFlavour, Schema> = {
  markdown: new Schema({ nodes: { ...blocks, ...inline }, marks: markSpecs }),
  phrase: new Schema({ nodes: { doc: { content: "inline*" }, ...inline }, marks: markSpecs }),
  plain: new Schema({ nodes: { doc: { content: "inline*" }, ...inline } }),
};
