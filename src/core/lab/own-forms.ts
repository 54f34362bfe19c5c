// Where a request for a test is made: in a form of its own, if its `action` leads to one.
import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { PageBody } from "../../model/content/fields.ts";
import { splitSiteLink } from "../resolve/links.ts";
import { unembeddedBlocks, valuesIn } from "../site/resolved-fields.ts";

/** In a tab of another page, an element's id has a prefix. */
export const withoutPrefix = (elementId: string): string => elementId.split("--").at(-1) ?? elementId;

/** The link to each form that stands in a page, with the form's name. */
export const formsByLink = (pages: PageBody[], definitions: BlockDefinitions): Map<string, string> =>
  new Map(
    pages.flatMap(({ route, blocks }) =>
      unembeddedBlocks(blocks, definitions).flatMap((block) =>
        valuesIn(block, definitions, "form").map(({ name }) => [`${route}#${block.id}`, name] as const),
      ),
    ),
  );

/** The form that a link on the page `from` leads to. A link to a whole page leads to its first. */
export function formAt(
  link: string | undefined,
  from: string,
  forms: Map<string, string>,
): string | undefined {
  if (!link) return undefined;
  const { route, hash } = splitSiteLink(link);
  const start = `${route || from}#`;
  return [...forms.keys()].find((each) =>
    hash ? each === start + withoutPrefix(hash.slice(1)) : each.startsWith(start),
  );
}

/** Every link to a form that one of these has as its own, also where that form stands on another page. */
export function linksToOwnForms(
  tests: { form?: string }[],
  forms: Map<string, string>,
): Record<string, string> {
  const names = new Set(tests.map(({ form = "" }) => forms.get(form)));
  return Object.fromEntries([...forms].filter(([, name]) => names.has(name)));
}
