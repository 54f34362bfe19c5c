import { frozenContent, type Overrides, pageWith, routesOf, textOf } from "./content.ts";

const frozen = frozenContent();
const fileOf = (route: string) => `pages${route}.json`;
const plainHome = pageWith([{ type: "text", markdown: "Welcome." }], { title: "Home" });

/** Drops the constants that no text names, as each would earn a warning. */
function usedConstants(group: object, allText: string, prefix = ""): object {
  const entries = Object.entries(group).flatMap(([name, entry]) => {
    if (name === "$schema" || allText.includes(`{{${prefix}${name}}}`)) return [[name, entry]];
    if (!allText.includes(`{{${prefix}${name}.`)) return [];
    return [[name, usedConstants(entry, allText, `${prefix}${name}.`)]];
  });
  return Object.fromEntries(entries);
}

/**
 * Overrides that cut the frozen site down to some routes, the pages in `overrides`, and the pages in their tabs.
 * /contact stays and takes every link to a page that went. /home, unless it is named, is one line of text.
 */
export function onlyPages(routes: string[], overrides: Overrides = {}): Overrides {
  const changes = { ...(!routes.includes("/home") && { "pages/home.json": plainHome }), ...overrides };
  const files = frozenContent(changes);
  const named = routesOf(files).filter((route) => fileOf(route) in changes);
  const kept = new Set(["/contact", ...routes, ...named]);
  for (const route of kept)
    for (const [, inTab] of textOf(files, fileOf(route)).matchAll(/"page": ?"([^"]+)"/g)) kept.add(inTab);

  const gone = routesOf(frozen).filter((route) => !kept.has(route));
  const cuts: Overrides = Object.fromEntries(gone.map((route) => [fileOf(route), null]));
  const linkToGone = new RegExp(`(?<=["(])(${gone.join("|")})([#?][^")]*)?(?=[")])`, "g");
  const texts = Object.keys(files).filter((path) => /\.(json|md)$/.test(path) && !(path in cuts));
  for (const path of texts) {
    const relinked = textOf(files, path).replace(linkToGone, "/contact");
    if (relinked !== textOf(files, path)) cuts[path] = relinked;
  }

  const allText = () => texts.flatMap((path) => (cuts[path] === null ? [] : textOf(files, path))).join();
  const withAllFiles = allText();
  for (const path of Object.keys(frozen))
    if (/^(media|text)\//.test(path) && !(path in changes) && !withAllFiles.includes(path)) cuts[path] = null;
  cuts["constants.json"] = usedConstants(JSON.parse(textOf(files, "constants.json")), allText());
  return { ...changes, ...cuts };
}

/** The block of /waterchemistry that uses every constant of "hardness", and needs three of them to be numbers. */
export const hardnessBands: object = JSON.parse(textOf(frozen, fileOf("/waterchemistry")))
  .blocks.flatMap(({ tabs = [] }) => tabs.flatMap(({ blocks = [] }) => blocks))
  .find(({ type }) => type === "band-finder");
