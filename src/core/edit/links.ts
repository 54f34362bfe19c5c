// Finds and changes the links to a page, wherever the content has them.
import { findField } from "./fields.ts";
import { type Files, rootsIn } from "./files.ts";
import type { Rewording } from "./translations.ts";
import { withField } from "./values.ts";
import { type MarkdownLink, withAddresses, withoutLinks } from "../markdown/links.ts";
import { flavourOfKind, linksIn } from "../markdown/parse.ts";
import { constantsPath } from "../read/constants.ts";
import { isTranslationFile } from "../read/inventory.ts";
import { placeOf } from "../read/json-node.ts";
import { type SiteLink, splitSiteLink } from "../resolve/links.ts";
import { allIn, type Field } from "../schema/field.ts";
import { sourcesIn } from "../translate/sources.ts";
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import { wordsAt } from "../../model/content/json.ts";

const leadsTo = (route: string, href: string): boolean =>
  splitSiteLink(href).route.normalize() === route.normalize();

/** The links of a Markdown field that lead to a page. */
const linksInText = (route: string, { kind, value }: Field): MarkdownLink[] =>
  flavourOfKind(kind) ? linksIn(wordsAt(value)).filter(({ href }) => leadsTo(route, href)) : [];

const isLinkField = ({ kind = "", file }: Field): boolean =>
  ["embed", "link", "route"].includes(kind) || file === constantsPath;

export const holdsLinkTo = (route: string, field: Field): boolean =>
  isLinkField(field) ? leadsTo(route, wordsAt(field.value)) : linksInText(route, field).length > 0;

/** Every field that is written in the site, apart from its translations. */
export const fieldsIn = (files: Files, definitions: BlockDefinitions): Field[] =>
  [...rootsIn(files, (file) => !isTranslationFile(file)).values()].flatMap((root) =>
    allIn(findField(placeOf(root), files, definitions)),
  );

export const linksTo = (route: string, files: Files, definitions: BlockDefinitions): Field[] =>
  fieldsIn(files, definitions).filter((field) => holdsLinkTo(route, field));

/** Gives every link of the site the address that `change` gives, if any. */
export function withEachLink(
  files: Files,
  definitions: BlockDefinitions,
  change: (href: string) => string | undefined,
): Files {
  function inText({ href }: MarkdownLink): string | undefined {
    const address = change(href);
    return address && /[\s()]/.test(address) ? `<${address}>` : address;
  }
  return fieldsIn(files, definitions).reduce((all, field) => {
    const text = wordsAt(field.value);
    const changed = flavourOfKind(field.kind)
      ? withAddresses(text, linksIn(text), inText)
      : isLinkField(field) && change(text);
    return changed && changed !== text ? withField(all, field, changed) : all;
  }, files);
}

/** Gives the links to a page the address that `change` gives, if any. Each keeps its words and its title. */
export function withLinksChanged(
  files: Files,
  route: string,
  definitions: BlockDefinitions,
  change: (link: SiteLink) => string | undefined,
): Files {
  return withEachLink(files, definitions, (href) =>
    leadsTo(route, href) ? change(splitSiteLink(href)) : undefined,
  );
}

/** Takes the links to a page out of a Markdown field, and leaves their words. */
export function withoutLinksInText(files: Files, route: string, field: Field): [Files, Rewording[]] {
  const [text, links] = [wordsAt(field.value), linksInText(route, field)];
  // A paragraph is translated by itself, but may refer to a definition anywhere in the text.
  const definitions = links.flatMap(({ whole, words }) => (whole && !words ? text.slice(...whole) : []));
  function reword(part: string): string {
    const found = linksIn([part, ...definitions].join("\n\n"));
    return withoutLinks(
      part,
      found.filter(({ href, whole }) => whole && whole[0] < part.length && leadsTo(route, href)),
    );
  }
  const rewordings = (field.node ? sourcesIn(field.node, flavourOfKind(field.kind)) : [])
    .map(({ file, text: was }) => ({ file, was, now: reword(was).trim(), reword }))
    .filter(({ was, now }) => was !== now);
  const rest = withoutLinks(text, links);
  // A definition at the end leaves no empty lines behind.
  return [withField(files, field, rest.trimEnd() + text.slice(text.trimEnd().length)), rewordings];
}
