import type {
  CatalogueFile,
  Faq,
  FormFile,
  InquiryWording,
  Labels,
  Navigation,
  News,
  Page,
  Pictures,
  Redirects,
  Site,
} from "../../model/content/content.generated.ts";
import type { FieldValues, Resolved } from "../../model/content/fields.ts";
import { isList, isRecord } from "../../model/content/json.ts";
import type { Schema } from "../../model/content/schema.ts";
import { completeGroup } from "../lab/resolvers.ts";
import { withSectorTabs } from "../lab/tabs.ts";
import { limits } from "../limits.ts";
import { quote } from "../problems/phrasing.ts";
import { fileOfRoute, formNameOf } from "../read/inventory.ts";
import { type JsonNode, nodeAt, placeOf, textAt } from "../read/json-node.ts";
import { isDraft } from "../read/schedules.ts";
import { fileSchemas, kindOf } from "../schema/schemas.ts";
import { isLabel, isTranslated } from "../translate/sources.ts";
import { type Context, type FieldResolver, omits, type Scope, shownDocument } from "./context.ts";
import { isOutOfRoom, mayEmbed, reportTooLarge } from "./embed-limits.ts";
import { fieldResolvers } from "./field-resolvers.ts";
import { findFile } from "./files.ts";
import { Ids } from "./ids.ts";
import { findRoute } from "./links.ts";
import { asEmbedded, bodyOf } from "./page-body.ts";
import { flavourOfKind } from "../markdown/parse.ts";
import { markPlace } from "./marking.ts";
import { nameOf, rootField, writtenChildren, type WrittenField } from "../schema/field.ts";
import type { Place } from "../../model/content/place.ts";

/** What each schema describes. */
export interface Documents {
  catalogue: CatalogueFile;
  faq: Faq;
  form: FormFile;
  inquiry: InquiryWording;
  labels: Labels;
  navigation: Navigation;
  news: Omit<News, "items">;
  newsItem: News["items"][number];
  page: Page;
  pictures: Pictures;
  redirects: Redirects;
  site: Site;
}

const { items: newsItems, ...besideNewsItems } = fileSchemas.news.properties;

/** Each news item is resolved by itself, as it may be a page. */
const documentSchemas: Record<keyof Documents, Schema> = {
  ...fileSchemas,
  news: { properties: besideNewsItems },
  newsItem: newsItems.items,
};

const faq: FieldResolver<FieldValues["faq"]> = (node, scope) => {
  const root = shownDocument(findFile(String(node.value), "faqs", node, scope.context), scope);
  return root && resolveDocument(root, "faq", scope)?.items;
};

const form: FieldResolver<FieldValues["form"]> = (node, scope) => {
  const path = findFile(String(node.value), "forms", node, scope.context);
  const root = shownDocument(path, scope);
  const file = root && resolveDocument(root, "form", scope);
  return file && { ...file, name: formNameOf(path ?? "") };
};

function idsIn(value: unknown): string[] {
  if (!isRecord(value) && !isList(value)) return [];
  return Object.entries(value).flatMap(([name, part]) => (name === "id" ? String(part) : idsIn(part)));
}

const embed: FieldResolver<FieldValues["embed"]> = (node, scope) => {
  const route = findRoute(String(node.value), node, scope);
  if (route && scope.context.content.stories.has(route)) {
    const message = "A news story cannot be shown in a tab.";
    return scope.context.problems.error(node, message, "Link to it instead.");
  }
  const root = shownDocument(route && mayEmbed(route, node, scope) ? fileOfRoute(route) : undefined, scope);
  if (!route || !root) return undefined;
  const ids = new Ids(root, scope.ids, scope.ownerId);
  const page = resolveDocument(root, "page", { ...scope, routes: [...scope.routes, route], ids });
  if (isOutOfRoom(scope)) reportTooLarge(node, scope);
  if (!page) return undefined;
  const { definitions } = scope.context;
  const body = asEmbedded(bodyOf(route, page, definitions), definitions);
  // A link to a block that embedding leaves out leads to the top of the embedded page.
  for (const id of idsIn(page.blocks.filter((block) => !body.blocks.includes(block))))
    ids.redirect(id, scope.ownerId);
  return body;
};

const leaveOut = (): undefined => undefined;

const resolvers: Record<string, FieldResolver<unknown> | undefined> = {
  ...fieldResolvers,
  embed,
  faq,
  form,
  anchor: leaveOut,
  confirm: leaveOut,
  draft: ({ value }) => value || undefined,
  placeholder: leaveOut,
};

function idOf(node: JsonNode, { ids, context }: Scope): string {
  const typed = textAt(node, "id");
  const claimed = typed && ids.claim(typed, node);
  if (claimed) return claimed;
  const holder = typed && ids.holderOf(typed);
  const isSuccessor = holder && !context.content.schedules.coincide(holder, node);
  // A shared FAQ may well be shown twice in a page.
  if (typed && !isSuccessor && !node.file.path.startsWith("faqs/")) {
    const message = `The id ${quote(typed)} is used twice in this page.`;
    context.problems.error(nodeAt(node, "id") ?? node, message, "Change one of the two.", {
      formMessage: `Two parts of this page are called ${quote(typed)} in links.`,
    });
  }
  const [title = ""] = ["date", "title", "question", "name", "label", "heading"].flatMap(
    (name) => textAt(node, name) ?? [],
  );
  return ids.derive(typed ?? title, textAt(node, "type") ?? node.name.replace(/s$/, ""));
}

/** Whether a group makes no sense without a field: its link, or one that its schema asks for. */
function isVital(
  name: string,
  { properties = {}, required = [], oneOf = [], else: otherwise }: Schema,
): boolean {
  const needs = [required, ...[...oneOf, otherwise].map((branch) => branch?.required ?? [])];
  return kindOf(properties[name] ?? {}) === "link" || needs.flat().includes(name);
}

function resolveGroup(holder: WrittenField, scope: Scope): object | undefined {
  const [{ node, schema }, { context }] = [holder, scope];
  const id = kindOf(schema.properties?.id ?? {}) === "anchor" ? idOf(node, scope) : undefined;
  const inner = id ? { ...scope, ownerId: id } : scope;
  // A page or a file stays, even with nothing left to show.
  const isPage = node === scope.root;
  const group: Record<string, unknown> = {};
  const missing: string[] = [];
  for (const field of writtenChildren(withSectorTabs(holder, scope))) {
    const value = resolveValue(field, inner);
    const isEmptied = !isPage && isList(value) && value.length === 0 && field.schema.minItems;
    if (value === undefined || isEmptied) missing.push(nameOf(field));
    else group[nameOf(field)] = value;
  }
  const isGone = !isPage && !context.problems.hasErrors && missing.some((name) => isVital(name, schema));
  if (isGone) return void context.hidden.nodes.add(node);
  if (id) scope.parts.set((group.id = id), placeOf(node));
  completeGroup(group, holder, scope);
  if (nodeAt(node, "placeholder")) context.standIns.add(group);
  return group;
}

/** The first release did not look into an entry that is a draft, so a fault there only warns, and hides it. */
function resolveDraftLeniently<Value>(
  node: JsonNode,
  scope: Scope,
  resolve: (scope: Scope) => Value,
): Value | undefined {
  if (!isDraft(node) || !node.parent || node.name === "blocks") return resolve(scope);
  const { problems, references, unembeddable } = scope.context;
  const own = { problems: problems.lenient(), references: [], unembeddable: new Set(unembeddable) };
  const context: Context = { ...scope.context, ...own };
  const value = resolve({ ...scope, context });
  references.push(...context.references.map((reference) => ({ ...reference, isLenient: true })));
  return context.problems.hasErrors ? undefined : value;
}

/** Texts that no code computes with, so that they can carry a mark. */
const shownKinds = ["email", "phone", "text", "title"];

function resolveText({ node, kind = "", schema }: WrittenField, context: Context): unknown {
  if (typeof node.value !== "string" || isLabel(placeOf(node))) return node.value;
  const isWording = isTranslated(kind, schema);
  const text = (isWording && context.translator?.text(node)) || node.value;
  return isWording || shownKinds.includes(kind) ? markPlace(text, placeOf(node), context) : text;
}

/** Resolves one value. It runs on faulty files too, so that one run finds every problem. */
function resolveValue(field: WrittenField, scope: Scope): unknown {
  const { node, kind = "" } = field;
  const { problems, content } = scope.context;
  if (node !== scope.root && omits(node, scope)) return undefined;
  scope.room.values--;
  scope.room.characters -= typeof node.value === "string" ? node.value.length : 0;
  if (isOutOfRoom(scope) || problems.isFull(node.file)) return undefined;
  // An unknown constant spoils one word of a Markdown text, and its links can still be checked.
  const isFaulty = node.isFaulty || content.constants.hasFaultyConstant(node);
  if (isFaulty && !(node.typed && flavourOfKind(kind))) return undefined;
  if (node.items)
    return writtenChildren(field)
      .map((entry) => resolveValue(entry, scope))
      .filter((value) => value !== undefined);
  if (node.fields) return resolveDraftLeniently(node, scope, (spared) => resolveGroup(field, spared));
  return resolvers[kind] ? resolvers[kind](node, scope) : resolveText(field, scope.context);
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
  const resolved = resolveValue(rootField(root, scope.context.definitions, documentSchemas[name]), {
    ...scope,
    root,
  });
  return scope.context.problems.hasErrors || isOutOfRoom(scope) ? undefined : resolved;
}

/** Resolves a page, or with no route a file of the whole site, and gives the ids that it holds. */
export function resolveFile<Name extends keyof Documents>(
  root: JsonNode,
  name: Name,
  context: Context,
  route?: string,
): { value?: Resolved<Documents[Name]> } & Pick<Scope, "ids" | "shownFiles" | "parts"> {
  const room = { values: limits.valuesPerPage, characters: limits.charactersPerPage };
  const shownFiles = new Set([root.file.path.normalize("NFC")]);
  const ids = new Ids(root);
  const [routes, parts] = [route ? [route] : [], new Map<string, Place>()];
  const scope: Scope = { context, root, routes, ids, ownerId: "", room, shownFiles, parts };
  const value = resolveDocument(root, name, scope);
  if (isOutOfRoom(scope)) reportTooLarge(root, scope);
  return { value, ids, shownFiles, parts };
}
