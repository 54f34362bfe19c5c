import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { Host } from "../host.ts";
import type { MediaFolder } from "../media/inspect.ts";
import { MediaLibrary } from "../media/library.ts";
import type { SourcePosition, Problems } from "../problems/problems.ts";
import type { Amendment } from "../read/amend.ts";
import type { Content, Progress } from "../read/content.ts";
import type { JsonNode } from "../read/json-node.ts";
import type { Settings } from "../site/settings.ts";
import type { Translator } from "../translate/translator.ts";
import type { Ids } from "./ids.ts";
import type { Place } from "../../model/content/place.ts";
import type { Asset } from "../media/recipes.ts";
import type { FileSource } from "../read/file-source.ts";

/** A link or an embed from one part of the site to a page. */
export interface Reference {
  place: SourcePosition;
  /** The page that shows it. It is empty for the header and the footer. */
  from: string;
  route: string;
  anchor?: string;
  /** A wrong anchor is only a warning. */
  isLenient?: boolean;
}

/** What one view of the site leaves out. Resolving adds what only leads to that, or is empty without it. */
export interface Hidden {
  nodes: Set<JsonNode>;
  /** Places in pages, as route#id. */
  anchors: Set<string>;
}

export const createHidden = (nodes: Iterable<JsonNode> = []): Hidden => ({
  nodes: new Set(nodes),
  anchors: new Set(),
});

export interface LoadOptions {
  definitions: BlockDefinitions;
  host: Host;
  settings?: Settings;
  /** Whether to also list what the owner has to do before going live. */
  release?: boolean;
  /** Whether the site is built again after each midnight. A notice then stays out of the pages until its day. */
  isBuiltDaily?: boolean;
  /** Names what could run a script at the site's address and is no part of the content. */
  otherScripts?(): string[];
  progress?: Progress;
  /**
   * For the editor: the route of the one page that is wanted. Only what it shows is checked, so a keystroke costs
   * the same in any site. Its drafts show, and its texts carry their places.
   */
  preview?: string;
  /** For the editor: what takes the place of unfinished values, by file. */
  amendments?: ReadonlyMap<string, Amendment[]>;
}

/** What all views of the content share. */
export interface SiteInput extends Omit<LoadOptions, "settings"> {
  source: FileSource;
  content: Content;
  mediaFiles: MediaFolder;
  rootFiles: Map<string, Asset>;
  settings: Settings;
  problems: Problems;
  usedFiles: Set<string>;
  /** In the editor's preview, each text and picture carries its place. */
  isPreview: boolean;
}

/** What resolving one view needs, and what it leaves behind for the checks across files. */
export interface Context extends SiteInput {
  media: MediaLibrary;
  hidden: Hidden;
  /** The pages that lack something hidden. Any other is the same in a view that hides nothing. */
  abridged: Set<string>;
  references: Reference[];
  /** Pages whose embeds run in a circle or past the limits. They are reported once, and not embedded again. */
  unembeddable: Set<string>;
  /** Resolved values that carry a placeholder note. */
  standIns: WeakSet<object>;
  /** In a view of another language than the main one. */
  translator?: Translator;
}

/** Where in a page the resolver is. */
export interface Scope {
  context: Context;
  /** The file or the story that is being resolved. */
  root: JsonNode;
  /** The page that is being resolved, and before it those that embed it, outermost first. */
  routes: string[];
  ids: Ids;
  /** The id of the innermost block or entry. */
  ownerId: string;
  /** What the outermost page may still grow by. */
  room: { values: number; characters: number };
  /** The files that the outermost page shows, with "" for one that was not found. */
  shownFiles: Set<string>;
  /** The blocks and entries of the outermost page, by their ids. */
  parts: Map<string, Place>;
}

export type FieldResolver<Value> = (node: JsonNode, scope: Scope) => Value | undefined;

export const currentRoute = (scope: Scope): string => scope.routes.at(-1) ?? "";

/** Whether the page has to do without a value, or without another page. */
export function omits(node: JsonNode, { context, routes }: Pick<Scope, "context" | "routes">): boolean {
  const isHidden = context.hidden.nodes.has(node);
  if (isHidden) context.abridged.add(routes[0] ?? "");
  return isHidden;
}

/** A file that the page shows, unless it is missing or could not be read. */
export function shownDocument(path: string | undefined, scope: Scope): JsonNode | undefined {
  scope.shownFiles.add(path ?? "");
  return scope.context.content.open(path ?? "");
}
