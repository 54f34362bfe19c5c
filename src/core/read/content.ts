import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { FileSource } from "./file-source.ts";
import type { Problems } from "../problems/problems.ts";
import { Constants } from "./constants.ts";
import { type FileKind, fileSchemas } from "../schema/schemas.ts";
import { checkAskedFields } from "../validate/form-rules.ts";
import { checkListRules } from "../validate/list-rules.ts";
import { eachValue } from "../validate/shape.ts";
import { checkPlainText, refuseOverlong } from "../validate/text-rules.ts";
import { validate } from "../validate/validate.ts";
import { type Inventory, isText, routeOfFile, takeInventory } from "./inventory.ts";
import { readJson } from "./json-file.ts";
import { type JsonNode, nodeAt, textAt, textNode } from "./json-node.ts";
import { Schedules } from "./schedules.ts";
import { findStories } from "./stories.ts";
import { readTextFile } from "./text-file.ts";

/** The content folder, read and validated, with constants filled in. */
export interface Content extends Inventory {
  /** The JSON and Markdown files that could be read, by path. */
  documents: Map<string, JsonNode>;
  /** The files of the translations folder, which are no documents: nothing refers to them. */
  translations: Map<string, JsonNode>;
  /** Every page by its route. One that could not be read is here too, so that links to it still hold. */
  pages: Map<string, JsonNode | undefined>;
  /** The news items that have a page of their own, by its route. */
  stories: Map<string, JsonNode>;
  schedules: Schedules;
  constants: Constants;
}

/** Tells a display how far a long step has come. */
export type Progress = (step: string, done: number, total: number) => void;

export const redirectsIn = ({ documents }: Content): JsonNode[] =>
  nodeAt(documents.get("redirects.json"), "redirects")?.items ?? [];

/** Those of pages, of stories and of old addresses. */
export const takenRoutes = (content: Content): string[] => [
  ...content.pages.keys(),
  ...content.stories.keys(),
  ...redirectsIn(content).flatMap((redirect) => textAt(redirect, "from") ?? []),
];

const isFileKind = (name: string): name is FileKind => Object.hasOwn(fileSchemas, name);

/** Which schema a JSON file follows. */
export function fileKindOf(path: string): FileKind {
  const name = /^(faq|form|translation)s\//.exec(path)?.[1] ?? path.replace(/\.json$/, "");
  return isFileKind(name) ? name : "page";
}

/** Constants go in first, because one can make a valid field invalid. */
function validateWithConstants(
  root: JsonNode,
  { constants, schedules }: Pick<Content, "constants" | "schedules">,
  definitions: BlockDefinitions,
  problems: Problems,
): void {
  const fileSchema = fileSchemas[fileKindOf(root.file.path)];
  eachValue(root, fileSchema, definitions, (node, { schema, kind }) => {
    if (kind === "placeholder" || kind === "confirm") return;
    constants.fillIn(node);
    refuseOverlong(node, schema, problems);
    if (kind === "number" && /^\s*\d+(\.\d+)?\s*$/.test(String(node.value))) node.value = Number(node.value);
  });
  validate(root, fileSchema, definitions, problems);
  eachValue(root, fileSchema, definitions, (node, { schema, kind }, declared) => {
    checkListRules(node, schema, problems);
    if (kind === "askedFields") checkAskedFields(node, problems);
    schedules.note(node, schema, problems);
    if (kind === "text" || kind === "title") checkPlainText(node, declared, problems);
  });
}

export interface ReadOptions {
  progress?: Progress;
  /** Files that are taken as they were read before, and so report nothing. */
  kept?: ReadonlyMap<string, JsonNode | undefined>;
}

export function readContent(
  source: FileSource,
  definitions: BlockDefinitions,
  problems: Problems,
  { progress, kept }: ReadOptions = {},
): Content {
  const inventory = takeInventory(source, problems);
  const texts = [...inventory.files].filter(([path]) => isText(path));
  const documents = new Map<string, JsonNode>();
  const translations = new Map<string, JsonNode>();
  const pages = new Map<string, JsonNode | undefined>();
  for (const [index, [path, entry]] of texts.entries()) {
    progress?.("Reading", index, texts.length);
    const file = kept?.has(path) ? undefined : readTextFile(source, entry, problems);
    const root = file ? (path.endsWith(".md") ? textNode(file) : readJson(file, problems)) : kept?.get(path);
    if (root) (path.startsWith("translations/") ? translations : documents).set(path, root);
    if (path.startsWith("pages/")) pages.set(routeOfFile(path), root);
  }

  const values = documents.get("constants.json");
  if (values) validate(values, fileSchemas.constants, definitions, problems);
  const isExpected = inventory.files.has("constants.json") || inventory.misnamed.has("constants.json");
  const constants = new Constants(values, isExpected && !values, problems);
  const schedules = new Schedules();
  for (const [path, root] of documents) {
    if (kept?.has(path)) continue;
    if (path.endsWith(".md")) constants.fillIn(root);
    else if (root !== values) validateWithConstants(root, { constants, schedules }, definitions, problems);
  }
  for (const [path, root] of translations)
    if (!kept?.has(path)) validate(root, fileSchemas.translation, definitions, problems);
  const stories = findStories(documents.get("news.json"), pages, problems);
  return { ...inventory, documents, translations, pages, stories, schedules, constants };
}
