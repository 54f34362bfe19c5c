import type { BlockDefinitions } from "../../model/block-definition.ts";
import type { Host } from "../host.ts";
import type { MediaLibrary } from "../media/library.ts";
import type { Place, Problems } from "../problems.ts";
import type { Content } from "../read/content.ts";
import type { JsonNode } from "../read/json-node.ts";
import type { Settings } from "../settings.ts";
import type { Translator } from "../translate/translator.ts";
import type { Ids } from "./ids.ts";

/** A link or an embed from one part of the site to a page. */
export interface Reference {
  place: Place;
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

/** What resolving needs, and what it leaves behind for the checks across files. */
export interface Context {
  content: Content;
  definitions: BlockDefinitions;
  host: Host;
  media: MediaLibrary;
  settings: Settings;
  problems: Problems;
  hidden: Hidden;
  references: Reference[];
  usedFiles: Set<string>;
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
}

export type FieldResolver<Value> = (node: JsonNode, scope: Scope) => Value | undefined;

export const currentRoute = (scope: Scope): string => scope.routes.at(-1) ?? "";

/** A file that the page shows, unless it is missing or could not be read. */
export function shownDocument(path: string | undefined, scope: Scope): JsonNode | undefined {
  scope.shownFiles.add(path ?? "");
  return scope.context.content.documents.get(path ?? "");
}
