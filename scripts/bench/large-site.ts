import { isRecord } from "../../src/model/content/json.ts";
import {
  type Files,
  frozenContent,
  frozenText,
  routesOf,
  withOverrides,
} from "../../tests/support/content.ts";

const routes = routesOf(frozenContent());

/** The fields that hold sentences. Titles stay as they are, because links name them. */
const prose = new Set(["answer", "description", "intro", "markdown", "more", "note", "paragraph", "text"]);

/** A word of each branch's own, so that the search index grows as it would with real text. */
const wordFor = (number: number): string =>
  String(number).replace(/\d/g, (digit) =>
    "bakedifolumanerisotu".slice(Number(digit) * 2, Number(digit) * 2 + 2),
  );

/** A copy of the frozen site's pages under a folder of its own, with its own links, embeds and sentences. */
function branch(number: number, isLast: boolean): [string, object][] {
  const folder = `/branch-${number}`;
  const links = [
    ...routes.map((route) => folder + route),
    ...(isLast ? [] : [`/branch-${number + 1}/services`]),
  ];
  // Only the original has the catalogue. In its place, a list leads to each page of this branch and to the next.
  const list = { type: "text", markdown: links.map((link) => `- [${link}](${link})`).join("\n") };
  return routes.map((route, index) => {
    const own = wordFor(number * routes.length + index);
    const page: object = JSON.parse(frozenText(`pages${route}.json`), (name, value: unknown) => {
      if (isRecord(value) && value.type === "catalogue") return list;
      if (typeof value !== "string") return value;
      const moved = value.replace(/(?<=^|\]\()\/(?=\w)/g, `${folder}/`);
      const isListed = /^\d+$/.test(name) && value.includes(" ");
      return prose.has(name) || isListed ? `${moved} ${own}` : moved;
    });
    return [`pages${folder}${route}.json`, page];
  });
}

/** The frozen site, grown to about this many pages. No two share their text, so no cache can flatter. */
export function largeSite(pageCount: number): Files {
  const branchCount = Math.round(pageCount / routes.length) - 1;
  if (branchCount < 1) return frozenContent();
  const pages = Array.from({ length: branchCount }, (_, index) =>
    branch(index + 1, index + 1 === branchCount),
  );
  const navigation = JSON.parse(frozenText("navigation.json"));
  navigation.legal.push({ label: "Branches", link: "/branch-1/services" });
  return withOverrides(frozenContent(), {
    "navigation.json": navigation,
    ...Object.fromEntries(pages.flat()),
  });
}
