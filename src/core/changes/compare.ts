import { dequal } from "dequal";
import type { SharedPart } from "../../model/content/block-definition.ts";
import type { PageData } from "../../model/site/page-data.ts";
import { decodeAddress, paths } from "../../model/site/routes.ts";
import { catalogueDifferences, catalogueSection, translatedRowDifferences } from "../lab/changes.ts";
import { allPages, type LoadedSite, prefixOf } from "../site/loaded-site.ts";
import { type FileKind, fileSchemas } from "../schema/schemas.ts";
import type { LanguageProgress } from "../translate/progress.ts";
import { anyShows } from "../site/resolved-fields.ts";
import { type Difference, diffStatements } from "./differences.ts";
import { type Statement, statementsOf } from "./statements.ts";

export interface Changes {
  /** The differences in what all pages share, keyed by the part that changed, such as the menu. */
  siteWide: Map<string, Difference[]>;
  /** Each page's differences, keyed by route. A page that only lists or links to a changed one has none. */
  pages: Map<string, Difference[]>;
  added: string[];
  /** Addresses that led to a page, and where each leads now. */
  moved: { from: string; to?: string }[];
  /** The pages to look at: the changed ones, then those that show a site-wide change. */
  routes: string[];
  /** The differences in drafts and in content outside its dates, keyed by route or by the part of the site. */
  unpublished: Map<string, Difference[]>;
  /** The translations that no longer show, because this change has altered their source. */
  outdated: { language: string; file: string; before: string; after: string }[];
}

/** A content folder, as `loadSite` gives it. */
export type SiteVersion = Record<"site" | "everything", LoadedSite> & { languages: LanguageProgress[] };

type Comparison = Omit<Changes, "unpublished" | "outdated">;

/** Each part that pages share. The home page stands for the header and footer. */
const sharedParts: { name: string; file: FileKind; part?: SharedPart; of(site: LoadedSite): unknown }[] = [
  { name: "Site details", file: "site", part: "site", of: ({ shared, editor }) => ({ ...shared, editor }) },
  { name: "Menu and footer", file: "navigation", of: (site) => site.shared.navigation },
  { name: "Labels", file: "labels", part: "labels", of: (site) => site.shared.labels },
  { name: "Inquiry form", file: "inquiry", part: "inquiry", of: (site) => site.shared.inquiry },
  { name: "Pictures", file: "pictures", of: (site) => ({ pictures: [...site.framing.values()] }) },
  { name: "News", file: "news", part: "news", of: (site) => ({ items: site.news }) },
];

const pagesByRoute = (site?: LoadedSite): Map<string, PageData> =>
  new Map(site && allPages(site).map((page) => [page.route, page]));

function movedAddresses(before: LoadedSite | undefined, after: LoadedSite): Changes["moved"] {
  const addresses = [before, after].flatMap((site) => [
    ...(site?.pages.keys() ?? []),
    ...Object.keys(site?.redirects ?? {}),
  ]);
  return [...new Set(addresses)]
    .filter((from) => !after.pages.has(from))
    .map((from) => ({ from, to: after.redirects[from] }))
    .filter(({ from, to }) => !to || to !== before?.redirects[from]);
}

/** The files of the root folder, which no page shows. */
function rootFiles(site: LoadedSite | undefined): Statement[] {
  const part = { name: "" };
  return [...(site?.assets ?? [])]
    .filter(([address]) => !address.startsWith(paths.assets))
    .map(([address, { hash }]) => ({
      where: "published as it is",
      text: `${address} (version ${hash.slice(0, 6)})`,
      part,
    }));
}

/** What differs between two views of a site. */
export function compareSites(before: LoadedSite | undefined, after: LoadedSite): Comparison {
  function compare(file: FileKind, of: (site: LoadedSite) => unknown): Difference[] {
    const read = (site?: LoadedSite): Statement[] =>
      site ? statementsOf(of(site), fileSchemas[file], site) : [];
    return diffStatements(read(before), read(after));
  }

  const [earlier, now] = [pagesByRoute(before), pagesByRoute(after)];
  const moved = movedAddresses(before, after);
  // A page with a new address is compared with what it was under the old one.
  for (const { from, to } of moved) {
    const page = earlier.get(from);
    if (page && to && !earlier.has(to)) earlier.set(to, page);
  }
  // A download keeps its address when it is replaced, so the page's own data does not show that.
  const replaced = Object.values(after.downloads).filter(
    (href) => before?.assets.get(decodeAddress(href))?.hash !== after.assets.get(decodeAddress(href))?.hash,
  );
  const offersReplaced = (page: PageData): boolean =>
    replaced.length > 0 &&
    JSON.stringify(page)
      .split(/["#]/)
      .some((text) => replaced.includes(text));
  const changed = [...now].flatMap(([route, page]) =>
    dequal(page, earlier.get(route)) && !offersReplaced(page) ? [] : route,
  );
  const pageAt = (route: string) => (site: LoadedSite) => (site === after ? now : earlier).get(route);
  const pages = new Map(changed.map((route) => [route, compare("page", pageAt(route))]));

  const parts = [
    ...sharedParts.map(({ name, part, file, of }) => ({ name, part, found: compare(file, of) })),
    {
      name: catalogueSection,
      part: "tests" as const,
      found: prefixOf(after) ? [] : catalogueDifferences(before, after),
    },
    {
      name: "Files at the root",
      part: undefined,
      found: diffStatements(rootFiles(before), rootFiles(after)),
    },
  ].filter(({ found }) => found.length > 0);
  const showing = [...now.values()].filter(({ blockTypes }) =>
    parts.some(({ part }) => part && anyShows(blockTypes, part, after.definitions)),
  );
  const reworded = changed.filter((route) => pages.get(route)?.length);
  const samples = parts.length > 0 ? [after.shared.home, ...showing.map(({ route }) => route)] : [];
  return {
    siteWide: new Map(parts.map(({ name, found }) => [name, found])),
    pages,
    added: changed.filter((route) => !earlier.has(route)),
    moved,
    routes: [...new Set([...reworded, ...samples, ...changed])],
  };
}

/** The main language, and then what each other one adds to it, under its own addresses. */
function compareLanguages(before: LoadedSite | undefined, after: LoadedSite): Comparison {
  const all = compareSites(before, after);
  const mainParts = new Map(all.siteWide);
  for (const site of after.translations()) {
    const prefix = prefixOf(site);
    const earlier = before?.translations().find((each) => prefixOf(each) === prefix);
    const own = compareSites(earlier, site);
    const rows = translatedRowDifferences(earlier, site, { before, after });
    if (rows.length > 0) own.siteWide.set(catalogueSection, rows);
    for (const [name, found] of own.siteWide)
      if (!dequal(found, mainParts.get(name))) all.siteWide.set(`${name} (${site.shared.language})`, found);
    for (const [route, found] of own.pages) all.pages.set(prefix + route, found);
    all.added.push(...own.added.map((route) => prefix + route));
    all.routes.push(...own.routes.map((route) => prefix + route));
  }
  return all;
}

const outdatedIn = (versions?: SiteVersion): Changes["outdated"] =>
  (versions?.languages ?? []).flatMap(({ dictionary: { language, folder }, texts, outdatedFiles }) => [
    ...texts.flatMap(({ state, entry, text }) =>
      state === "outdated" && entry
        ? { language, file: folder + entry.file, before: entry.source, after: text }
        : [],
    ),
    ...outdatedFiles.map(({ file, source }) => ({
      language,
      file: folder + file,
      before: source,
      after: `${source} (replaced)`,
    })),
  ]);

function changedReviewDays(before: LoadedSite | undefined, after: LoadedSite): Changes["unpublished"] {
  const found = [...after.pages.keys()].flatMap((route) => {
    const [was, now] = [before?.reviewDays.get(route), after.reviewDays.get(route)];
    return was === now ? [] : { where: route, before: was ? [was] : [], after: now ? [now] : [] };
  });
  return new Map(found.length > 0 ? [["Next reviews", found]] : []);
}

/** What a visitor would find changed, today and later. With no earlier site, everything is new. */
export function compareVersions(before: SiteVersion | undefined, after: SiteVersion): Changes {
  const already = new Set(outdatedIn(before).map((each) => JSON.stringify(each)));
  const outdated = outdatedIn(after).filter((each) => !already.has(JSON.stringify(each)));
  const today = { ...compareLanguages(before?.site, after.site), outdated };
  const hidesNothing = before?.site === before?.everything && after.site === after.everything;
  const reviews = changedReviewDays(before?.everything, after.everything);
  if (hidesNothing) return { ...today, unpublished: reviews };
  const { siteWide, pages } = compareLanguages(before?.everything, after.everything);
  const said = new Map([...today.siteWide, ...today.pages]);
  const unsaid = [...siteWide, ...pages].map(
    ([name, found]) =>
      [name, found.filter((each) => !said.get(name)?.some((other) => dequal(each, other)))] as const,
  );
  return { ...today, unpublished: new Map([...unsaid.filter(([, found]) => found.length > 0), ...reviews]) };
}
