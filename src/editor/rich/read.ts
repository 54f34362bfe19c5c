// Parses a field's text to a ProseMirror document, with the same Markdown dialect as the site.
import type { Nodes } from "mdast";
import type { Mark, Node } from "prosemirror-model";
import { normalizeReferences } from "../../core/read/constants.ts";
import { typedOf } from "../../core/markdown/traps.ts";
import { type InputFlavour, schemas } from "./schemas.ts";
import { isBareLink } from "../../core/markdown/links.ts";
import { readMarkdown } from "../../core/markdown/parse.ts";

const chipOrWrap = /(\{\{[^{}]+\}\}|\{\w+(?:\|[^{}]*)?\}|\r\n?|\n)/;

export function documentOf(text: string, flavour: InputFlavour): Node {
  const [schema, source] = [schemas[flavour], normalizeReferences(text)];

  function wordsOf(words: string, marks: Mark[] = []): Node[] {
    return words.split(chipOrWrap).flatMap((piece, index) => {
      if (index % 2 === 0) return piece ? schema.text(piece, marks) : [];
      if (piece.startsWith("{")) return schema.node("chip", { typed: piece }, [], marks);
      return flavour === "markdown" ? schema.node("wrap", null, [], marks) : schema.text(" ", marks);
    });
  }

  function convert(node: Nodes, marks: Mark[]): Node | Node[] {
    const inner = (added: Mark[] = []): Node[] =>
      "children" in node ? node.children.flatMap((child) => convert(child, [...marks, ...added])) : [];
    const made = (name: string, attrs: object = {}, content = inner()): Node =>
      schema.nodes[name]?.createAndFill({ ...attrs }, content) ??
      schema.node("kept", { typed: typedOf(node, source) });
    switch (node.type) {
      case "root":
        return inner();
      case "text":
      case "html":
        return wordsOf(node.value, marks);
      case "inlineCode":
        return wordsOf(node.value, [...marks, schema.mark(node.type)]);
      case "strong":
      case "emphasis":
      case "delete":
        return marks.some(({ type }) => type.name === node.type) ? inner() : inner([schema.mark(node.type)]);
      case "link":
        // A bare address is a link by itself.
        return isBareLink(node, source)
          ? inner()
          : inner([schema.mark("link", { href: node.url, title: node.title })]);
      case "break":
        return flavour === "markdown" ? made("break") : wordsOf(" ");
      case "paragraph":
        return flavour === "markdown"
          ? made("paragraph")
          : [...(node.position?.start.offset ? wordsOf(" ") : []), ...inner()];
      case "heading":
        return made("heading", { depth: node.depth });
      case "list":
        return made(node.ordered ? "numbers" : "bullets", { order: node.start ?? 1, spread: node.spread });
      case "table": {
        const rows = node.children.map(({ children }, row) => {
          const type = row ? "table_cell" : "table_header";
          const cells = children.map((cell, column) =>
            made(type, { align: node.align?.[column] }, [convert(cell, [])].flat()),
          );
          return made("table_row", {}, cells);
        });
        return made("table", {}, rows);
      }
      case "tableCell":
        return inner();
      case "image":
      case "imageReference":
      case "linkReference":
        return schema.node("chip", { typed: typedOf(node, source) });
      default:
        return made(node.type);
    }
  }

  // The check has refused a text past the limits, and the parser could take minutes over it.
  const syntax = flavour !== "plain" && readMarkdown(source, flavour).syntax;
  const words = (): Node[] =>
    flavour === "markdown" ? [schema.node("paragraph", null, wordsOf(source))] : wordsOf(source);
  const content = syntax ? [convert(syntax, [])].flat() : words();
  return schema.topNodeType.createAndFill(null, content) ?? schema.node("doc", null, words());
}
