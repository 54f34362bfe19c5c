import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { Host } from "../host.ts";
import type { MediaFolder } from "../media/inspect.ts";
import { MediaLibrary } from "../media/library.ts";
import type { SourcePosition, Problems } from "../problems/problems.ts";
import type { Content } from "../read/content.ts";
import type { JsonNode } from "../read/json-node.ts";
import type { Settings } from "../site/settings.ts";
import type { Translator } from "../translate/translator.ts";
import type { Ids } from "./ids.ts";
import type { Place } from "../../model/content/place.ts";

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

/** What resolving needs, and what it leaves behind for the checks across files. */
export interface Context {
  content: Content;
  definitions: BlockDefinitions;
  host: Host;
  media: MediaLibrary;
  settings: Settings;
  problems: Problems;
  hidden: Hidden;
  /** The pages that lack something hidden. Any other is the same in a view that hides nothing. */
  abridged: Set<string>;
  references: Reference[];
  usedFiles: Set<string>;
  /** Pages whose embeds run in a circle or past the limits. They are reported once, and not embedded again. */
  unembeddable: Set<string>;
  /** Resolved values that carry a placeholder note. */
  standIns: WeakSet<object>;
  /** In a view of another language than the main one. */
  translator?: Translator;
  /** In the editor's preview, where each text and picture carries its place. */
  isPreview?: boolean;
}

type Given = "content" | "definitions" | "host" | "problems" | "settings";

/** The start of one view of the content. By default it hides nothing. */
export const newContext = (given: Pick<Context, Given> & Partial<Context>, media: MediaFolder): Context => ({
  media: new MediaLibrary(media, given.content.documents.get("site.json")),
  hidden: createHidden(),
  abridged: new Set(),
  references: [],
  usedFiles: new Set(),
  unembeddable: new Set(),
  standIns: new WeakSet(),
  ...given,
});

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
