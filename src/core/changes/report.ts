import { formatCount, joinWords } from "../problems/phrasing.ts";
import { fenceCode, summaryOf } from "../problems/step-summary.ts";
import type { Changes } from "./compare.ts";
import type { Difference } from "./differences.ts";
import { type OtherFile, otherFilesNotice } from "./other-files.ts";

// An address has only letters, digits and a few marks, so none can end its code span.
const codeSpan = (route: string): string => `\`${route}\``;
const routeList = (routes: string[]): string => joinWords(routes.map(codeSpan), "and");

type ReportSection = [heading: string, found: Difference[]];

const linesPerBlock = 200;

const diffLines = ({ where, before, after, movedTo }: Difference): string[] => [
  `@@ ${where} @@`,
  ...(movedTo ? [`! moved ${movedTo}`] : []),
  ...before.map((text) => `- ${text}`),
  ...after.map((text) => `+ ${text}`),
];

/** In several blocks, so that a report that has to be cut short still shows the start of a long change. */
function printSection([heading, found]: ReportSection): string[] {
  const lines = found.flatMap(diffLines);
  const blocks = Array.from({ length: Math.ceil(lines.length / linesPerBlock) }, (_, index) =>
    fenceCode(lines.slice(index * linesPerBlock, (index + 1) * linesPerBlock).join("\n"), "diff"),
  );
  return [`### ${heading}`, ...blocks];
}

/** Says each difference once, under all the pages that show it through a tab, a shared FAQ or a text file. */
function pageSections({ pages, added }: Changes): ReportSection[] {
  const shownOn = new Map<string, Set<string>>();
  const keyOf = (difference: Difference): string => JSON.stringify(difference);
  const edited = [...pages].filter(([route]) => !added.includes(route));
  for (const [route, found] of edited) {
    for (const key of found.map(keyOf)) shownOn.set(key, (shownOn.get(key) ?? new Set<string>()).add(route));
  }
  const sections = new Map<string, Map<string, Difference>>();
  for (const difference of edited.flatMap(([, found]) => found)) {
    const heading = routeList([...(shownOn.get(keyOf(difference)) ?? [])]);
    sections.set(heading, (sections.get(heading) ?? new Map()).set(keyOf(difference), difference));
  }
  return [...sections].map(([heading, found]) => [heading, [...found.values()]]);
}

function outdatedSection({ outdated }: Changes): ReportSection[] {
  const found = outdated.map(({ file, before, after }) => ({
    where: file,
    before: before.split(/\r?\n/),
    after: after.split(/\r?\n/),
  }));
  const heading = `${formatCount(outdated.length, "translation")} outdated: the source shows until each is updated`;
  return outdated.length > 0 ? [[heading, found]] : [];
}

function moveNote({ from, to }: Changes["moved"][number], { unpublished }: Changes): string {
  if (!to && unpublished.has(from)) return `${codeSpan(from)} goes off the site, as a draft or by its dates.`;
  if (to) return `${codeSpan(from)} now leads on to ${codeSpan(to)}.`;
  return [
    "> [!WARNING]",
    `> ${codeSpan(from)} disappears with no redirect, so bookmarks and search results will lead to "not found".`,
    `> Add \`{ "from": "${from}", "to": "/…" }\` to redirects.json.`,
  ].join("\n");
}

function otherFilesSection(otherFiles: OtherFile[]): string[] {
  const notice = otherFilesNotice(otherFiles);
  if (!notice) return [];
  return [
    `## ${notice.heading}`,
    `> [!CAUTION]\n> ${notice.advice}`,
    fenceCode(notice.lines.join("\n"), "text"),
  ];
}

/** What is said when no page differs. With other files changed, nobody can promise that visitors see no change. */
export function noChangeNote({ unpublished }: Changes, otherFiles: OtherFile[]): string {
  const when = unpublished.size > 0 ? " today" : "";
  return otherFiles.length > 0
    ? `The content itself changes no page${when}.`
    : `Nothing changes for visitors${when}.`;
}

function overview(changes: Changes, otherFiles: OtherFile[]): string {
  const { siteWide, pages, moved } = changes;
  const parts = [
    ...(pages.size > 0 ? [formatCount(pages.size, "page")] : []),
    ...(siteWide.size > 0 ? ["what all pages share"] : []),
    ...(moved.length > 0 ? [formatCount(moved.length, "old address", "old addresses")] : []),
  ];
  if (parts.length === 0) return noChangeNote(changes, otherFiles);
  return `This affects ${joinWords(parts, "and")}. A line with \`-\` is the wording before, and one with \`+\` after.`;
}

export const reportSections = (changes: Changes): ReportSection[] => [
  ...outdatedSection(changes),
  ...[...changes.siteWide].map(([name, found]): ReportSection => [`Site-wide: ${name}`, found]),
  ...pageSections(changes),
  ...changes.added.map((route): ReportSection => [
    `New page: ${codeSpan(route)}`,
    changes.pages.get(route) ?? [],
  ]),
  ...[...changes.unpublished].map(([name, found]): ReportSection => [
    `Not on the site today: ${name.startsWith("/") ? codeSpan(name) : name}`,
    found,
  ]),
];

/** The reviewer's report, in Markdown. */
export function changesReport(changes: Changes, baseNote: string, otherFiles: OtherFile[] = []): string {
  const { pages, moved } = changes;
  const isMentioned = (route: string): boolean =>
    !!pages.get(route)?.length || moved.some(({ to }) => to === route);
  const others = [...pages.keys()].filter((route) => !isMentioned(route));
  const othersNote = `The formatting, the breadcrumbs or a list of tests changes on ${routeList(others)}.`;
  return summaryOf(
    [
      ...otherFilesSection(otherFiles),
      "## What this change does to the site",
      `${baseNote} ${overview(changes, otherFiles)}`,
      ...moved.map((move) => moveNote(move, changes)),
      ...reportSections(changes).flatMap(printSection),
      ...(others.length > 0 ? ["### Also affected", othersNote] : []),
    ],
    "`labsite changes --format json` lists every page.",
  );
}
