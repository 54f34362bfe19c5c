import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { FileSource } from "./file-source.ts";
import type { Problems } from "../problems/problems.ts";
import { amend, type Amendment } from "./amend.ts";
import { Constants, constantsPath } from "./constants.ts";
import { checkAskedFields } from "../validate/form-rules.ts";
import { checkListRules } from "../validate/list-rules.ts";
import { checkPlainText, refuseOverlong } from "../validate/text-rules.ts";
import { validate } from "../validate/validate.ts";
import {
  type Inventory,
  isText,
  isTranslationFile,
  routeOfFile,
  takeInventory,
  topFiles,
} from "./inventory.ts";
import { readDocument, readUnchecked } from "./json-file.ts";
import { isInJson, type JsonNode, nodeAt, textAt } from "./json-node.ts";
import { Schedules } from "./schedules.ts";
import { findStories } from "./stories.ts";
import { readTextFile } from "./text-file.ts";
import { once } from "../helpers/memoize.ts";
import { allIn, rootField, type WrittenField } from "../schema/field.ts";

/** The content folder, read and validated, with constants filled in. */
export interface Content extends Inventory {
  /** The JSON and Markdown files that could be read, by path. */
  documents: Map<string, JsonNode>;
  /** A document that is validated and has its constants filled in. For a preview, that is only done here. */
  open(path: string): JsonNode | undefined;
  /** The files of the translations folder, which are no documents: nothing refers to them. */
  translations(): Map<string, JsonNode>;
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

/** The routes that pages, stories and redirects already use. */
export const takenRoutes = (content: Content): string[] => [
  ...content.pages.keys(),
  ...content.stories.keys(),
  ...redirectsIn(content).flatMap((redirect) => textAt(redirect, "from") ?? []),
];

/** Constants go in first, because one can make a valid field invalid. */
function validateWithConstants(
  file: WrittenField,
  { constants, schedules }: Pick<Content, "constants" | "schedules">,
  problems: Problems,
): void {
  if (!isInJson(file.node)) return constants.fillIn(file.node);
  const fields = allIn(file);
  for (const { node, schema, kind } of fields) {
    if (kind === "placeholder" || kind === "confirm") continue;
    constants.fillIn(node);
    refuseOverlong(node, schema, problems);
    if (kind === "number" && /^\s*\d+(\.\d+)?\s*$/.test(String(node.value))) node.value = Number(node.value);
  }
  validate(file, problems);
  for (const { node, schema, kind } of fields) {
    checkListRules(node, schema, problems);
    if (kind === "askedFields") checkAskedFields(node, problems);
    schedules.note(node, schema, problems);
    if (kind === "text" || kind === "title") checkPlainText(node, schema, problems);
  }
}

interface ReadOptions {
  progress?: Progress;
  /** Checks only the files of the whole site, and any other once a page opens it. */
  isLazy?: boolean;
  amendments?: ReadonlyMap<string, Amendment[]>;
}

export function readContent(
  source: FileSource,
  definitions: BlockDefinitions,
  problems: Problems,
  { progress, isLazy, amendments }: ReadOptions = {},
): Content {
  const inventory = takeInventory(source, problems);
  const { files } = inventory;
  function read(path: string): JsonNode | undefined {
    const entry = files.get(path);
    const file = entry && readTextFile(source, entry, problems);
    const root = file && readDocument(file, problems);
    if (root) amend(root, amendments?.get(root.file.path) ?? []);
    return root;
  }

  const values = read(constantsPath);
  if (values) validate(rootField(values, definitions), problems);
  const isExpected = files.has(constantsPath) || inventory.misnamed.has(constantsPath);
  const constants = new Constants(values, isExpected && !values, problems);
  const schedules = new Schedules();

  const opened = new Map([[constantsPath, values]]);
  function open(path: string): JsonNode | undefined {
    if (opened.has(path)) return opened.get(path);
    const root = opened.set(path, read(path)).get(path);
    if (root && isTranslationFile(path)) validate(rootField(root, definitions), problems);
    else if (root) validateWithConstants(rootField(root, definitions), { constants, schedules }, problems);
    return root;
  }

  const texts = [...files].filter(([path]) => isText(path));
  let done = 0;
  const readAll = (isWanted: (path: string) => boolean): Map<string, JsonNode> =>
    new Map(
      texts.flatMap(([path, entry]) => {
        if (!isWanted(path)) return [];
        progress?.("Reading", done++, texts.length);
        const root =
          isLazy && !topFiles.includes(path)
            ? readUnchecked(source.read(entry.path), entry.path)
            : open(path);
        return root ? [[path, root]] : [];
      }),
    );
  const documents = readAll((path) => !isTranslationFile(path));
  const translations = once(() => readAll(isTranslationFile));
  if (!isLazy) translations();

  const pages = new Map(
    texts.flatMap(([path]) => (path.startsWith("pages/") ? [[routeOfFile(path), documents.get(path)]] : [])),
  );
  const stories = findStories(documents.get("news.json"), pages, problems);
  return { ...inventory, documents, open, translations, pages, stories, schedules, constants };
}
