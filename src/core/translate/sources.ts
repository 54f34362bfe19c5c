// Every text that a translator has to see. A field's kind decides that.
import { memoizePair } from "../helpers/memoize.ts";
import { withoutLinks } from "../markdown/links.ts";
import { type Flavour, flavourOfKind, linksIn } from "../markdown/parse.ts";
import { constantsIn, constantsPath } from "../read/constants.ts";
import type { Content } from "../read/content.ts";
import { childNodes, type JsonNode, nodeAt, textAt } from "../read/json-node.ts";
import { isInDraft } from "../read/schedules.ts";
import { allIn, rootField } from "../schema/field.ts";
import { fileSchemas, resolveRef } from "../schema/schemas.ts";
import { defaultWording, type EngineWording, shippedWording } from "../site/wording.ts";
import { inParagraphs, needsTranslation, normalizeSource } from "./texts.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { valueAt, wordsAt } from "../../model/content/json.ts";
import type { Place } from "../../model/content/place.ts";
import type { Schema } from "../../model/content/schema.ts";

/** A text as it was typed, or one paragraph of it, at its place. */
export interface Source extends Place {
  text: string;
  /** Tells it from the same text elsewhere in its file. Unlike its path, this outlasts a move. */
  context: string;
  /** The value that holds the text, or undefined for a label that the site leaves to the engine. */
  node?: JsonNode;
  /** Where the paragraph begins in its field. */
  start: number;
  /** The name of its field, for the translator. */
  field: string;
  flavour?: Flavour;
  /** The engine's translation of a label, as long as the site has kept the engine's words. */
  shipped?: string;
  /** A draft or a bare code may have a translation, and is not missed without one. */
  isWanted: boolean;
}

/** What the texts are found in. */
type SourceContent = Pick<Content, "documents" | "constants">;

export const isTranslated = (kind = "", schema: Schema): boolean =>
  schema.isTranslated ?? ["markdown", "phrase", "text", "title"].includes(kind);

export const mainLanguageOf = ({ documents }: Pick<Content, "documents">): string =>
  textAt(documents.get("site.json"), "language") ?? "en";

/** Labels are translated together with those that the site leaves to the engine. */
export const isLabel = ({ file, path }: Place): boolean =>
  ["labels.json", "inquiry.json"].includes(file) && !path.includes("moreFields");

/** The wording of one file: the site's own, and the engine's for the rest. */
export function labelsOf(
  name: keyof EngineWording,
  content: Pick<Content, "documents">,
  language?: string,
): Source[] {
  const file = `${name}.json`;
  const defaults = (shippedWording(mainLanguageOf(content)) ?? defaultWording)[name];
  function below(path: string[], declared: Schema): Source[] {
    const { properties } = resolveRef(declared);
    if (properties)
      return Object.entries(properties).flatMap(([step, inner]) => below([...path, step], inner));
    const usual = valueAt(defaults, ...path);
    if (typeof usual !== "string" || declared.isTranslated === false) return [];
    const node = nodeAt(content.documents.get(file), ...path);
    const [text, field] = [node?.typed ?? usual, path.join(".")];
    const shipped = (text === usual && wordsAt(shippedWording(language), name, ...path)) || undefined;
    const isWanted = !shipped && needsTranslation(text);
    return [{ file, path, text, context: field, node, start: 0, field, shipped, isWanted }];
  }
  return below([], fileSchemas[name]);
}

/** Names a text by its field or column, and by the first other text of its row or entry. */
function contextOf(node: JsonNode): string {
  const { name, path, parent, typed, file } = node;
  if (file.path === constantsPath) return path.filter((step) => step !== "value").join(".");
  const own = parent?.items ? `${name} ${Number(path.at(-1)) + 1}` : name;
  const beside =
    parent && childNodes(parent).find((each) => each.typed && each.typed !== typed && each.name !== "type");
  if (!beside?.typed) return own;
  const words = normalizeSource(withoutLinks(beside.typed, linksIn(beside.typed)));
  return `${own}, beside ${[...words].slice(0, 40).join("")}`;
}

/** A field's texts: one for each paragraph of Markdown, and otherwise one. */
export const sourcesIn = memoizePair((node: JsonNode, flavour: Flavour | undefined): Source[] => {
  const { typed = "", path } = node;
  const [file, context] = [node.file.path.normalize("NFC"), contextOf(node)];
  const field = file === constantsPath ? context : node.name;
  let end = 0;
  return (flavour === "markdown" ? inParagraphs(typed) : [typed]).flatMap((part) => {
    const [text, start] = [part.trim(), end];
    end += part.length;
    const isWanted = needsTranslation(text) && !isInDraft(node);
    return text ? { file, path, text, context, node, start, field, flavour, isWanted } : [];
  });
});

export function sourcesOf(content: SourceContent, definitions: BlockDefinitions, language: string): Source[] {
  const sources = [
    ...labelsOf("labels", content, language),
    ...labelsOf("inquiry", content, language),
    ...[...content.documents.values()]
      .flatMap((root) => allIn(rootField(root, definitions)))
      .filter((field) => isTranslated(field.kind, field.schema) && !isLabel(field))
      .flatMap(({ node, kind }) => sourcesIn(node, flavourOfKind(kind))),
  ];
  // A constant needs translating only if some text shows it, directly or through another constant.
  const names = new Set(sources.flatMap(({ text }) => constantsIn(text)));
  for (const name of names) {
    const node = content.constants.all.get(name)?.node;
    if (node) sources.push(...sourcesIn(node, undefined));
    for (const inner of constantsIn(node?.typed ?? "")) names.add(inner);
  }
  return sources;
}
