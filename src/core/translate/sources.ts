// Every text that a translator has to see. A field's kind decides that.
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { isRecord } from "../../model/content/json.ts";
import type { Schema } from "../../model/content/schema.ts";
import { type Content, fileKindOf } from "../read/content.ts";
import { type JsonNode, lineage, nodeAt, positionInText, textAt } from "../read/json-node.ts";
import { isInDraft } from "../read/schedules.ts";
import type { SourcePosition } from "../problems/problems.ts";
import type { Flavour } from "../markdown/dialect.ts";
import { fileSchemas, resolveRef } from "../schema/schemas.ts";
import { eachValue } from "../validate/shape.ts";
import { defaultWording, type EngineWording, shippedWording } from "../site/wording.ts";
import { constantsIn, constantsPath, inParagraphs, needsTranslation } from "./texts.ts";

/** A text as it was typed, or one paragraph of it. */
export interface Source {
  text: string;
  path: string;
  /** The engine's own wording has none. */
  place?: SourcePosition;
  /** The name of its field, for the translator. */
  field: string;
  flavour?: Flavour;
  /** A draft or a bare code may have a translation, and is not missed without one. */
  isWanted: boolean;
}

export interface Label extends Source {
  steps: string[];
  /** The engine's translation, as long as the site has kept the engine's words. */
  shipped?: string;
}

export const isTranslated = (kind = "", declared: Schema): boolean =>
  declared.isTranslated ?? ["markdown", "phrase", "text", "title"].includes(kind);

export const mainLanguageOf = ({ documents }: Content): string =>
  textAt(documents.get("site.json"), "language") ?? "en";

const valueAt = (value: unknown, steps: string[]): unknown =>
  steps.reduce((at, step) => (isRecord(at) ? at[step] : undefined), value);

/** The wording of one file: the site's own, and the engine's for the rest. */
export function labelsOf(name: keyof EngineWording, content: Content, language: string): Label[] {
  const path = `${name}.json`;
  const defaults = (shippedWording(mainLanguageOf(content)) ?? defaultWording)[name];
  function below(steps: string[], declared: Schema): Label[] {
    const { properties } = resolveRef(declared);
    if (properties)
      return Object.entries(properties).flatMap(([step, inner]) => below([...steps, step], inner));
    const usual = valueAt(defaults, steps);
    if (typeof usual !== "string" || declared.isTranslated === false) return [];
    const place = nodeAt(content.documents.get(path), ...steps);
    const text = place?.typed ?? usual;
    const theirs = text === usual && valueAt(shippedWording(language)?.[name], steps);
    const shipped = typeof theirs === "string" ? theirs : undefined;
    const isWanted = !shipped && needsTranslation(text);
    return [{ text, path, place, field: steps.join("."), isWanted, steps, shipped }];
  }
  return below([], fileSchemas[name]);
}

function sourcesIn(node: JsonNode, kind?: string): Source[] {
  const { typed = "", file, name: field } = node;
  const flavour = kind === "markdown" || kind === "phrase" ? kind : undefined;
  let start = 0;
  return (kind === "markdown" ? inParagraphs(typed) : [typed]).flatMap((part) => {
    const [text, place] = [part.trim(), start ? positionInText(node, start) : node];
    start += part.length;
    const isWanted = needsTranslation(text) && !isInDraft(node);
    return text ? { text, path: file.path.normalize("NFC"), place, field, flavour, isWanted } : [];
  });
}

/** Labels are translated by their place, together with those that the site leaves to the engine. */
export const isLabel = (node: JsonNode): boolean =>
  ["labels.json", "inquiry.json"].includes(node.file.path) &&
  !lineage(node).some(({ name }) => name === "moreFields");

export function sourcesOf(content: Content, definitions: BlockDefinitions, language: string): Source[] {
  const sources: Source[] = [
    ...labelsOf("labels", content, language),
    ...labelsOf("inquiry", content, language),
  ];
  for (const [path, root] of content.documents) {
    if (path.endsWith(".md")) sources.push(...sourcesIn(root, "markdown"));
    else
      eachValue(root, fileSchemas[fileKindOf(path)], definitions, (node, { kind }, declared) => {
        if (isTranslated(kind, declared) && !isLabel(node)) sources.push(...sourcesIn(node, kind));
      });
  }
  // Only the constants that some text shows, and those that they show in turn.
  const names = new Set(sources.flatMap(({ text }) => constantsIn(text)));
  for (const name of names) {
    const node = content.constants.all.get(name)?.node;
    if (!node) continue;
    sources.push(...sourcesIn(node).map((source) => ({ ...source, path: constantsPath, field: name })));
    for (const inner of constantsIn(node.typed ?? "")) names.add(inner);
  }
  return sources;
}
