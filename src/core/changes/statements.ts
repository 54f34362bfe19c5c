import { isList, isRecord } from "../../model/content/json.ts";
import { isRichText, plainText, type RichText } from "../../model/content/rich-text.ts";
import { decodeAddress } from "../../model/site/routes.ts";
import type { Schema } from "../../model/content/schema.ts";
import type { LoadedSite } from "../site/loaded-site.ts";
import { type ResolvedField, resolvedField, innerFields } from "../site/resolved-fields.ts";

/** One thing that the site says or shows: a sentence, a table's row, a link, a picture or a setting. */
export interface Statement {
  /** The block and field that it stands in. */
  where: string;
  text: string;
  /** The innermost block or entry that it belongs to. */
  part: Part;
}

/** A block or an entry of a list, which can be moved as a whole. The file itself is the outermost. */
export interface Part {
  name: string;
  holder?: Part;
  /** The holder's field that it is listed in. */
  list?: string;
}

/** A field without the titles around it, since a new title is not a change of all that stands under it. */
export const stripTitles = (where: string): string => where.replace(/ “[^”]*”/g, "");

export const keyOf = ({ where, text }: Statement): string => `${stripTitles(where)}\n${text}`;

const sentenceEnd = /(?<=[.!?])\s+(?=\p{Lu})/u;
const containerTags = new Set(["blockquote", "ol", "table", "tbody", "thead", "ul"]);
const unseenFields = new Set(["id", "type"]);

function paragraphs(text: RichText): string[] {
  return text.flatMap((node) => {
    if (typeof node === "string") return [];
    const { tag, children = [] } = node;
    if (containerTags.has(tag)) return paragraphs(children);
    return tag === "tr" ? children.map((cell) => plainText([cell])).join(" | ") : plainText(children);
  });
}

/** What tells a block or an entry from its neighbours. */
function partName({ title, question, label, name }: Record<string, unknown>): string {
  const words = [title, question, label, name].find((each) => typeof each === "string");
  return words ? ` “${words.replace(/[\s“”]+/g, " ")}”` : "";
}

/** Takes a resolved value apart by its schema, so that a new block type needs nothing here. */
export function statementsOf(
  root: unknown,
  fileSchema: Schema,
  { assets, icons, definitions }: LoadedSite,
): Statement[] {
  /** A published file is named by its source, and told from an earlier one of that name by its hash. */
  function address(href: string): string {
    const { source, hash } = assets.get(decodeAddress(href.replace(/#.*/, ""))) ?? {};
    return source ? `${source} (version ${hash?.slice(0, 6)})` : href;
  }

  const links = (text: RichText): string[] =>
    text.flatMap((node) => {
      if (typeof node === "string") return [];
      return node.href ? `${plainText([node])} → ${address(node.href)}` : links(node.children ?? []);
    });

  function textsOf(value: unknown, kind: string): string[] | undefined {
    if (kind === "icon") return [[...icons].find(([, shape]) => shape === value)?.[0] ?? ""];
    if (kind === "phrase" && isRichText(value)) return [plainText(value), ...links(value)];
    if (kind.startsWith("markdown") && isRichText(value))
      return [...paragraphs(value).flatMap((words) => words.split(sentenceEnd)), ...links(value)];
    if (isRecord(value) && kind.startsWith("video")) return [address(String(value.url))];
    if (isRecord(value) && (kind === "picture" || kind === "download"))
      return [address(String(value.src ?? value.href))];
    if (value === undefined || value === null) return [];
    return typeof value === "object" ? undefined : [address(String(value)).replace(/\s+/g, " ")];
  }

  function walk(field: ResolvedField, path: string[], holder: Part, isListed = false): Statement[] {
    const { value, kind = "", schema } = field;
    const where = path.join(" › ");
    const texts = textsOf(value, kind);
    if (texts) return texts.map((text) => ({ where, text, part: holder }));
    const inner = innerFields(field, definitions);
    if (isList(value)) {
      const entries = inner.map((entry) => walk(entry, kind === "faq" ? ["shared FAQ"] : path, holder, true));
      if (!schema.cellsPer) return entries.flat();
      return entries.map((cells) => ({
        where,
        text: cells.map(({ text }) => text).join(" | "),
        part: holder,
      }));
    }
    if (!isRecord(value)) return [];
    // The path starts afresh at a block and at another file, so that each reads the same in every page.
    const steps = kind === "block" ? [`${String(value.type)} block`] : kind === "embed" ? [] : path;
    const base = [...steps.slice(0, -1), ...steps.slice(-1).map((step) => step + partName(value))];
    const part = isListed ? { name: base.join(" › "), holder, list: field.name } : holder;
    const said = inner
      .filter(({ name }) => !unseenFields.has(name))
      .flatMap((each) => walk(each, [...base, each.name], part));
    return kind === "block" && said.length === 0 ? [{ where: base.join(""), text: "(shown)", part }] : said;
  }

  return walk(resolvedField(root, fileSchema, definitions), [], { name: "" });
}
