import type { News } from "../model/content.generated.ts";
import type { Resolved } from "../model/fields.ts";
import type { Blog } from "../model/news.ts";

const pictureWidth = 640;

/** The content's news as the API gives it, newest first. */
export function blogsOf(news: Resolved<News>["items"]): Blog[] {
  return news
    .toSorted((a, b) => b.created.localeCompare(a.created))
    .map(({ created, title, link, image }) => {
      const cardSized = image?.sources?.at(-1)?.sizes.find(({ width }) => width >= pictureWidth);
      return { created, title, link, reference: (cardSized ?? image)?.src.split("/").at(-1) };
    });
}
