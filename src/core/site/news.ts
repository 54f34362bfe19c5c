import type { News } from "../../model/content/content.generated.ts";
import type { Resolved } from "../../model/content/fields.ts";
import type { NewsCard } from "../../model/api/news.ts";
import type { PageData, SiteData } from "../../model/site/page-data.ts";
import { plainText } from "../../model/content/rich-text.ts";
import { absoluteAddress } from "./addresses.ts";
import type { ResolvedPage } from "../resolve/site.ts";

/** A story has the route of its page. */
export type NewsItem = Resolved<News>["items"][number] & Pick<PageData, "aliases"> & { route?: string };

const pictureWidth = 640;
const summaryLength = 160;

/** What stands for a summary that was not given: the first words. */
function openingWords(text: string): string {
  if (text.length <= summaryLength) return text;
  return `${[...text]
    .slice(0, summaryLength)
    .join("")
    .replace(/\s+\S*$/, "")}…`;
}

export function storyPage(item: NewsItem): ResolvedPage {
  const { title, summary, created, body, file, image, blocks = [], aliases, draft, from, until } = item;
  const text = body ?? file ?? [];
  const description = summary ?? (openingWords(plainText(text)) || title);
  const story = { created, text, hasSummary: summary !== undefined };
  return { title, description, picture: image, blocks, aliases, story, draft, from: from ?? created, until };
}

/** The content's news, newest first. */
export function newsCards(news: NewsItem[], site: Pick<SiteData, "url" | "basePath">): NewsCard[] {
  return news
    .toSorted((a, b) => b.created.localeCompare(a.created))
    .map(({ created, title, link, image, summary, route }) => {
      const cardSized = image?.sources?.at(-1)?.sizes.find(({ width }) => width >= pictureWidth);
      const reference = (cardSized ?? image)?.src.split("/").at(-1);
      const address = link ?? absoluteAddress(site, route ?? "");
      return { created, title, link: address, reference, summary, route, crop: image?.crop };
    });
}
