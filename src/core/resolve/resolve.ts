import type {
  Faq,
  InquiryWording,
  Labels,
  Navigation,
  News,
  Page,
  Redirects,
  Site,
} from "../../model/content.generated.ts";
import type { FieldValues, Resolved } from "../../model/fields.ts";
import { isList, isRecord } from "../../model/json.ts";
import type { Schema } from "../../model/schema.ts";
import { limits } from "../limits.ts";
import { quote } from "../phrasing.ts";
import { type JsonNode, nodeAt, textAt } from "../read/json-node.ts";
import { fileSchemas, kindOf } from "../schemas.ts";
import { isDraft } from "../validate/list-rules.ts";
import { knownChildren, shapeOfNode } from "../validate/shape.ts";
import { type Context, type FieldResolver, type Scope, shownDocument } from "./context.ts";
import { isOutOfRoom, mayEmbed, reportTooLarge } from "./embed-limits.ts";
import { fieldResolvers } from "./field-resolvers.ts";
import { findFile } from "./files.ts";
import { Ids } from "./ids.ts";
import { findRoute } from "./links.ts";
import { asEmbedded, bodyOf } from "./page-body.ts";

/** What each schema describes. */
export interface Documents {
  faq: Faq;
  inquiry: InquiryWording;
  labels: Labels;
  navigation: Navigation;
  news: News;
  page: Page;
  redirects: Redirects;
  site: Site;
}

const faq: FieldResolver<FieldValues["faq"]> = (node, scope) => {
  const root = shownDocument(findFile(String(node.value), "faqs", node, scope.context), scope);
  return root && resolveDocument(root, "faq", scope)?.items;
};

function idsIn(value: unknown): string[] {
  if (!isRecord(value) && !isList(value)) return [];
  return Object.entries(value).flatMap(([name, part]) => (name === "id" ? String(part) : idsIn(part)));
}

const embed: FieldResolver<FieldValues["embed"]> = (node, scope) => {
  const route = findRoute(String(node.value), node, scope);
  const root = shownDocument(route && mayEmbed(route, node, scope) ? `pages${route}.json` : undefined, scope);
  if (!route || !root) return undefined;
  const ids = new Ids(root, scope.ids, scope.ownerId);
  const page = resolveDocument(root, "page", { ...scope, routes: [...scope.routes, route], ids });
  if (isOutOfRoom(scope)) reportTooLarge(node, scope);
  if (!page) return undefined;
  const { definitions } = scope.context;
  const body = asEmbedded(bodyOf(route, page, definitions), definitions);
  // A link to what was left behind leads to the top of the embedded page.
  for (const id of idsIn(page.blocks.filter((block) => !body.blocks.includes(block))))
    ids.redirect(id, scope.ownerId);
  return body;
};

const leaveOut = (): undefined => undefined;

const resolvers: Record<string, FieldResolver<unknown> | undefined> = {
  ...fieldResolvers,
  embed,
  faq,
  anchor: leaveOut,
  confirm: leaveOut,
  draft: leaveOut,
  placeholder: leaveOut,
};

function idOf(node: JsonNode, { ids, context }: Scope): string {
  const typed = textAt(node, "id");
  const claimed = typed && ids.claim(typed);
  if (claimed) return claimed;
  // A shared FAQ may well be shown twice in a page.
  if (typed && !node.file.path.startsWith("faqs/")) {
    const message = `The id ${quote(typed)} is used twice in this page.`;
    context.problems.error(nodeAt(node, "id") ?? node, message, "Change one of the two.");
  }
  const [title = ""] = ["date", "title", "question", "name", "label", "heading"].flatMap(
    (name) => textAt(node, name) ?? [],
  );
  return ids.derive(typed ?? title, textAt(node, "type") ?? node.name.replace(/s$/, ""));
}

function resolveGroup(node: JsonNode, schema: Schema, scope: Scope): object {
  const id = kindOf(schema.properties?.id ?? {}) === "anchor" ? idOf(node, scope) : undefined;
  const inner = id ? { ...scope, ownerId: id } : scope;
  const fields = knownChildren(node, schema).map(([field, declared]) => [
    field.name,
    resolveValue(field, declared, inner),
  ]);
  const group: object = Object.fromEntries(
    [...fields, ["id", id]].filter(([, value]) => value !== undefined),
  );
  if (nodeAt(node, "placeholder")) scope.context.standIns.add(group);
  return group;
}

/** The one walk over content. It also passes through faulty files, so that one run finds every problem. */
function resolveValue(node: JsonNode, declared: Schema, scope: Scope): unknown {
  scope.room.values--;
  scope.room.characters -= typeof node.value === "string" ? node.value.length : 0;
  if (isOutOfRoom(scope) || scope.context.problems.isFull(node.file)) return undefined;
  const { schema, kind = "" } = shapeOfNode(node, declared, scope.context.definitions);
  // An unknown constant spoils one word of a Markdown text, and its links can still be checked.
  const isFaulty = node.isFaulty || scope.context.content.constants.spoils(node);
  if (isFaulty && !(node.typed && (kind === "markdown" || kind === "phrase"))) return undefined;
  if (node.fields) return resolveGroup(node, schema, scope);
  if (!node.items) return resolvers[kind] ? resolvers[kind](node, scope) : node.value;
  const shown = knownChildren(node, schema).filter(([item]) => !isDraft(item));
  return shown.map(([item, itemSchema]) => resolveValue(item, itemSchema, scope));
}

/**
 * Resolves a whole file. Gives nothing once the site has an error, since values may then be missing.
 * Without one, ajv has vouched for the file and each resolver for its field: that is where the type comes from.
 */
function resolveDocument<Name extends keyof Documents>(
  root: JsonNode,
  name: Name,
  scope: Scope,
): Resolved<Documents[Name]> | undefined;
function resolveDocument(root: JsonNode, name: keyof Documents, scope: Scope): unknown {
  const resolved = resolveValue(root, fileSchemas[name], scope);
  return scope.context.problems.hasErrors || isOutOfRoom(scope) ? undefined : resolved;
}

/** Resolves a page, or with no route a file of the whole site, and gives the ids that it holds. */
export function resolveFile<Name extends keyof Documents>(
  root: JsonNode,
  name: Name,
  context: Context,
  route?: string,
): { value?: Resolved<Documents[Name]>; ids: Ids; shownFiles: Set<string> } {
  const room = { values: limits.valuesPerPage, characters: limits.charactersPerPage };
  const shownFiles = new Set([root.file.path.normalize("NFC")]);
  const ids = new Ids(root);
  const scope: Scope = { context, routes: route ? [route] : [], ids, ownerId: "", room, shownFiles };
  const value = resolveDocument(root, name, scope);
  if (isOutOfRoom(scope)) reportTooLarge(root, scope);
  return { value, ids, shownFiles };
}
