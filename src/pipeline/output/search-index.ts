import MiniSearch from "minisearch";
import { ownTabs } from "../../model/blocks.ts";
import type { PageBody, ResolvedBlock } from "../../model/fields.ts";
import { plainText } from "../../model/rich-text.ts";
import { indexOptions, type SearchEntry } from "../../model/search.ts";
import type { LoadedSite } from "../load-site.ts";
import { visibleTexts } from "../visible-texts.ts";

const nameList = (names: (string | undefined)[]): string => [...new Set(names.filter(Boolean))].join(" · ");

/** Sentences follow each other as they are. Titles and table cells get a mark between them. */
const inSequence = (texts: string[]): string =>
  texts
    .filter(Boolean)
    .map((text) => (/[.?!:]$/.test(text) ? text : `${text} ·`))
    .join(" ")
    .replace(/ ·$/, "");

function pageEntry({
  route,
  title,
  heading,
  description,
  test,
  otherNames = [],
  blocks,
}: PageBody): SearchEntry {
  // A tab's standard should lead to that tab.
  const ofTabs = ownTabs(blocks).flatMap((tab) => tab.test?.standards ?? []);
  const standards = test?.standards.filter((standard) => !ofTabs.includes(standard)) ?? [];
  const names = nameList([title, test?.name, ...otherNames, ...standards]);
  return { href: route, route, title: heading, names, text: inSequence([description, test?.sample ?? ""]) };
}

/** A page's own entries. What it embeds is left to the embedded page, so that it is found once. */
function entriesOf(page: PageBody, { contact, hours }: LoadedSite["shared"]): SearchEntry[] {
  const whole = pageEntry(page);
  const entries = [whole];

  function addPart(id: string, title: string, text = "", names = ""): SearchEntry {
    const context = nameList([whole.title, whole.names]);
    const entry = { href: `${page.route}#${id}`, title, page: whole.title, context, names, text };
    entries.push(entry);
    return entry;
  }

  /** Adds a block's parts that have an address of their own, and gives the rest of its wording. */
  function addParts(block: ResolvedBlock, owner: SearchEntry): string[] {
    switch (block.type) {
      case "columns":
        for (const inner of block.columns.flatMap((column) => column.blocks)) addBlock(inner, owner);
        return visibleTexts({ ...block, columns: [] });
      case "tabs":
        for (const { id, label, blocks, test, otherNames = [] } of block.tabs) {
          if (!blocks) continue;
          const tab = addPart(
            id,
            label,
            "",
            nameList([test?.name, ...otherNames, ...(test?.standards ?? [])]),
          );
          for (const inner of blocks) addBlock(inner, tab);
        }
        return visibleTexts({ ...block, tabs: [] });
      case "accordion":
        for (const { id, question, answer } of block.items ?? block.faq ?? [])
          addPart(id, question, plainText(answer));
        return [];
      case "timeline":
        for (const { id, date, title, text = [] } of block.events)
          addPart(id, `${date}: ${title}`, plainText(text));
        return [];
      case "kit-cards":
        for (const { id, name, text } of block.kits) addPart(id, name, plainText(text));
        return visibleTexts({ ...block, kits: [] });
      case "contact-details":
        return [...visibleTexts(block), ...Object.values(contact), ...hours.rows.map(({ label }) => label)];
      // What only points at another page is left to that page.
      case "cards":
        return visibleTexts({ ...block, cards: block.cards.filter((card) => !card.link) });
      case "call-to-action":
      case "sticker":
        return [];
      default:
        return visibleTexts(block);
    }
  }

  function addBlock(block: ResolvedBlock, owner: SearchEntry): void {
    const texts = addParts(block, owner);
    // A section of a tab is found as that tab.
    const title = owner === whole && "title" in block ? block.title : undefined;
    if (title && texts.length > 0) addPart(block.id, title, inSequence(texts.slice(1)));
    else owner.text = inSequence([owner.text, ...texts]);
  }

  for (const block of page.blocks) addBlock(block, whole);
  return entries;
}

/** The search index as JSON. A shared answer is listed once, under the page nearest to the root. */
export function searchIndex({ pages, shared }: LoadedSite): string {
  const index = new MiniSearch<SearchEntry>(indexOptions);
  const depth = ({ route }: PageBody): number => route.split("/").length;
  const shallowFirst = [...pages.values()].toSorted((a, b) => depth(a) - depth(b));
  const listed = new Set<string>();
  for (const entry of shallowFirst.flatMap((page) => entriesOf(page, shared))) {
    const wording = `${entry.title}\n${entry.text}`;
    if (!entry.page || !listed.has(wording)) index.add(entry);
    listed.add(wording);
  }
  return JSON.stringify(index);
}
