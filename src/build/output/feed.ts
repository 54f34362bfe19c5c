import { absoluteAddress } from "../../core/site/addresses.ts";
import type { LoadedSite } from "../../core/site/loaded-site.ts";
import { newsCards } from "../../core/site/news.ts";
import { startOfDay } from "../../model/time/calendar.ts";
import { paths, slug } from "../../model/site/routes.ts";
import { escapeHtml, withoutControls } from "../../model/content/wording.ts";

const escapeXml = (words: string): string =>
  escapeHtml(withoutControls(words).replace(/[\ufffe\uffff]/g, ""));

export const hasFeed = ({ news, shared }: LoadedSite): boolean =>
  news.length > 0 || shared.newsPage !== undefined;

/** The content's news in Atom (RFC 4287). */
export function feed({ news, shared, pages }: LoadedSite): string {
  const self = absoluteAddress(shared, paths.feed);
  const moment = (day: string | number): string =>
    new Date(startOfDay(shared.calendar, String(day))).toISOString().replace(".000", "");
  const cards = newsCards(news, shared);
  const entries = cards.map(({ title, link, created, summary, route }) => {
    const words = summary ?? pages.get(route ?? "")?.description;
    return [
      "<entry>",
      // Two items may link to one outside page.
      `<id>${escapeXml(route ? link : `${self}#${created}-${slug(title) || encodeURIComponent(title)}`)}</id>`,
      `<title>${escapeXml(title)}</title>`,
      `<link href="${escapeXml(link)}"/>`,
      `<updated>${moment(created)}</updated>`,
      words ? `<summary>${escapeXml(words)}</summary>` : "",
      "</entry>",
    ].join("");
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${shared.language}">`,
    `<id>${escapeXml(self)}</id>`,
    `<title>${escapeXml(shared.name)}</title>`,
    `<author><name>${escapeXml(shared.name)}</name></author>`,
    `<link rel="self" href="${escapeXml(self)}"/>`,
    `<link href="${escapeXml(absoluteAddress(shared, shared.newsPage ?? shared.home))}"/>`,
    `<updated>${moment(cards[0]?.created ?? shared.day)}</updated>`,
    ...entries,
    "</feed>\n",
  ].join("\n");
}
